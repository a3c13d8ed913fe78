"""Looking back over a run: its path, its cycle, its best weights, and other rates."""

from collections.abc import Callable
from copy import copy
from math import floor, log10
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import cached

from ..data.dataset import Floats
from ..data.schedule import Plan, Schedule
from ..engine.gauge import Score
from ..engine.loop import STEP_COLUMNS
from ..engine.neuron import Neuron
from ..engine.run import Run
from ..fields import LARGEST
from ..outcomes import Verdict
from .epoch_map import MOST_WORK

WORK = 4_000_000  # weights visited for one answer, which keeps it quick on any data
PATH_STEPS = 400
CYCLE_LINES = 10


class Best(NamedTuple):
    """The weights with the fewest mistakes in the first `searched` steps."""

    weights: list[float]
    misclassified: int
    step: int
    searched: int


class RateTrial(NamedTuple):
    """How a run ends at another rate."""

    rate: float
    verdict: Verdict
    score: Score


def once_for_each_run[T](function: Callable[[Run], T]) -> Callable[[Run], T]:
    """For what is the same at every step."""
    return cached(WeakKeyDictionary(), key=lambda run: run, lock=Lock())(function)


def best_so_far(run: Run, step: int, work: int = WORK) -> Best:
    """What the pocket algorithm would be holding."""
    state, w, met_at, cost, *_ = run.pocket.at(step, work)
    return Best(run.neuron.units.weights(w).tolist(), int(cost), met_at, state.step)


@once_for_each_run
def best_by_verdict(run: Run) -> Best:
    """The same when the run has its verdict. That is asked once, so it searches further."""
    return best_so_far(run, run.first_verdict().step, 40 * WORK)


@once_for_each_run
def kept_by_verdict(run: Run) -> Score:
    """The score of the weights that `keep` has chosen by then."""
    return run.neuron.score(run.kept(run.first_verdict().step))


def cycle_weights(run: Run, step: int) -> list[list[float]]:
    """Some of the weights that a cycling run keeps returning to, once it is known to cycle."""
    verdict = run.verdict(step)
    if verdict is None or verdict.period is None:
        return []
    count = min(verdict.period * run.neuron.schedule.length, PATH_STEPS)
    rows = run.trace(verdict.step + 1, count)
    different = list(dict.fromkeys(tuple(row.weights) for row in rows))
    return [list(weights) for weights in different[:: -(-len(different) // CYCLE_LINES)]]


def path(run: Run, step: int) -> Floats:
    """The weights from the start to `step`: every early step, then evenly spaced ones."""
    neuron = run.neuron
    weights, early = [neuron.initial.w], min(step, PATH_STEPS)
    if early:
        weights.append(neuron.advance(neuron.initial, early, steps=True).steps[:, STEP_COLUMNS:])
    spacing = max(1, step // 40)
    weights += [run.state(each).w for each in (*range(early, step, spacing), step)]
    return neuron.units.weights(np.vstack(weights))


@once_for_each_run
def steepest_descent(run: Run) -> Floats:
    """The path that the exact gradient takes from the same start, at a stable rate."""
    neuron = run.neuron
    learner = neuron.settings.changed(timing="epoch_mean", normalise="none", epsilon=0, rate=None)
    size = neuron.data.size
    descent = Neuron(neuron.data, learner, Schedule(Plan(), size), neuron.start.tolist())
    epochs = int(np.clip(WORK // neuron.x.size // 4, 2, PATH_STEPS))
    ends = descent.advance(descent.initial, epochs * size).epochs
    return np.vstack([neuron.start, ends[:, -len(neuron.start) :]])


@once_for_each_run
def rate_sweep(run: Run) -> list[RateTrial]:
    """The verdict at each of a range of round rates, with two more on either side of the limit."""
    neuron, limit = run.neuron, run.theory.rate_limit
    highest = limit * 2.6 if limit else 10 * (neuron.stable_rate() if neuron.rule.slope else 1)
    top = floor(log10(highest))
    tidy = [float(f"{digit}e{power}") for power in range(top - 4, top + 1) for digit in (1, 2, 5)]
    is_costly = neuron.rule.is_linear and neuron.x.size * neuron.width > MOST_WORK  # to settle
    rates = [rate for rate in tidy if rate <= highest][-10 :: 3 if is_costly else 1]
    if limit:
        rates += [float(f"{limit * share:.2g}") for share in (0.92, 1.08)]
    schedule = copy(neuron.schedule)
    schedule.max_epochs = min(schedule.max_epochs, max(2, WORK // (schedule.length * neuron.width)))

    def trial(rate: float) -> RateTrial:
        other = Run(Neuron(neuron.data, neuron.settings.changed(rate=rate), schedule))
        verdict = other.first_verdict()
        return RateTrial(rate, verdict, other.score(verdict.step))

    return [trial(rate) for rate in sorted(set(rates)) if rate <= LARGEST]
