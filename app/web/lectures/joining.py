"""The phones' page. It is given only the room's code, and sends only what is on screen."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ...lectures.sitting import Sitting
from ...sessions.refusals import NotFoundError
from ..dependencies import Lectures, Live
from ..rendering import render, root_of
from ..server.event_wording import PageWording
from .projection import Projection

router = APIRouter(prefix="/join")

NO_SUCH_CODE = "No lecture has that code. Check it against the screen."


@dataclass(frozen=True)
class Screens(PageWording[Sitting]):
    """Each event is the whole screen."""

    def html(self, subject: Sitting, *, whole: bool) -> str:
        """As a phone shows it."""
        return Projection(subject, "phone").html(self.root)

    def cost(self, subject: Sitting) -> float:
        """Of drawing it."""
        return subject.cost


@router.get("")
async def enter_code(request: Request, store: Lectures, code: str = "") -> Response:
    """A code may be typed in either case and with spaces, or pasted with its address."""
    if not code:
        return render(request, "lectures/join.html", code="", problem="")
    try:
        row = await store.position(_tidied(code))
    except NotFoundError:
        return _ask_again(request, code)
    return RedirectResponse(f"{root_of(request)}/join/{row.watch_id}", 303)


@router.get("/{code}")
async def phone_page(request: Request, code: str, store: Lectures) -> Response:
    """An empty frame, which its stream fills. So a whole room's screen is drawn only once."""
    try:
        row = await store.position(_tidied(code))
    except NotFoundError:
        return _ask_again(request, code)
    return render(request, "lectures/phone.html", code=row.watch_id)


@router.get("/{code}/events")
async def follow_screen(request: Request, code: str, store: Lectures, broadcast: Live) -> Response:
    """What a phone listens to."""
    return await broadcast.follow(store, code, Screens.asked_by(request))


def _ask_again(request: Request, code: str) -> Response:
    return render(request, "lectures/join.html", 404, code=code[:20], problem=NO_SUCH_CODE)


def _tidied(code: str) -> str:
    return "".join(filter(str.isalnum, code.rpartition("/join/")[2])).upper()
