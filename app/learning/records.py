"""What a run reports. The same names serve Python and JSON."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from .fields import is_none
from .learner import Settings

Kind = Literal["converged", "cycling", "settled", "diverged", "limit"]
CountIfAny = Annotated[int | SkipJsonSchema[None], Field(exclude_if=is_none)]


class TraceRow(BaseModel):
    """One step. `weights` are those after it."""

    step: int
    epoch: int
    pattern: int
    net: float
    output: float
    target: float
    error: float
    updated: bool
    weights: list[float]


class HistoryRow(BaseModel):
    """One epoch. `updates` and `sse` add up during it; the rest is measured at its end."""

    epoch: int
    updates: int
    sse: float
    mse: float
    misclassified: CountIfAny = None


class Verdict(BaseModel):
    """How learning ended. Only `cycling` has a `period`, in epochs."""

    kind: Kind
    step: int
    epoch: int
    weights: list[float]
    misclassified: CountIfAny = None
    period: CountIfAny = None
    text: str


class RunReport(BaseModel):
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
