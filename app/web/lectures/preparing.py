"""The editor: making, changing, exporting and importing a lecture."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response, UploadFile

from ...lectures import lectern
from ...lectures.lecture_store import LectureRow, LectureStore
from ...lectures.questions import ASKING
from ...lectures.slides import Lecture, Slide, heading_of
from ...lessons.catalogue import lessons
from ...sessions.refusals import NotFoundError, NothingToDoError
from ...wording.rule_words import RULE_WORDS
from ..api.routing import Posted
from ..dependencies import Configured, Lectures, Work
from ..playground.address import public_addresses
from ..playground.presets import DATA_PRESETS
from ..rendering import render, root_of
from ..server.keyring import go_to
from ..server.worker_pool import Workers
from .keeping import KEYRING, Secret, checked, perform, read_posted, votes_file
from .ready_made import ready_made
from .slide_forms import place_from, slide_from

router = APIRouter(prefix=KEYRING.path)

Text = Annotated[str, Form()]
STALE = "The slides have changed since this page was opened. Reload it, and try again."


async def kept_lectures(request: Request) -> list[tuple[str, Lecture]]:
    """The lectures that this browser holds, the latest first, each with its page's address."""
    store: LectureStore = request.app.state.lectures
    found = []
    for secret in reversed(KEYRING.secrets(request)):
        try:
            _, sitting = await store.open("id", secret)
        except NotFoundError:
            continue
        found.append((KEYRING.address(request, secret), sitting.lecture))
    return found


async def change_slides(
    store: LectureStore,
    work: Workers,
    secret: str,
    change: Callable[[list[Slide]], object],
    edition: int | None = None,
) -> None:
    """Store what `change` does to the list. Give the `edition` whose numbering it relies on."""

    async def changed(row: LectureRow, before: Lecture) -> Lecture:
        if edition not in (None, row.edition):
            raise NothingToDoError(STALE)
        change(slides := list(before.slides))
        return await checked(work, Lecture(title=before.title, slides=slides), before)

    await store.edit(secret, changed)


@router.get("")
async def private_link(request: Request) -> Response:
    """Where a lecture's private link leads."""
    return KEYRING.opener(request)


@router.post("")
async def open_link(request: Request, secret: Text, store: Lectures) -> Response:
    """Keep a link's secret, and go to its lecture."""
    return KEYRING.enter(request, (await store.find("id", secret)).id)


@router.post("/new")
async def create(request: Request, store: Lectures, title: Text = "", like: Text = "") -> Response:
    """An empty lecture, or a copy of a built-in one."""
    lecture = ready_made().get(like) or Lecture(title=title, slides=[])
    return KEYRING.enter(request, (await store.add(lecture)).id)


@router.post("/import")
async def import_file(request: Request, file: UploadFile, store: Lectures, work: Work) -> Response:
    """A new lecture from an exported one."""
    lecture = await checked(work, await read_posted(work, Posted(Lecture, await file.read())))
    return KEYRING.enter(request, (await store.add(lecture)).id)


@router.get("/{handle}")
async def editor(request: Request, secret: Secret, store: Lectures, config: Configured) -> Response:
    """The slides, and the lecture's links."""
    row, sitting = await store.open("id", secret)
    own = f"{request.url.scheme}://{request.url.netloc}{root_of(request)}"
    site = config.public_url or own
    page = render(
        request,
        "lectures/editor.html",
        here=KEYRING.address(request, secret),
        row=row,
        lecture=sitting.lecture,
        reached=sitting.room.slide if sitting.slide else None,
        has_polls=sitting.room.count > 0,
        private_link=KEYRING.link(site, secret),
        public_link=f"{(public_addresses(request, config) or [own])[0]}/lectures/{row.public_id}",
        heading_of=heading_of,
        lessons=lessons(),
        presets=DATA_PRESETS,
        rules=RULE_WORDS,
        asking=ASKING,
    )
    return KEYRING.keep(request, page, secret)


@router.post("/{handle}/title")
async def rename(request: Request, secret: Secret, store: Lectures, title: Text = "") -> Response:
    """Give it another name."""

    async def renamed(_: LectureRow, before: Lecture) -> Lecture:
        return Lecture(title=title, slides=before.slides)

    await store.edit(secret, renamed)
    return go_to(KEYRING.address(request, secret))


@router.post("/{handle}/slides")
async def add_slide(request: Request, secret: Secret, store: Lectures, work: Work) -> Response:
    """Put a new slide at the end."""
    slide = slide_from(await _fields(request))
    await change_slides(store, work, secret, lambda slides: slides.append(slide))
    return go_to(KEYRING.address(request, secret))


@router.post("/{handle}/slides/{index}")
async def change_slide(
    request: Request,
    index: int,
    secret: Secret,
    store: Lectures,
    work: Work,
    edition: Annotated[int, Form()],
    does: Annotated[Literal["save", "up", "down", "duplicate", "remove"], Form()],
) -> Response:
    """Move, duplicate or remove one slide, or save it at the `place` that its form gives."""
    form = await _fields(request)

    def change(slides: list[Slide]) -> None:
        if index not in range(len(slides)):
            raise NothingToDoError(STALE)
        slide = slides.pop(index)
        to = {"up": max(index - 1, 0), "down": index + 1}.get(does, index)
        if does == "save":
            slide, to = slide_from(form, slide), place_from(form, len(slides) + 1)
        slides[to:to] = [slide] * {"remove": 0, "duplicate": 2}.get(does, 1)

    await change_slides(store, work, secret, change, edition)
    return go_to(KEYRING.address(request, secret))


@router.post("/{handle}/start")
async def start(request: Request, secret: Secret, store: Lectures, work: Work) -> Response:
    """To the projector, at the title."""
    await perform(store, work, secret, lectern.restart)
    return go_to(f"{KEYRING.address(request, secret)}/give")


@router.post("/{handle}/copy")
async def duplicate(request: Request, secret: Secret, store: Lectures) -> Response:
    """A new lecture with the same slides, and a room and links of its own."""
    lecture = (await store.open("id", secret))[1].lecture
    copy = Lecture(title=f"{lecture.title[:110]} (copy)", slides=lecture.slides)
    return KEYRING.enter(request, (await store.add(copy)).id)


@router.post("/{handle}/delete")
async def delete(request: Request, secret: Secret, store: Lectures) -> Response:
    """Delete it, with its votes."""
    await store.delete(secret)
    return KEYRING.forget(request, go_to(f"{root_of(request)}/teach"), secret)


@router.get("/{handle}/lecture.json")
async def export(secret: Secret, store: Lectures) -> Response:
    """What `POST /lectures` takes. It holds no id."""
    text = (await store.open("id", secret))[1].lecture.model_dump_json()
    saved = {"Content-Disposition": 'attachment; filename="lecture.json"'}
    return Response(text, headers=saved, media_type="application/json")


@router.get("/{handle}/votes.csv")
async def votes(secret: Secret, store: Lectures) -> Response:
    """Every poll's answers."""
    return await votes_file(store, secret)


async def _fields(request: Request) -> dict[str, str]:
    return {name: str(text) for name, text in (await request.form()).items()}
