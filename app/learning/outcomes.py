"""What a run reports. The same names serve Python and JSON."""

from operator import is_none
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema

Kind = Literal["converged", "cycling", "settled", "diverged", "limit"]
T = TypeVar("T")  # pydantic would ignore a `Field` inside a `type` statement
IfAny = Annotated[T | SkipJsonSchema[None], Field(exclude_if=is_none)]  # left out, never null
CountIfAny = IfAny[int]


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


class Scores(BaseModel):
    """Measured with the weights held still."""

    mse: float
    misclassified: CountIfAny = None


class HistoryRow(BaseModel):
    """One epoch. `updates` and `sse` add up during it; the rest is measured at its end."""

    epoch: int
    updates: int
    sse: float
    mse: float
    misclassified: CountIfAny = None
    test: IfAny[Scores] = None


class Verdict(BaseModel):
    """How learning ended. Only `cycling` has a `period`, in epochs."""

    kind: Kind
    step: int
    epoch: int
    weights: list[float]
    misclassified: CountIfAny = None
    period: CountIfAny = None
