"""Draws problems of one length and difficulty from a seed.

Courses regrade from a secret and an id alone, so nothing here may change what a seed gives.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import shake_256
from itertools import chain, count, product
from typing import NamedTuple

import numpy as np

from ...learning.conventions import MISTAKE, Conventions
from ...learning.data.dataset import Dataset
from ...learning.data.schedule import Plan, Schedule
from ...learning.engine.neuron import Neuron
from ...learning.engine.sums import net_input
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner
from ...learning.rules import RULES, Rule
from ...learning.theory.proofs import Theory
from ..marking.method import MOST_NOISE, Method, Step, Weighting
from ..problem import Problem
from .exposure import exposure

TRIES = 6_000
TRACED_POINTS, SEARCHED_POINTS = 4, 6
PERCEPTRON_EPOCHS, PERCEPTRON_UPDATES = 3, 4  # the last epoch is the clean one
ADALINE_EPOCHS = 2
SMALLEST_ERROR, LARGEST_WEIGHT = 0.05, 10  # of Adaline, so that every row counts and stays easy
REACH = 3  # of the grid; Adaline's is smaller, to keep a round rate stable
GRID = np.array(
    [point for point in product(range(-REACH, REACH + 1), repeat=2) if any(point)], float
)


class Drawn(NamedTuple):
    """Data and starting weights. In a search the weights are a solution, or None."""

    x: list[list[float]]
    y: list[float]
    weights: list[float] | None
    exposes: list[str]


class Dice:
    """Small whole numbers from SHAKE-256, which is the same everywhere and for good."""

    def __init__(self, seed: bytes) -> None:
        blocks = (shake_256(seed + number.to_bytes(4)).digest(512) for number in count(1))
        self._bytes = chain.from_iterable(blocks)

    def roll(self, low: int, high: int) -> int:
        """One of `low` to `high`, both included."""
        return low + next(self._bytes) % (high - low + 1)

    def points(self, number: int, reach: int) -> list[list[float]]:
        """Different points of the grid, without the origin."""
        points: list[list[float]] = []
        while len(points) < number:
            point = [float(self.roll(-reach, reach)), float(self.roll(-reach, reach))]
            if any(point) and point not in points:
                points.append(point)
        return points

    def targets(self, number: int, low: float = 0.0) -> list[float]:
        """As many of the low class as 1s."""
        pool = [low, 1.0] * (number // 2)
        return [pool.pop(self.roll(0, left)) for left in range(number - 1, -1, -1)]

    def weights(self, reach: int, parts: int, learner: Learner) -> list[float]:
        """A bias, if the learner has one, and two weights: up to `reach` of these parts of 1."""
        bias, *others = [self.roll(-reach, reach) / parts for _ in range(3)]
        return [bias if learner.bias_input else 0.0, *others]


def draw_trace(dice: Dice, learner: Learner, plan: Plan) -> Drawn:
    """The first problem to expose every mistake; if the conventions allow none, the best."""
    best, schedule = None, Schedule(plan, TRACED_POINTS)
    is_linear = RULES[learner.rule].is_linear
    patterns = _patterns(schedule, ADALINE_EPOCHS if is_linear else PERCEPTRON_EPOCHS)
    draws = _adalines if is_linear else _perceptrons
    for method, start in draws(dice, learner, schedule, patterns):
        found = exposure(method, start, patterns)
        names = [name for name, is_exposed in found.items() if is_exposed]
        if best is None or len(names) + 1 > len(best.exposes):
            classes = [float(each == 1) for each in method.targets]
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
        x, y = dice.points(SEARCHED_POINTS, REACH), dice.targets(SEARCHED_POINTS)
        weights = dice.weights(3, 1, learner)
        neuron = Neuron(Dataset(x, y), learner, schedule, weights)
        nets = neuron.respond(neuron.initial.w)[0]
        is_clear = (np.abs(nets) > learner.band).all() and all(weights[1:])
        if not is_separable and Theory(neuron).separable is False:
            return Drawn(x, y, None, [])
        if is_separable and is_clear and (nets > 0).sum() == SEARCHED_POINTS // 2:
            return Drawn(x, [float(net > 0) for net in nets], weights, [])
    raise _unworkable()


def is_drawn_trace(problem: Problem) -> bool:
    """Whether a problem is in every way like those that are set to be traced."""
    request, method = problem.request, problem.method
    is_spelt_out = {"rule", "coding", "rate", "weights"} <= request.learner.model_fields_set
    if not is_spelt_out or problem.neuron.x.shape != (TRACED_POINTS, 2):
        return False
    is_on_grid = all(point in GRID.tolist() for point in problem.neuron.x.tolist())
    if not is_on_grid or method.targets.count(1) != TRACED_POINTS // 2:
        return False
    patterns = [problem.pattern(step) for step in range(1, problem.steps + 1)]
    if method.rule.is_linear:
        return request.epochs == ADALINE_EPOCHS and _stays_easy(method, problem.start, patterns)
    is_as_long = problem.is_open_ended and request.max_epochs == PERCEPTRON_EPOCHS + 1
    return is_as_long and _has_the_set_length(method.walk(problem.start, patterns), method.length)


Candidates = Iterator[tuple[Method, Weighting]]


def _perceptrons(
    dice: Dice, learner: Learner, schedule: Schedule, patterns: list[int]
) -> Candidates:
    """Runs that make four updates, and have their first clean epoch third."""
    sample = Neuron(Dataset(np.eye(TRACED_POINTS, 2), [0, 0, 1, 1]), learner, schedule)
    model, start = Method.of(sample), Weighting.at(sample.start.tolist())
    has_own_start = "weights" in learner.model_fields_set
    for _ in range(TRIES):
        x, targets = dice.points(TRACED_POINTS, REACH), dice.targets(TRACED_POINTS, model.book.low)
        if not has_own_start:
            start = Weighting.at(dice.weights(2, 2, learner))
        method = model._replace(x=x, targets=targets)
        walk = method.walk(start, patterns)
        opening = _plant_ties(dice, method, start.w, patterns, walk)
        if _has_the_set_length(chain(opening, walk), schedule.length):
            yield method, start


def _plant_ties(
    dice: Dice, method: Method, w: list[float], patterns: list[int], walk: Iterator[Step]
) -> list[Step]:
    """Move a pattern onto the line that first meets it, where the grid has a point there.

    If a tie is a mistake, either wrong output passes for one class, so each class needs a tie.
    Gives the steps that it took from `walk`.
    """
    chosen, x, opening = {dice.roll(0, TRACED_POINTS - 1)}, method.x, []
    if method.book.tie == MISTAKE:
        others = [at for at, t in enumerate(method.targets) if t != method.targets[min(chosen)]]
        chosen.add(others[dice.roll(0, len(others) - 1)])
    for pattern in patterns:
        if pattern in chosen:
            chosen.remove(pattern)
            ties = _on_the_line(method.rule, method.book, *w)
            if free := [point for point in ties if point not in x]:
                x[pattern] = free[dice.roll(0, len(free) - 1)]
        if not chosen:
            break
        opening.append(next(walk))
        w = opening[-1].weights
    return opening


@lru_cache(maxsize=4096)  # easy weights are few
def _on_the_line(rule: Rule, book: Conventions, *w: float) -> list[list[float]]:
    nets = net_input(rule, book, np.array(w), GRID.T)
    return list(GRID[np.abs(nets) <= book.band + MOST_NOISE].tolist())


def _has_the_set_length(walk: Iterable[Step], length: int) -> bool:
    """Whether the updates that are due end in the last epoch but one. Stops once it can tell."""
    step, due, deadline = 0, PERCEPTRON_UPDATES, (PERCEPTRON_EPOCHS - 1) * length
    for step, taken in enumerate(walk, 1):
        due -= taken.error != 0
        are_too_early = due == 0 and step <= deadline - length
        are_too_late = due > 0 and step + due > deadline
        if due < 0 or are_too_early or are_too_late:
            return False
    return step == deadline + length


def _adalines(dice: Dice, learner: Learner, schedule: Schedule, patterns: list[int]) -> Candidates:
    """Runs in which every step has a plain error, and the weights stay small."""
    for _ in range(TRIES):
        x, y = dice.points(TRACED_POINTS, REACH - 1), dice.targets(TRACED_POINTS)
        w = None if "weights" in learner.model_fields_set else dice.weights(5, 10, learner)
        neuron = Neuron(Dataset(x, y), learner, schedule, w)
        method, start = Method.of(neuron)._replace(x=x), Weighting.at(neuron.start.tolist())
        if _stays_easy(method, start, patterns):
            yield method, start


def _stays_easy(method: Method, start: Weighting, patterns: list[int]) -> bool:
    is_from_zeros = not any(start.w)  # then a target of 0 has no error at first
    for taken in method.walk(start, patterns):
        is_faint = round(abs(taken.error), 9) < SMALLEST_ERROR
        if (is_faint and not (is_from_zeros and taken.error == 0)) or (
            max(map(abs, taken.weights)) > LARGEST_WEIGHT
        ):
            return False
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
