"""Which pattern each step presents."""

from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, Tag

from ..errors import InvalidInputError
from ..fields import MAX_EPOCHS, ONE_OR_LIST, WHOLE, Count, Model, Seed, Whole
from .seeded_random import Purpose, bits

Order = Annotated[
    Annotated[Literal["listed", "shuffled"], Tag("<one>")]
    | Annotated[list[Count], Field(max_length=1_000_000, fail_fast=True), Tag("<list>")],
    ONE_OR_LIST,
]


class Plan(Model):
    """What the learners of one run share, besides the data."""

    order: Order = Field(
        default="listed", description="Or pattern indices, from 0, that make one epoch."
    )
    seed: Seed = Field(default=0, description="Decides the shuffles and the random weights.")
    max_epochs: Annotated[Whole, Field(ge=1, le=MAX_EPOCHS), WHOLE] = Field(
        default=1000, description="Where the verdict `limit` falls."
    )

    def plan(self) -> dict[str, Any]:
        """These fields alone, from a model that has more."""
        return {name: getattr(self, name) for name in Plan.model_fields}


class Schedule:
    """A plan applied to `size` patterns. An epoch is `length` steps."""

    def __init__(self, plan: Plan, size: int) -> None:
        self.seed, self.max_epochs = plan.seed, plan.max_epochs
        self.shuffled = plan.order == "shuffled"
        if isinstance(plan.order, list):
            _check_order(plan.order, size)
            self.patterns = np.array(plan.order, dtype=np.int64)
        else:
            self.patterns = np.arange(size, dtype=np.int64)
        self.length = len(self.patterns)
        self._latest = (-1, -1), self.patterns[np.newaxis]

    def epoch_of(self, step: int) -> int:
        """Epochs count from 1; step 0 is in epoch 0."""
        return (step - 1) // self.length + 1 if step else 0

    def pattern_at(self, step: int) -> int:
        """The pattern that this step presents."""
        return int(self.orders(step - 1, 1)[0, (step - 1) % self.length])

    def orders(self, after: int, count: int) -> NDArray[np.int64]:
        """A row for each epoch that these steps touch, or one row that serves for all."""
        if not self.shuffled:
            return self.patterns[np.newaxis]
        first, last = after // self.length, self.epoch_of(after + count)
        span, orders = self._latest  # which the next learner is about to ask for as well
        if span != (first, last):
            keys = bits(self.seed, Purpose.ORDER, (last - first) * self.length, first * self.length)
            orders = keys.reshape(-1, self.length).argsort(axis=1).astype(np.int64, copy=False)
            self._latest = (first, last), orders
        return orders


def _check_order(order: list[int], size: int) -> None:
    if order and max(order) >= size:
        raise InvalidInputError(
            "order", f"there is no pattern {max(order)}; the {size:,} patterns count from 0."
        )
    if missing := set(range(size)).difference(order):
        raise InvalidInputError(
            "order", f"pattern {min(missing)} is missing; name each pattern at least once."
        )
