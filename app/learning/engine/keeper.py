"""The best weights of a run so far (the pocket), or their average over its steps."""

from bisect import bisect_right, insort
from operator import attrgetter
from typing import Literal, NamedTuple

import numpy as np

from ..data.dataset import Floats
from .loop import STEP_COLUMNS, State
from .neuron import Neuron

STRETCH_CELLS = 100_000  # weights read at once
STRETCH_WORK = 2_000_000  # weights visited to score them, at most
STEP = attrgetter("state.step")


class Kept(NamedTuple):
    """What is kept by `state.step`, in the loop's units."""

    state: State
    w: Floats
    met_at: int = 0  # the step that gave the best weights
    cost: float = 0  # their mistakes, or in a regression their mse
    work: int = 0  # weights visited to score the candidates
    total: Floats | float = 0.0  # of the weights after each step, for their average


class Keeper:
    """Reads the run's steps for itself, so that the loop need know nothing of it."""

    def __init__(self, neuron: Neuron, keep: Literal["best", "average"]) -> None:
        self._neuron = neuron
        self._take = self._best if keep == "best" else self._average
        start = neuron.initial
        self._recent = Kept(start, start.w, cost=self._costs(start.w[np.newaxis])[0])
        self._checkpoints = [self._recent]

    def at(self, step: int, most_work: float = np.inf) -> Kept:
        """What is kept by `step`, or by an earlier one if scoring would pass `most_work`."""
        neuron, checkpoints = self._neuron, self._checkpoints
        size = len(neuron.start)
        stretch = max(1, min(STRETCH_CELLS // size, STRETCH_WORK // (size * neuron.data.size + 1)))
        known = (checkpoints[bisect_right(checkpoints, step, key=STEP) - 1], self._recent)
        within = [each for each in known if each.state.step <= step and each.work < most_work]
        kept = max(within, key=STEP, default=checkpoints[0])
        while kept.state.step < step and kept.work < most_work:
            count = min(step - kept.state.step, stretch - kept.state.step % stretch)
            state, steps, _ = neuron.advance(kept.state, count, steps=True)
            kept = self._take(kept, steps[:, STEP_COLUMNS:])._replace(state=state)
            if state.step % (16 * stretch) == 0 and state.step > checkpoints[-1].state.step:
                insort(checkpoints, kept, key=STEP)
        self._recent = kept
        return kept

    def _best(self, kept: Kept, path: Floats) -> Kept:
        """Of equally good weights, the first met stay."""
        changed = np.flatnonzero(np.diff(path, axis=0, prepend=[kept.state.w]).any(axis=1))
        if not changed.size or not kept.cost:
            return kept
        costs = self._costs(path[changed])
        kept = kept._replace(work=kept.work + changed.size * path.shape[1] * self._neuron.data.size)
        if not costs.min() < kept.cost:
            return kept
        row = int(changed[costs.argmin()])
        return kept._replace(w=path[row].copy(), met_at=kept.state.step + row + 1, cost=costs.min())

    def _average(self, kept: Kept, path: Floats) -> Kept:
        """Added one step after another, so that it rounds alike however a step is reached."""
        path[0] += kept.total
        total = path.sum(axis=0)  # NumPy adds in pairs only along rows
        return kept._replace(w=total / (kept.state.step + len(path)), total=total)

    def _costs(self, weights: Floats) -> Floats:
        return self._neuron.gauge.scores(weights)[:, 1 if self._neuron.coding else 0]
