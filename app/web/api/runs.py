"""POST /runs: train once and store nothing."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from ...learning import limits
from ...learning.errors import InvalidInputError
from ...learning.fields import is_none
from ...learning.learner import Settings
from ...learning.records import CountIfAny, HistoryRow, TraceRow, Verdict
from ...learning.schedule import Schedule
from ...learning.training import Result, RunRequest
from . import examples

router = APIRouter(tags=["runs"])


class RunReply(BaseModel):
    """Where the run ended. `verdict` is null until one is reached."""

    model_config = ConfigDict(from_attributes=True)

    learner: Settings
    step: int
    epoch: int
    updates: int
    weights: list[float]
    misclassified: CountIfAny = None
    mse: float
    verdict: Verdict | None
    history: list[HistoryRow]
    trace: list[TraceRow] | SkipJsonSchema[None] = Field(default=None, exclude_if=is_none)


@router.post("/runs")
def run_once(request: Annotated[RunRequest, Body(openapi_examples=examples.RUNS)]) -> RunReply:
    """Run to the verdict, or with `epochs` or `steps` exactly that far, unless it diverges."""
    data = request.data.dataset()
    field, furthest = request.furthest_step(Schedule(request, data.size).length)
    limits.check_work(data, field, furthest)
    result = Result(data, request.learner, request)
    if request.trace:
        limits.check_trace(data, "trace", result.step)
    if result.epoch > limits.MAX_ROWS:
        raise InvalidInputError(
            f"{field}: the history would have {result.epoch:,} rows, and a reply holds "
            f"{limits.MAX_ROWS:,} at most. A session can go further."
        )
    return RunReply.model_validate(result)
