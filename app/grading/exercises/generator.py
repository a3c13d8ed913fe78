"""Draws problems of one length and difficulty from a seed.

Courses regrade from a secret and an id alone, so nothing here may change what a seed gives.
"""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import shake_256
from itertools import product
from typing import NamedTuple

import numpy as np

from ...learning.conventions import MISTAKE
from ...learning.data.dataset import Dataset, Floats
from ...learning.data.schedule import Plan, Schedule
from ...learning.engine.neuron import Neuron
from ...learning.engine.sums import net_input
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner
from ...learning.rules import RULES
from ...learning.theory.proofs import Theory
from ..marking.method import MOST_NOISE, Method, Weighting
from ..problem import Problem
from .exposure import exposure

TRIES = 6_000
TRACED_POINTS, SEARCHED_POINTS = 4, 6
PERCEPTRON_EPOCHS, PERCEPTRON_UPDATES = 3, 4  # the last epoch is the clean one
ADALINE_EPOCHS = 2
SMALLEST_ERROR, LARGEST_WEIGHT = 0.05, 10  # of Adaline, so that every row counts and stays easy
REACH = 3  # of the grid; Adaline's is smaller, to keep a round rate stable
GRID = np.array([point for point in product(range(-REACH, REACH + 1), repeat=2) if any(point)])


class Drawn(NamedTuple):
    """Data and starting weights. In a search the weights are a solution, or None."""

    x: Floats
    y: Floats
    weights: Floats | None
    exposes: list[str]


