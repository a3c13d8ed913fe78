"""The bugs that only programs have, and the replay that names a program's mistakes.

They are kept apart from the mistakes of work by hand, which decide each student's problem.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ...learning.data.dataset import Floats
from ..contract import Diagnosis
from ..marking.diagnosis import diagnoses
from ..marking.method import Method, Step, Weighting
from ..marking.mistakes import bent
from ..problem import Problem

NEAR = 1e-4  # as a program may round what it returns

History = list[list[float]]  # the weights after each step, or only after the last


class Turn(NamedTuple):
    """One step as the method takes it, before a bug stores its weights."""

    method: Method
    step: int
    pattern: int
    taken: Step

    @property
    def before(self) -> Floats:
        """The weights that the step starts from."""
        return np.array(self.taken.before.w)

    @property
    def after(self) -> Floats:
        """The weights that are due."""
        return np.array(self.taken.after.w)

    @property
    def change(self) -> Floats:
        """The update that is due."""
        return self.after - self.before


class Loop(NamedTuple):
    """What is stored after a step, and how many steps are taken of those due, given an epoch's."""

    store: Callable[[Turn], Floats] = lambda turn: turn.after
    steps: Callable[[int, int], int] = lambda due, _: due


def _bias_without_rate(turn: Turn) -> Floats:
    change = turn.change
    change[0] /= turn.method.book.rate
    return turn.before + change


def _missing_input(turn: Turn) -> Floats:
    return turn.before + float(turn.change[0])


def _overwritten(turn: Turn, *, part: slice, always: bool) -> Floats:
    w = turn.after
    if always or turn.taken.error:
        w[part] = turn.change[part]
    return w


def _strict_test(turn: Turn) -> Floats:
    return turn.after if turn.taken.net else turn.before


def _error_per_weight(turn: Turn, *, first: int) -> Floats:
    w, held = turn.taken.before.w.copy(), turn.taken.before.held
    for index in np.roll(np.arange(len(w)), -first):
        w[index] = turn.method.step(Weighting(w, held), turn.step, turn.pattern).after.w[index]
    return np.array(w)


def _last_pattern_only(turn: Turn) -> Floats:
    return turn.before if turn.step % turn.method.length else turn.after


BUGS = {
    "bias_without_rate": (
        "The bias is updated without the learning rate. Multiply its update by the rate too.",
        [Loop(_bias_without_rate)],
    ),
    "missing_input": (
        "Every weight gets the same update. Multiply each weight's update by its own input.",
        [Loop(_missing_input)],
    ),
    "overwritten_weights": (
        "The update replaces a weight, where it should be added to it. Write += and not =.",
        [
            Loop(partial(_overwritten, part=part, always=always))
            for part in (slice(None), slice(1), slice(1, None))
            for always in (True, False)
        ],
    ),
    "strict_test": (
        "Nothing is updated when net is 0, so weights of zero never move. Look at the < in "
        "your test for a mistake.",
        [Loop(_strict_test)],
    ),
    "early_return": (
        "Training ends within the first epoch, or with it. Is the return inside a loop?",
        [Loop(steps=lambda _, epoch: epoch), Loop(steps=lambda *_: 1)],
    ),
    "error_per_weight": (
        "The error is worked out again after each weight changes. Work it out once for a pattern.",
        [Loop(partial(_error_per_weight, first=first)) for first in (0, 1)],
    ),
    "integer_weights": (
        "The weights lose their fractions. Start them as floats, not as an array of integers.",
        [Loop(lambda turn: np.trunc(turn.after))],
    ),
    "last_pattern_only": (
        "Only each epoch's last pattern is learned from. Is the update outside the inner loop?",
        [Loop(_last_pattern_only)],
    ),
}
LOOPS = [(name, loop) for name, (_, loops) in BUGS.items() for loop in loops]
LOOPS.append(("stopped_early", Loop(steps=lambda due, epoch: due - epoch)))


def name_bugs(runs: list[tuple[Problem, History]]) -> list[Diagnosis]:
    """The mistakes that reproduce a program on every problem: one alone, or else two together."""
    for count in (1, 2):
        suspects = zip(*(_suspects(problem.method, count) for problem, _ in runs), strict=True)
        names = {
            name
            for ways in suspects
            if all(_gives(*run, *way[1:]) for run, way in zip(runs, ways, strict=True))
            for name in ways[0][0]
        }
        if names:
            own = [
                Diagnosis(id=name, text=text) for name, (text, _) in BUGS.items() if name in names
            ]
            return diagnoses(names) + own
    return []


def is_right_in_some_order(problem: Problem, history: History) -> bool:
    """Whether the rule gives these weights when each epoch has its patterns in its own order."""
    method, length = problem.method, problem.schedule.length
    rows = history if len(history) == problem.furthest else []  # a whole table is followed
    reached = [(problem.start, frozenset[int]())]
    for step in range(1, problem.furthest + 1):
        onward = {}
        for position, shown in reached:
            for pattern in set(range(length)) - shown:
                now_shown = shown | {pattern} if step % length else frozenset()
                for taken in method.steps(position, step, pattern):
                    if not rows or np.allclose(rows[step - 1], taken.weights, atol=NEAR):
                        key = np.concatenate(taken.after).round(9).tobytes(), now_shown
                        onward[key] = taken.after, now_shown
        reached = list(onward.values())
    return any(
        np.abs(np.subtract(position.w, history[-1])).max() <= NEAR for position, _ in reached
    )


def _suspects(method: Method, count: int) -> Iterator[tuple[set[str], Method, Loop]]:
    """In the same order for every problem, since they share their conventions."""
    if count == 1:
        yield from (({name}, way, Loop()) for name, way in bent(method))
        yield from (({name}, method, loop) for name, loop in LOOPS)
        yield {"wrong_coding"}, method.under(low=-1 - method.book.low), Loop()  # of the outputs
        return
    for first, way in bent(method):
        yield from (({first, name}, both, Loop()) for name, both in bent(way) if name > first)
        yield from (({first, name}, way, loop) for name, loop in LOOPS)


def _gives(problem: Problem, history: History, method: Method, loop: Loop) -> bool:
    position, replay = problem.start, [problem.start.w]
    for step in range(1, loop.steps(problem.furthest, method.length) + 1):
        pattern = problem.pattern(step)
        taken = method.step(position, step, pattern)
        position = taken.after._replace(w=loop.store(Turn(method, step, pattern, taken)).tolist())
        replay.append(taken.weights if method.shows_sums else position.w)
    if len(history) == 1:
        return bool(np.allclose(history[0], replay[-1], atol=NEAR))
    written, replayed = _changes([replay[0], *history]), _changes(replay)
    return len(written) == len(replayed) and bool(np.allclose(written, replayed, atol=NEAR))


def _changes(history: History) -> History:
    return [weights for weights, _ in groupby(np.round(history, 8).tolist())]
