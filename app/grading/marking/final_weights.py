"""Final weights handed in alone: whether a method can end with them."""

from math import sqrt

from ..problem import Problem
from .method import Method
from .summations import SUMMATIONS
from .tolerance import Margins, Tolerance

MOST_DRIFT = 10  # times one step's margin
PATIENCE = 100  # epochs, for a run that goes on for longer than the key


def ends_at(problem: Problem, method: Method, weights: list[float], tolerance: Tolerance) -> bool:
    """By hand, or in any one program that adds up its nets the same way throughout."""
    margins = final_margins(problem, method, tolerance)
    programs = [method._replace(summation=s) for s in SUMMATIONS] if method.rule.has_step else []
    for each in [method, *programs]:
        ends, has_open_tie = _ends(problem, each, watch_ties=each is method)
        if any(not margins.strays(weights, end) for end in ends):
            return True
        if each is method and not has_open_tie:
            break
    return False


def final_margins(problem: Problem, method: Method, tolerance: Tolerance) -> Margins:
    """With no table to follow, allow for rounding that has added up along the way."""
    shown = {problem.pattern(step) for step in range(1, problem.steps + 1)}
    margins = max((tolerance.margins(method, each) for each in shown), key=lambda m: m.weights)
    drift = 1 if tolerance.is_fixed else min(sqrt(max(problem.updates, 1)), MOST_DRIFT)
    return margins._replace(weights=margins.weights * drift)


def _ends(problem: Problem, method: Method, *, watch_ties: bool) -> tuple[list[list[float]], bool]:
    """The weights where a student could stop, and whether rounding could decide a tie."""
    last = min(problem.furthest, max(4 * problem.steps, PATIENCE * method.length))
    position, last_move, has_open_tie, ends = problem.start, 0, False, []
    for step in range(1, last + 1):
        at = position, step, problem.pattern(step)
        taken, *others = (
            method.steps(*at) if watch_ties and not has_open_tie else [method.step(*at)]
        )
        position, has_open_tie = taken.after, has_open_tie or bool(others)
        moves = taken.error or method.nudge or not method.rule.is_mistake_driven
        last_move = step if moves else last_move
        is_clean = step % method.length == 0 and last_move <= step - method.length
        if is_clean or step in (problem.steps, problem.furthest):
            ends.append(taken.weights)
        if is_clean:
            break
    return ends, has_open_tie
