"""Acts on a session as it stands on the user's screen, and answers with the parts that changed."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Self
from urllib.parse import unquote

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from starlette.datastructures import FormData

from ...figures.moment import Phase
from ...learning.errors import InvalidInputError
from ...learning.fields import MAX_CLASSES, MAX_STEPS
from ...sessions.records import Action, Record
from ...sessions.refusals import StaleError
from ...sessions.session import FROZEN, Session
from ...sessions.store import SessionStore
from ..dependencies import workers_for
from ..rendering import fill, root_of
from ..server.guard import LIGHT_BYTES
from ..server.worker_pool import AT_ONCE, Workers
from .analysis_tabs import sequel
from .pages import drawn, known_extent, unsaved
from .step_table import StepTable
from .view import View

Change = Callable[[Record], Awaitable[Record]]

MOST_FIELDS = 5_000
STALE = "This session had changed, so that action was not applied. The page is now up to date."
UNSURE = "The connection broke during that action. The page now shows what the server has stored."


class Screen(BaseModel):
    """What the browser says in headers. With no edit id, it shows the unsaved starter."""

    x_edit_id: str | None = None
    x_starter: str = ""  # percent-encoded
    x_watch_id: str = ""  # lets an onlooker ask questions
    x_version: int | None = None
    x_step: int = Field(default=0, ge=0, le=MAX_STEPS)
    x_phase: int = Field(default=Phase.UPDATE.value, ge=0, le=Phase.UPDATE)
    x_points_from: int = Field(default=0, ge=0)
    x_first_row: int | None = Field(default=None, ge=1, le=MAX_STEPS)
    x_last_row: int = Field(default=0, ge=0, le=MAX_STEPS)
    x_open: str = ""  # the ids of the tab and the settings, if they are showing
    x_neuron: int = Field(default=0, ge=0, lt=MAX_CLASSES)  # of a layer
    x_analysed: int | None = None  # the step that the open analysis tab shows
    x_plane: int = 0  # of weight space
    x_racing: bool = False
    x_retry: bool = False  # an earlier try may be what changed the session

    @classmethod
    def of(cls, request: Request) -> Self:
        """Read through FastAPI, the headers would take a tenth of a step's time."""
        ours = ((name, value) for name, value in request.scope["headers"] if name[:2] == b"x-")
        return cls.model_validate({name.decode().replace("-", "_"): value for name, value in ours})

    @property
    def versions(self) -> set[int] | None:
        """The versions of the session that an action may be applied to; None for any."""
        return None if self.x_version is None else {self.x_version}

    @property
    def rows(self) -> range | None:
        """The steps that the table holds."""
        return None if self.x_first_row is None else range(self.x_first_row, self.x_last_row + 1)

    def apply[Answer](self, function: Callable[[Session], Answer], session: Session) -> Answer:
        """What a function makes of a session as this screen shows it."""
        return function(replace(session.at(self.x_step), phase=self.x_phase, neuron=self.x_neuron))


def _unchanged(session: Session) -> Session:
    return session


