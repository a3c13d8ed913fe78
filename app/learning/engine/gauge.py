"""Measures any weights of one neuron against one set of patterns."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..conventions import Conventions
from ..data.dataset import Floats
from ..rules import Rule
from .compiler import fastest, work_of
from .exact import Units
from .measures import Patterns, score_each

NO_ROWS = np.empty((0, 2))


class Score(NamedTuple):
    """Measured with the weights held still. A regression misclassifies nothing: None."""

    mse: float
    misclassified: int | None


class Gauge:
    """Weights come in the loop's units.

    The latest reading is kept, since a page asks for it many times, and most steps move nothing.
    """

    def __init__(
        self, rule: Rule, book: Conventions, units: Units, patterns: Patterns, *, has_classes: bool
    ) -> None:
        self._rule, self._book, self._units, self.patterns = rule, book, units, patterns
        self._has_classes = has_classes
        self._latest = b"", 0.0, 0.0, NO_ROWS

    def scores(self, weights: Floats) -> Floats:
        """A row of (mse, misclassified) for each row of weights."""
        return self._measure(weights.ravel(), len(weights), NO_ROWS)

    def score(self, w: Floats) -> Score:
        """The score of one set of weights."""
        _, mse, misclassified, _ = self._read(w, 0)
        return self.as_score(mse, misclassified)

    def as_score(self, mse: float, misclassified: float) -> Score:
        """One row of `scores`."""
        return Score(mse, int(misclassified) if self._has_classes else None)

    def nets(self, w: Floats) -> Floats:
        """Each pattern's net, as users write it. The same pass finds the score."""
        return self._units.nets(self._responses(w)[:, 0])

    def wrong(self, w: Floats) -> NDArray[np.bool_]:
        """Whether each pattern is misclassified."""
        return np.logical_and(self._responses(w)[:, 1], self._has_classes)

    def _responses(self, w: Floats) -> Floats:
        return self._read(w, len(self.patterns.x))[-1]

    def _read(self, w: Floats, rows: int) -> tuple[bytes, float, float, Floats]:
        key, reading = w.tobytes(), self._latest
        if reading[0] != key or len(reading[-1]) < rows:
            responses = np.empty((rows, 2)) if rows else NO_ROWS
            ((mse, misclassified),) = self._measure(w.ravel(), 1, responses).tolist()
            reading = self._latest = key, mse, misclassified, responses
        return reading

    def _measure(self, weights: Floats, count: int, responses: Floats) -> Floats:
        scores = np.empty((count, 2))
        size, width = self.patterns.x.shape
        measure = fastest(score_each, self._rule, work_of(count * size, width + 1))
        measure(self._book, self.patterns, weights, scores, responses.ravel())
        return scores
