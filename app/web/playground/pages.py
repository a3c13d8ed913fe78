"""Hands the drawing of a session to the worker pool."""

from collections.abc import Callable
from functools import partial

from cachetools import LRUCache
from fastapi.responses import HTMLResponse

from ...costs import Extent
from ...sessions.records import Record
from ...sessions.session import Session
from ..rendering import fill
from ..server.worker_pool import Workers
from .presets import starter
from .view import View

_verdict_epochs: LRUCache[str, int] = LRUCache(10_000)  # of the last verdict, by the set-up's key


def at_step[Result](step: int, function: Callable[[Session], Result], session: Session) -> Result:
    """What a function makes of a session at the step that a page shows."""
    return function(session.at(step))


async def unsaved(work: Workers, link: str, step: int = 0) -> Record:
    """The session that a link describes."""
    request = starter(link)
    return await work.run(request.extent.loading(), Record.start, request, step)


def known_extent(record: Record) -> Extent:
    """A run's extent, cut short where its verdicts are known to come before `max_epochs`."""
    epochs = _verdict_epochs.get(record.setup.key)
    return record.extent if epochs is None else record.extent._replace(max_epochs=epochs)


async def drawn(
    work: Workers, record: Record, view: Callable[[Session], str], extra: float = 0
) -> str:
    """The HTML that a function makes of a session. `extra` is any further cost."""
    cost = known_extent(record).drawing(record.step) + extra
    html, epoch = await work.run(cost, record.read, partial(_with_verdict_epoch, view))
    _verdict_epochs[record.setup.key] = epoch
    return html


async def whole_page(
    work: Workers, root: str, template: str, record: Record, **context: object
) -> HTMLResponse:
    """A template, filled with a view of the session."""
    return HTMLResponse(await drawn(work, record, partial(_page, root, template, context)))


def _with_verdict_epoch(view: Callable[[Session], str], session: Session) -> tuple[str, int]:
    setup = session.setup
    return view(session), setup.schedule.epoch_of(max(setup.verdict_steps(), default=0))


def _page(root: str, template: str, context: dict[str, object], session: Session) -> str:
    # An onlooker cannot ask for a closed tab, as the page of an unsaved session can.
    opened = ("traces", "curves", "fields")
    view = View(session) if context["watch_id"] else View(session, opened=opened)
    return fill(root, template, view=view, **context)