@dataclass
class Desk:
    """Acts on the session as it stands on screen. The functions that it is given must pickle."""

    root: str
    store: SessionStore
    work: Workers
    screen: Screen
    form: FormData

    async def move(self, action: Action = _unchanged, **options: bool) -> Response:
        """Store a change of step that takes no searching."""
        return await self.commit(
            lambda now: self._acted(now, action, now.extent.loading()), **options
        )

    async def apply(self, action: Action, *, extra: float = 0) -> Response:
        """Store any other change. `extra` is the cost of any data that it brings."""

        def change(now: Record) -> Awaitable[Record]:
            # Never at once, since a form can ask for a far larger set than the one on screen.
            cost = known_extent(now).finishing(self.screen.x_step) + extra + AT_ONCE
            return self._acted(now, action, cost)

        return await self.commit(change)

    async def revisit(self, find: Change) -> Response:
        """Undo or redo."""

        async def change(now: Record) -> Record:
            return await find(await self._acted(now, _unchanged, now.extent.loading()))

        return await self.commit(change)

    async def commit(self, change: Change, *, whole: bool = False, keeps: bool = False) -> Response:
        """Store the change, once its reply is made. The first one creates the session."""

        async def with_reply(before: Record) -> tuple[Record, Response]:
            after = await change(before)
            left = before._replace(step=self.screen.x_step) if after.begins_run else None
            return after, await self._reply(after, whole=whole, left=left)

        edit_id = self.screen.x_edit_id
        try:
            if edit_id is None:
                return await self._begin(with_reply, keeps=keeps)
            return await self.store.change(edit_id, with_reply, self.screen.versions)
        except StaleError:
            notice = UNSURE if self.screen.x_retry else STALE
            return await self._reply(await self.record(), whole=True, status=412, notice=notice)
        except InvalidInputError as error:
            if error.path[:1] == ("learners",) and error.path[2:]:  # it appears beside the field
                raise InvalidInputError(*error.args[2:]) from None
            raise

    async def ask[Answer](
        self, question: Callable[[Session], Answer], *, explores: bool = False
    ) -> Answer:
        """What a function makes of the session at the step that is showing. Nothing is stored.

        One that `explores` tries out other runs, whose length is not known.
        """
        watch_id, step = self.screen.x_watch_id, self.screen.x_step
        record = await (self.store.watch(watch_id) if watch_id else self.record())
        extent = known_extent(record)
        cost = extent.drawing(step) + extent.proofs() + explores * AT_ONCE
        return await self.work.run(cost, record.read, partial(self.screen.apply, question))

    async def record(self) -> Record:
        """The session as stored, or else the unsaved one that the page was opened on."""
        edit_id, link = self.screen.x_edit_id, unquote(self.screen.x_starter)
        if edit_id is not None:
            return await self.store.get(edit_id)
        if link.startswith(FROZEN):
            return (await self.store.watch(link)).copied()
        return await unsaved(self.work, link)

    def _acted(self, record: Record, action: Action, cost: float) -> Awaitable[Record]:
        return self.work.run(cost, record.after, partial(self.screen.apply, action))

    async def _begin(
        self, work: Callable[[Record], Awaitable[tuple[Record, Response]]], *, keeps: bool
    ) -> Response:
        """Stepping through a frozen copy stores nothing; an edit makes a copy of one's own."""
        first = await self.record()
        changed, reply = await work(first._replace(version=first.version + 1))
        if keeps or changed.departure or not self.screen.x_starter.startswith(FROZEN):
            await self.store.add(first, changed)
            reply.headers.update({"X-Edit-Id": first.id, "X-Watch-Id": first.watch_id})
        return reply

    async def _reply(
        self,
        record: Record,
        *,
        whole: bool,
        left: Record | None = None,
        status: int = 200,
        notice: str = "",
    ) -> Response:
        extra = left.extent.reaching(left.step) if left else 0
        update = partial(_update, self.root, self.screen, left, notice, whole=whole)
        return HTMLResponse(await drawn(self.work, record, update, extra), status)


def _update(
    root: str, screen: Screen, left: Record | None, notice: str, session: Session, *, whole: bool
) -> str:
    whole = whole or session.departure is not None
    view = View(
        session,
        points_from=screen.x_points_from,
        table=StepTable.up_to(
            session.step, None if whole else screen.rows, is_racing=screen.x_racing
        ),
        opened=screen.x_open.split(),
        whole=whole,
        left=left.read(_unchanged) if left and session.setup.definition.carried_on else None,
    )
    follows = not whole and screen.x_analysed == session.step - 1
    news = sequel(root, view, screen.x_open.split(), screen.x_plane) if follows else None
    return fill(root, "update.html", view=view, notice=notice, sequel=news)


async def _bare_desk(request: Request) -> Desk:
    work = await workers_for(request)
    return Desk(root_of(request), request.app.state.sessions, work, Screen.of(request), FormData())


async def _desk(request: Request) -> Desk:
    desk = await _bare_desk(request)
    desk.form = await request.form(max_files=0, max_fields=MOST_FIELDS, max_part_size=LIGHT_BYTES)
    return desk


AtDesk = Annotated[Desk, Depends(_desk)]
AtBareDesk = Annotated[Desk, Depends(_bare_desk)]  # where the form is too long to read at once
