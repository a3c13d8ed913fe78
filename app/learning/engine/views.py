"""Arrays as memoryviews, whose plain floats Python reads and adds three times as fast."""

from typing import Any

import numpy as np

from ..data.dataset import Floats
from .loop import State, Stretch
from .measures import Patterns


class Rows:
    """A matrix that gives each row as a memoryview, which a memoryview of it cannot."""

    __iter__ = None  # or Python would index on past the last row for ever

    def __init__(self, matrix: Floats) -> None:
        self._cells, self._width = matrix.ravel().data, matrix.shape[1]

    def __getitem__(self, row: int) -> memoryview:
        start = row * self._width
        return self._cells[start : start + self._width]


def viewed(value: Any) -> Any:
    """An argument of the loop's. Any that has several rows of weights stays as it is."""
    if isinstance(value, np.ndarray):
        return value.data if value.ndim < 3 else value
    if isinstance(value, Patterns):
        return Patterns._make([Rows(value.x), *map(viewed, value[1:])])
    if isinstance(value, State | Stretch):
        return type(value)(*map(viewed, value))
    return value
