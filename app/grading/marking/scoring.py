"""From a table's marks to its score."""

from itertools import pairwise

from ..problem import Problem
from .follow_through import Mark
from .slips import is_jump


def score(problem: Problem, marks: list[Mark]) -> float:
    """The share of right rows, but no more than a third of it plus two thirds for the updates."""
    rows = sum(mark.is_correct for mark in marks) / len(marks)
    updates = [mark for mark in marks if mark.is_update]
    due = len(updates) - any(mark.is_fault for mark in updates)
    if _skips_the_work(problem, marks):
        due = max(len(updates), _updates_in_key(problem))
    if not due and not updates:
        return round(rows if rows == 1 or not problem.updates else rows / 3, 4)
    share = sum(mark.is_correct for mark in updates) / max(due, 1)
    return 1.0 if rows == 1 else min(round(min(rows, rows / 3 + 2 * share / 3), 4), 0.9999)


def _skips_the_work(problem: Problem, marks: list[Mark]) -> bool:
    """Whether the right updates end at the first fault, and one slip does not account for that."""
    faults = [mark for mark in marks if mark.is_fault]
    if not faults or any(mark.is_update and mark.is_correct for mark in marks[faults[0].step :]):
        return False
    return len(faults) > 1 or is_jump(problem, faults[0])


def _updates_in_key(problem: Problem) -> int:
    """The steps that change the weights, which with epoch timing are not those that update."""
    return sum(before != after for before, after in pairwise([problem.start.w, *problem.path]))
