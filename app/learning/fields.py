"""The building blocks of requests, and the limits that hold for every caller."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Strict

# With numbers this size, a diverging Adaline is caught long before float64 overflows.
LARGEST = 1e12
# Exact arithmetic is guaranteed up to this step, so changing it changes runs.
MAX_STEPS = 100_000_000
MAX_EPOCHS = 1_000_000
MAX_INPUTS = 4_096
MAX_CLASSES = 20


def _whole(value: object) -> object:
    """JSON does not tell 2 from 2.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _not_a_flag(value: object) -> object:
    """Python takes True for 1, and a choice among numbers should not."""
    return str(value) if isinstance(value, bool) else value


NOT_A_FLAG = BeforeValidator(_not_a_flag)
WHOLE = BeforeValidator(_whole)
Whole = Annotated[int, Strict()]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-LARGEST, le=LARGEST)]
NonNegative = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=0, le=LARGEST)]
Positive = Annotated[float, Field(strict=True, allow_inf_nan=False, gt=0, le=LARGEST)]
Count = Annotated[Whole, Field(ge=0, le=MAX_STEPS), WHOLE]
Seed = Annotated[Whole, Field(ge=0, lt=2**53), WHOLE]

# Picks a union's branch by shape, so that an error speaks of that branch alone.
ONE_OR_LIST = Discriminator(lambda value: "<list>" if isinstance(value, list | tuple) else "<one>")


class Model(BaseModel):
    """An immutable value that refuses unknown fields."""

    model_config = ConfigDict(extra="forbid", frozen=True)
