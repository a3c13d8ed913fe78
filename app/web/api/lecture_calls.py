"""Preparing a lecture and giving it. Each call needs the lecture's secret id."""

from functools import partial
from typing import Annotated

from fastapi import Path, Response

from ...learning.fields import Model
from ...lectures import lectern
from ...lectures.lecture_store import LectureRow
from ...lectures.room import Adjustment
from ...lectures.slides import Index, Lecture, RunQuestion
from ..dependencies import Lectures, Work
from ..lectures.keeping import checked, perform, read_posted, votes_file
from .rooms import RoomState, room_state
from .routing import Posted, api_router

router = api_router("lectures")

LectureId = Annotated[str, Path(alias="id", description="The lecture's secret id.")]


class StoredLecture(Lecture):
    """`watch_id` is the room's code. `public_id` opens every slide, answers included."""

    id: str
    watch_id: str
    public_id: str


class SlideWanted(Model):
    """A slide, counted from 0."""

    slide: Index


class QuestionWanted(Model):
    """Whether the weights will change, what the net is, or where the line will be."""

    kind: RunQuestion


def _stored(row: LectureRow, lecture: Lecture) -> StoredLecture:
    return StoredLecture(**dict(lecture), id=row.id, watch_id=row.watch_id, public_id=row.public_id)


async def _acted(store: Lectures, work: Work, secret: str, gesture: lectern.Gesture) -> RoomState:
    sitting = await perform(store, work, secret, gesture)
    answered = await store.ballots.count(secret, sitting.room)
    return await work.run(sitting.cost, room_state, sitting, answered)


@router.post("/lectures", status_code=201)
async def create_lecture(body: Posted[Lecture], store: Lectures, work: Work) -> StoredLecture:
    """Its room starts at the title."""
    lecture = await checked(work, await read_posted(work, body))
    return _stored(await store.add(lecture), lecture)


@router.get("/lectures/{id}")
async def read_lecture(secret: LectureId, store: Lectures) -> StoredLecture:
    """As it was prepared."""
    row, sitting = await store.open("id", secret)
    return _stored(row, sitting.lecture)


@router.put("/lectures/{id}")
async def replace_lecture(
    secret: LectureId, body: Posted[Lecture], store: Lectures, work: Work
) -> StoredLecture:
    """The room stays with its slide, which restarts if rewritten. If it goes, the title shows."""
    lecture = await read_posted(work, body)
    return _stored(*await store.edit(secret, lambda _, before: checked(work, lecture, before)))


@router.delete("/lectures/{id}", status_code=204)
async def delete_lecture(secret: LectureId, store: Lectures) -> None:
    """With all its votes."""
    await store.delete(secret)


@router.get(
    "/lectures/{id}/votes", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def download_votes(secret: LectureId, store: Lectures) -> Response:
    """A row for each answer to each question, with how many gave it."""
    return await votes_file(store, secret)


@router.post("/lectures/{id}/seek")
async def show_slide(secret: LectureId, to: SlideWanted, store: Lectures, work: Work) -> RoomState:
    """Show a slide. A question opens for votes."""
    return await _acted(store, work, secret, partial(lectern.seek, to.slide))


@router.post("/lectures/{id}/ask")
async def ask_room(
    secret: LectureId, asked: QuestionWanted, store: Lectures, work: Work
) -> RoomState:
    """Put a question about the run's next step."""
    return await _acted(store, work, secret, partial(lectern.ask, asked.kind))


@router.post("/lectures/{id}/adjust")
async def adjust_slide(
    secret: LectureId, changes: Adjustment, store: Lectures, work: Work
) -> RoomState:
    """Change the slide on screen, until it is left. Null restores what was prepared."""
    return await _acted(store, work, secret, partial(lectern.adjust, changes))


@router.post("/lectures/{id}/{move}")
async def move_lecture(
    secret: LectureId, move: lectern.MoveName, store: Lectures, work: Work
) -> RoomState:
    """`next` and `back` are the clicker's. `reveal` closes the vote, and shows tally and answer."""
    return await _acted(store, work, secret, lectern.MOVES[move])