class Dice:
    """Small whole numbers from SHAKE-256, which is the same everywhere and for good."""

    def __init__(self, seed: bytes) -> None:
        self._seed, self._blocks, self._bytes = seed, 0, iter(b"")

    def roll(self, low: int, high: int) -> int:
        """One of `low` to `high`, both included."""
        byte = next(self._bytes, None)
        if byte is None:
            self._blocks += 1
            self._bytes = iter(shake_256(self._seed + self._blocks.to_bytes(4)).digest(512))
            return self.roll(low, high)
        return low + byte % (high - low + 1)

    def points(self, count: int, reach: int) -> Floats:
        """Different points of the grid, without the origin."""
        points: dict[tuple[int, int], None] = {}
        while len(points) < count:
            point = self.roll(-reach, reach), self.roll(-reach, reach)
            if any(point):
                points[point] = None
        return np.array(list(points), dtype=np.float64)

    def classes(self, count: int) -> Floats:
        """As many 0s as 1s."""
        pool = [0.0, 1.0] * (count // 2)
        return np.array([pool.pop(self.roll(0, len(pool) - 1)) for _ in range(count)])

    def weights(self, reach: int, parts: int) -> Floats:
        """A bias and two weights, each up to `reach` of these parts of 1."""
        return np.array([self.roll(-reach, reach) / parts for _ in range(3)])


def draw_trace(dice: Dice, learner: Learner, plan: Plan) -> Drawn:
    """The first problem to expose every mistake; if the conventions allow none, the best."""
    best = None
    draws = _adalines if RULES[learner.rule].is_linear else _perceptrons
    for _, draw in zip(range(TRIES), draws(dice, learner, plan), strict=False):
        if draw is None:
            continue
        method, start, patterns = draw
        found = exposure(method, start, patterns)
        names = [name for name, is_exposed in found.items() if is_exposed]
        if best is None or len(names) + 1 > len(best.exposes):
            classes = (method.targets == 1).astype(np.float64)
            best = Drawn(method.x, classes, start.w, [*names, "stopped_early"])
        if all(found.values()):
            break
    if best is None:
        raise _unworkable()
    return best


def draw_search(dice: Dice, learner: Learner, plan: Plan) -> Drawn:
    """Six points, three of each class. For one student in three, no weights separate them."""
    is_separable, schedule = dice.roll(0, 2) > 0, Schedule(plan, SEARCHED_POINTS)
    for _ in range(TRIES):
        x, y = dice.points(SEARCHED_POINTS, REACH), dice.classes(SEARCHED_POINTS)
        weights = dice.weights(3, 1) * [abs(learner.bias_input), 1, 1] + 0.0
        neuron = Neuron(Dataset(x, y), learner, schedule, weights.tolist())
        nets = neuron.respond(neuron.initial.w)[0]
        is_clear = (np.abs(nets) > learner.band).all() and weights[1:].all()
        if not is_separable and Theory(neuron).separable is False:
            return Drawn(x, y, None, [])
        if is_separable and is_clear and (nets > 0).sum() == SEARCHED_POINTS // 2:
            return Drawn(x, (nets > 0).astype(np.float64), weights, [])
    raise _unworkable()


def is_drawn_trace(problem: Problem) -> bool:
    """Whether a problem is in every way like those that are set to be traced."""
    request, method = problem.request, problem.method
    is_spelt_out = {"rule", "coding", "rate", "weights"} <= request.learner.model_fields_set
    if not is_spelt_out or method.x.shape != (TRACED_POINTS, 2):
        return False
    is_on_grid = all(point in GRID.tolist() for point in method.x.tolist())
    if not is_on_grid or (method.targets == 1).sum() != TRACED_POINTS // 2:
        return False
    at = method, problem.start, [problem.pattern(step) for step in range(1, problem.steps + 1)]
    if method.rule.is_linear:
        return request.epochs == ADALINE_EPOCHS and _stays_easy(*at)
    is_as_long = problem.is_open_ended and request.max_epochs == PERCEPTRON_EPOCHS + 1
    return is_as_long and _has_the_set_length(*at)


Draw = tuple[Method, Weighting, list[int]] | None


def _perceptrons(dice: Dice, learner: Learner, plan: Plan) -> Iterator[Draw]:
    """Runs that make four updates, and have their first clean epoch third."""
    schedule = Schedule(plan, TRACED_POINTS)
    patterns = _patterns(schedule, PERCEPTRON_EPOCHS)
    sample = Neuron(Dataset(np.eye(TRACED_POINTS, 2), [0, 0, 1, 1]), learner, schedule)
    model = Method.of(sample)
    while True:
        x, y, w = dice.points(TRACED_POINTS, REACH), dice.classes(TRACED_POINTS), sample.start
        if "weights" not in learner.model_fields_set:
            w = dice.weights(2, 2) * [abs(learner.bias_input), 1, 1] + 0.0
        method = replace(model, x=x, targets=np.where(y, 1.0, model.book.low))
        start = Weighting(w, np.zeros(3))
        _plant_ties(dice, method, start, patterns)
        yield (method, start, patterns) if _has_the_set_length(method, start, patterns) else None


def _plant_ties(dice: Dice, method: Method, position: Weighting, patterns: list[int]) -> None:
    """Move a pattern onto the line that first meets it, where the grid has a point there.

    If a tie is a mistake, either wrong output passes for one class, so each class needs a tie.
    """
    chosen = {dice.roll(0, TRACED_POINTS - 1)}
    if method.book.tie == MISTAKE:
        others = np.flatnonzero(method.targets != method.targets[min(chosen)])
        chosen.add(int(others[dice.roll(0, len(others) - 1)]))
    for step, pattern in enumerate(patterns, 1):
        if pattern in chosen:
            chosen.remove(pattern)
            nets = net_input(method.rule, method.book, position.w, GRID.T[np.newaxis], 0)
            taken = method.x.tolist()
            ties = GRID[np.abs(nets) <= method.book.band + MOST_NOISE].tolist()
            if free := [point for point in ties if point not in taken]:
                method.x[pattern] = free[dice.roll(0, len(free) - 1)]
        if not chosen:
            return
        position = method.step(position, step, pattern).after


def _has_the_set_length(method: Method, position: Weighting, patterns: list[int]) -> bool:
    updates, last_update = 0, 0
    for step, pattern in enumerate(patterns, 1):
        taken = method.step(position, step, pattern)
        if taken.error:
            updates, last_update, position = updates + 1, step, taken.after
        elif step % method.length == 0:
            position = taken.after
        is_clean = step % method.length == 0 and last_update <= step - method.length
        if is_clean or updates > PERCEPTRON_UPDATES or last_update > len(patterns) - method.length:
            return is_clean and step == len(patterns) and updates == PERCEPTRON_UPDATES
    return False


def _adalines(dice: Dice, learner: Learner, plan: Plan) -> Iterator[Draw]:
    """Runs in which every step has a plain error, and the weights stay small."""
    schedule = Schedule(plan, TRACED_POINTS)
    patterns = _patterns(schedule, ADALINE_EPOCHS)
    while True:
        data, w = Dataset(dice.points(TRACED_POINTS, REACH - 1), dice.classes(TRACED_POINTS)), None
        if "weights" not in learner.model_fields_set:
            w = (dice.weights(5, 10) * [abs(learner.bias_input), 1, 1] + 0.0).tolist()
        neuron = Neuron(data, learner, schedule, w)
        method, start = Method.of(neuron), Weighting(neuron.start, np.zeros(3))
        yield (method, start, patterns) if _stays_easy(method, start, patterns) else None


def _stays_easy(method: Method, position: Weighting, patterns: list[int]) -> bool:
    is_from_zeros = not position.w.any()  # then a target of 0 has no error at first
    for step, pattern in enumerate(patterns, 1):
        taken = method.step(position, step, pattern)
        is_faint = round(abs(taken.error), 9) < SMALLEST_ERROR
        if (is_faint and not (is_from_zeros and taken.error == 0)) or (
            max(map(abs, taken.weights)) > LARGEST_WEIGHT
        ):
            return False
        position = taken.after
    return True


def _patterns(schedule: Schedule, epochs: int) -> list[int]:
    rows = schedule.orders(0, epochs * schedule.length)
    return list(np.resize(rows, epochs * schedule.length).tolist())


def _unworkable() -> InvalidInputError:
    return InvalidInputError(
        "learner",
        "no short problem with easy numbers fits these settings; "
        "leave out the rate and the weights, or choose a smaller threshold or band.",
    )
