"""Following a session live, and inviting a class to."""

import secrets
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response

from ...sessions.records import Record
from ...sessions.refusals import NotFoundError
from ..dependencies import Configured, Live, Sessions
from ..rendering import fill, render
from ..server.event_wording import PageWording
from .address import public_addresses, qr_code
from .pages import known_extent
from .view import View

router = APIRouter(prefix="/page/live/{watch_id}")


@dataclass(frozen=True)
class Updates(PageWording[Record]):
    """Each event holds the parts of the page that changed, as the reply to an action does."""

    def html(self, subject: Record, *, whole: bool) -> str:
        """For htmx to swap in."""
        view = subject.read(partial(View, whole=whole))
        return fill(self.root, "update.html", view=view, notice="", sequel=None)

    def cost(self, subject: Record) -> float:
        """As for any page."""
        return known_extent(subject).drawing(subject.step)


@router.get("/events")
async def follow_page(
    request: Request, watch_id: str, store: Sessions, broadcast: Live
) -> Response:
    """What an onlooker's page listens to."""
    return await broadcast.follow(store, watch_id, Updates.asked_by(request))


@router.get("/invitation")
async def invitation(
    request: Request,
    watch_id: str,
    store: Sessions,
    config: Configured,
    network: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    """The QR code and its address, or how to get one."""
    await store.position(watch_id)
    links = [f"{address}/s/{watch_id}" for address in public_addresses(request, config)]
    link = links[network % len(links)] if links else None
    code = link and qr_code(link)
    return render(
        request, "partials/invitation.html", link=link, code=code, has_others=len(links) > 1
    )


@router.get("/claim", status_code=204)
async def check_edit_id(
    watch_id: str, store: Sessions, x_edit_id: Annotated[str, Header()]
) -> None:
    """Whether an edit link fits. The id comes in a header, to keep it out of a proxy's log."""
    position = await store.position(watch_id)
    if not secrets.compare_digest(position.id.encode(), x_edit_id.encode()):
        raise NotFoundError("That edit link does not fit this session. Copy it again.")
