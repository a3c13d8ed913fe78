"""POST /runs: train once and store nothing."""

from typing import Annotated

from fastapi import Body, Response

from ... import limits
from ...costs import Extent
from ...learning.data.schedule import Schedule
from ...learning.rules import RULES
from ...training import Result, RunReport, RunRequest
from ..dependencies import Work
from . import examples
from .long_traces import lazily
from .routing import Posted, api_router, json_reply

router = api_router("runs")


@router.post("/runs", response_model=RunReport)
async def run_once(
    body: Annotated[Posted[RunRequest], Body(openapi_examples=examples.RUNS)], work: Work
) -> Response:
    """Run to the verdict, or with `epochs` or `steps` exactly that far, unless it diverges."""
    return await work.run(body.cost(_cost), _report, body)


def _cost(request: RunRequest) -> float:
    extent = Extent.of(request.data, request, [request.learner])
    extent = extent._replace(size=0)  # the data are read already, and none are written
    _, step = request.furthest_step(extent.length)
    rows = step // max(extent.length, 1) + step * request.trace
    return 2 * extent.reaching(step) + extent.rows(min(rows, limits.MAX_ROWS))  # with its history


def _report(body: Posted[RunRequest]) -> Response:
    request = body.value
    data = request.data.dataset()
    schedule = Schedule(request, data.size)
    field, furthest = request.furthest_step(schedule.length)
    limits.check_work(data, field, furthest)
    if data.size and field != "max_epochs" and not RULES[request.learner.rule].is_linear:
        limits.check_history(field, schedule.epoch_of(furthest))  # since it cannot end sooner
    result = Result(data, request.learner, request.model_copy(update={"trace": False}))
    if request.trace:
        limits.check_trace(data, "trace", result.step)
    limits.check_history(field, result.epoch)
    report = result.report()
    reply = report.model_dump(exclude={"history"}) | {"history": report.history}
    if request.trace:
        reply["trace"] = lazily(result.rows, 1, result.step)
    return json_reply(reply)
