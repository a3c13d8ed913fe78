"""The files that the Share menu offers. They go by watch id, so an onlooker gets them too."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ...exports.snippet import snippet
from ...exports.traces import FORMATS, TextFormat
from ...learning.errors import InvalidInputError
from ...learning.fields import MAX_STEPS, Model
from ...limits import MAX_ROWS, check_trace
from ...sessions.session import Session
from ..api.exports import TraceQuery, file_reply, trace_reply
from ..dependencies import Sessions, Work
from .pages import at_step

router = APIRouter(prefix="/s/{watch_id}")

Step = Annotated[int, Query(ge=0)]


class Download(Model):
    """Whose table, from step `first` to `last`, on a page that shows `step`."""

    step: int = Field(ge=0)
    learner: int
    format: TextFormat
    first: int = Field(default=1, ge=1, le=MAX_STEPS)
    last: int | None = Field(default=None, ge=1, le=MAX_STEPS)


@router.get("/trace")
async def trace(
    watch_id: str, store: Sessions, work: Work, wanted: Annotated[Download, Query()]
) -> Response:
    """By default the steps so far; before the first, those up to the verdict."""
    record = await store.watch(watch_id)
    extent, last = record.extent, wanted.last or wanted.step
    cost = extent.finishing(last) + extent.rows(min(last or extent.last_verdict, MAX_ROWS))
    return await work.run(cost, record.read, partial(_trace, wanted))


@router.get("/file")
async def session_file(watch_id: str, store: Sessions, work: Work, step: Step) -> Response:
    """The session, to open again."""
    record, view = await store.watch(watch_id), partial(at_step, step, file_reply)
    return _saved_as("session.json", await work.run(record.extent.loading(), record.read, view))


@router.get("/python")
async def python(watch_id: str, store: Sessions, work: Work, step: Step) -> Response:
    """A program that reproduces the run."""
    record, view = await store.watch(watch_id), partial(at_step, step, _program)
    return await work.run(record.extent.finishing(step), record.read, view)


def _trace(wanted: Download, session: Session) -> Response:
    setup, first, learner, format = session.setup, wanted.first, wanted.learner, wanted.format
    last = wanted.last or wanted.step or dict(enumerate(setup.verdict_steps())).get(learner, 0)
    if wanted.last and last < first:
        raise InvalidInputError("last", f"step {last:,} comes before step {first:,}; swap them.")
    count = max(0, last - first + 1)
    check_trace(setup.data, "last", count)
    query = TraceQuery(learner=learner, start=first, count=count, format=format)
    reply = trace_reply(session, query)
    return _saved_as(f"{setup.definition.learners[learner].rule}.{FORMATS[format].suffix}", reply)


def _program(session: Session) -> Response:
    text = snippet(session.setup, session.step)
    return _saved_as("reproduce.py", Response(text, media_type="text/x-python"))


def _saved_as(name: str, reply: Response) -> Response:
    reply.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return reply
