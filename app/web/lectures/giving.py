"""The projector's page. The room sees it, so its address and its HTML hold no secret."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from ...learning.fields import Model
from ...lectures import lectern
from ...lectures.room import Adjustment, Room
from ...lectures.sitting import Sitting
from ...lectures.slides import Index, RunQuestion, heading_of
from ..dependencies import Configured, Lectures, Live, Work
from ..playground.address import public_addresses, qr_code
from ..rendering import fill, render, root_of
from .keeping import KEYRING, Secret, perform
from .projection import Projection

router = APIRouter(prefix=KEYRING.path + "/{handle}/give")


class Press(Model):
    """One key or button. It is ignored unless the screen was at `version`, so a retry is safe."""

    version: int
    move: lectern.MoveName | None = None
    slide: Index | None = None
    ask: RunQuestion | None = None
    step: Annotated[int, Field(ge=-1000, le=1000)] = 0
    adjust: Adjustment = Adjustment()

    def made(self, sitting: Sitting) -> Room:
        """The room after it."""
        if sitting.version != self.version:
            return sitting.room
        if self.move:
            return lectern.MOVES[self.move](sitting)
        if self.slide is not None:
            return lectern.seek(self.slide, sitting)
        if self.ask:
            return lectern.ask(self.ask, sitting)
        if self.step:
            return lectern.step(self.step, sitting)
        return lectern.adjust(self.adjust, sitting)


@router.get("")
async def projector_page(
    request: Request,
    secret: Secret,
    store: Lectures,
    config: Configured,
    network: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    """The frame and the invitation. Its script fetches the screen."""
    row, sitting = await store.open("id", secret)
    sites = public_addresses(request, config)
    site = sites[network % len(sites)] if sites else None
    page = render(
        request,
        "lectures/projector.html",
        title=sitting.lecture.title,
        here=KEYRING.address(request, secret),
        code=row.watch_id,
        site=site,
        picture=site and qr_code(f"{site}/join/{row.watch_id}"),
        other_network=network + 1 if len(sites) > 1 else None,
    )
    return KEYRING.keep(request, page, secret)


@router.get("/screen")
async def screen(request: Request, secret: Secret, store: Lectures, work: Work) -> Response:
    """The screen as it stands, with its menu."""
    return await _reply(request, work, (await store.open("id", secret))[1])


@router.post("/screen")
async def press(
    request: Request, pressed: Press, secret: Secret, store: Lectures, work: Work
) -> Response:
    """The screen after a key or a button."""
    return await _reply(request, work, await perform(store, work, secret, pressed.made))


@router.get("/pulse")
async def pulse(secret: Secret, store: Lectures, broadcast: Live) -> dict[str, int]:
    """How many follow and have answered, and the version, which another computer may change."""
    row = await store.find("id", secret)
    return {
        "version": row.version,
        "followers": await broadcast.followers(row.watch_id),
        "answered": await store.ballots.count(secret, Room.model_validate_json(row.room)),
    }


async def _reply(request: Request, work: Work, sitting: Sitting) -> Response:
    html = await work.run(sitting.cost, partial(_drawn, root_of(request)), sitting)
    return HTMLResponse(html, headers={"Cache-Control": "no-store"})


def _drawn(root: str, sitting: Sitting) -> str:
    shown = Projection(sitting, "projector")
    headings = [heading_of(each) for each in sitting.lecture.slides]
    menu = fill(root, "lectures/menu.html", shown=shown, headings=headings)
    return shown.html(root) + menu
