"""Reads a run epoch by epoch until its rule's stopping test gives a verdict."""

import threading
from collections.abc import Callable
from functools import cached_property
from hashlib import blake2b

import numpy as np

from ..data.dataset import Floats
from ..outcomes import Kind, Verdict
from .loop import EPOCH_COLUMNS
from .neuron import Neuron
from .settling import Settling, updates_cancel

BATCH_WORK = 300_000  # weights visited in one batch of epochs, unless one epoch is more

# Given how many epochs are done and how many more are wanted: their records, and the step at
# which the run has diverged by then, or 0.
Reader = Callable[[int, int], tuple[Floats, int]]


class Judge:
    """Finds a run's first verdict, reading little further than it is asked to."""

    def __init__(self, neuron: Neuron) -> None:
        self._neuron = neuron
        self._done, self._last_end = 0, neuron.initial.w
        self._verdict: Verdict | None = None
        self._epoch_of_weights = {_fingerprint(neuron.initial.w): 0}
        self._lock = threading.Lock()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_lock": None}  # which cannot be pickled

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def verdict_by(self, step: int, read: Reader) -> Verdict | None:
        """The first verdict, if it is reached at or before `step`."""
        length = self._neuron.schedule.length
        with self._lock:
            while not self._verdict and (self._done + 1) * length <= step:
                self._verdict = self._read_batch(read, step // length - self._done)
                if self._verdict:
                    self._epoch_of_weights.clear()
        return self._verdict if self._verdict and self._verdict.step <= step else None

    def _read_batch(self, read: Reader, wanted: int) -> Verdict | None:
        neuron, schedule, done = self._neuron, self._neuron.schedule, self._done
        affordable = max(1, BATCH_WORK // (schedule.length * len(neuron.start)))
        count = min(max(done, 4), max(wanted, affordable // 64), affordable)
        epochs, diverged_at = read(done, min(count, schedule.max_epochs - done))
        alive = (diverged_at - 1) // schedule.length - done if diverged_at else len(epochs)
        tests = {
            "clean_epoch": self._at_clean_epoch,
            "goal": self._at_goal,
            "first_epoch": self._at_first_epoch,
        }
        found = tests[neuron.rule.stops_at](epochs[:alive])
        self._done, self._last_end = done + len(epochs), epochs[-1, EPOCH_COLUMNS:].copy()
        if not found and diverged_at:
            return verdict(neuron, "diverged", diverged_at, self._last_end)
        if not found and self._done == schedule.max_epochs:
            return self._after(schedule.max_epochs, "limit", self._last_end)
        return found

    def _at_clean_epoch(self, epochs: Floats) -> Verdict | None:
        ends = zip(epochs[:, 1].tolist(), epochs[:, EPOCH_COLUMNS:], strict=True)
        for epoch, (sse, w) in enumerate(ends, self._done + 1):
            if sse == 0:
                return self._after(epoch, "converged", w)
            if not self._neuron.schedule.shuffled:
                first = self._epoch_of_weights.setdefault(_fingerprint(w), epoch)
                if first < epoch:
                    return self._after(epoch, "cycling", w, epoch - first)
        return None

    def _at_goal(self, epochs: Floats) -> Verdict | None:
        weights, numbers = epochs[:, EPOCH_COLUMNS:], self._done + 1 + np.arange(len(epochs))
        mse = self._neuron.gauge.scores(weights)[:, 0]
        converged = mse <= self._neuron.settings.goal
        if self._neuron.rule.is_linear:
            settled = self.settling.reached(numbers, weights, mse)
        else:
            settled = updates_cancel(self._neuron, self._last_end, weights, sse=epochs[:, 1])
        finished = np.flatnonzero(converged | settled)
        if not finished.size:
            return None
        first = finished[0]
        kind: Kind = "converged" if converged[first] else "settled"
        return self._after(int(numbers[first]), kind, weights[first])

    def _at_first_epoch(self, epochs: Floats) -> Verdict:
        w = epochs[0, EPOCH_COLUMNS:]
        return self._after(1, "settled" if self._neuron.score(w).misclassified else "converged", w)

    def _after(self, epoch: int, kind: Kind, w: Floats, period: int | None = None) -> Verdict:
        return verdict(self._neuron, kind, epoch * self._neuron.schedule.length, w, period)

    @cached_property
    def settling(self) -> Settling:
        """Where a linear rule is going."""
        return Settling(self._neuron)


def verdict(neuron: Neuron, kind: Kind, step: int, w: Floats, period: int | None = None) -> Verdict:
    """The verdict reached at `step` with the weights `w`, in the loop's units."""
    return Verdict(
        kind=kind,
        step=step,
        epoch=neuron.schedule.epoch_of(step),
        weights=neuron.units.weights(w).tolist(),
        misclassified=neuron.score(w).misclassified,
        period=period,
    )


def _fingerprint(w: Floats) -> bytes:
    """Stands in for weights of any width at a fixed cost in memory."""
    return blake2b((w + 0.0).tobytes(), digest_size=16).digest()
