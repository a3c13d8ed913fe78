"""Marks a whole class, and notices when its work answers other problems than these."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...learning.errors import InvalidInputError
from ..answers.hand_in import HandIn, read_sheet
from ..answers.submissions import File, read_answer
from ..contract import Answer, Grade, Marking
from ..marking.grader import ungradable
from ..problem import Problem
from ..questions.question import Question

FEWEST_WITNESSES = 3  # below that, weak work cannot be told from a fault in the command
# For a line that classifies none, a sixth… or all of the points: about the log of the odds that a
# weak student drew it for these points, and not a good one for others. None is the right line
# facing the other way, so it says less than a sixth.
FIT_BY_SIXTHS = (-0.6, -1.9, -1.4, -0.45, 0.35, 0.75, 0.8)
ROUNDING = 0.02


class Marked(NamedTuple):
    """`fit` is above 0 if the work looks like an attempt at this problem, and below if not."""

    grade: Grade
    fit: float = 0


def mark_student(
    question_of: Callable[[str], Question],
    marking: Marking,
    playground: str | None,
    student: str,
    files: list[File],
) -> Marked:
    """From the id to the mark in one call, which another process can make."""
    question = question_of(student)
    try:
        answer = read_answer(files)
    except InvalidInputError as error:
        return Marked(ungradable(error))
    return with_fit(question, answer, question.grade(answer, marking, playground))


def with_fit(question: Question, answer: Answer, grade: Grade) -> Marked:
    """A grade, and how much its answer looks like an attempt at this question."""
    if grade.score is None:
        return Marked(grade)
    problem = question.problem
    if problem.is_search:
        return Marked(grade, _fit_of_line(problem, read_sheet(question.read(answer), problem)))
    if grade.score > 1 / 2 or any(each.id != "stopped_early" for each in grade.diagnoses):
        return Marked(grade, 1)
    with np.errstate(all="ignore"):
        return Marked(grade, _fit_of_table(problem, read_sheet(answer, problem)))


def misfits(marked: Mapping[str, Marked]) -> list[str]:
    """The students whose tables have nothing to do with their problems."""
    return [student for student, each in marked.items() if each.fit < 0 and each.grade.rows]


def answers_other_problems(marked: Mapping[str, Marked]) -> bool:
    """As after a wrong secret, wrong ids or other conventions. Low marks alone are no sign."""
    fits = [each.fit for each in marked.values() if each.fit]
    return len(fits) >= FEWEST_WITNESSES and sum(fits) <= 0


def _fit_of_line(problem: Problem, sheet: HandIn) -> float:
    """An answer that draws no line tells nothing."""
    weights = sheet.last_weights or []
    if not any(weights[1:]):
        return 0
    neuron = problem.neuron
    nets = neuron.augmented() @ weights - neuron.settings.threshold
    right = float(np.mean((1 + np.sign(nets) * np.where(neuron.targets == 1, 1, -1)) / 2))
    return FIT_BY_SIXTHS[round(6 * right)]


def _fit_of_table(problem: Problem, sheet: HandIn) -> float:
    """Whatever else goes wrong, the nets or the updates are made from the problem's patterns."""
    path = [row.weights for row in sheet.rows.values()]
    if all(before == after for before, after in pairwise(path)):
        return 0
    signs = [list(each(problem, sheet)) for each in (_nets_follow, _updates_follow)]
    if not any(signs):
        return 0
    return 1 if any(each and 2 * sum(each) >= len(each) for each in signs) else -1


def _nets_follow(problem: Problem, sheet: HandIn) -> Iterator[bool]:
    x, threshold = problem.neuron.augmented(), problem.neuron.settings.threshold
    before = problem.neuron.start.tolist()
    for step, row in sheet.rows.items():
        if row.net is not None:
            patterns = x if sheet.floats else x[problem.pattern(step)]
            yield bool(np.any(abs(patterns @ before - threshold - row.net) <= ROUNDING))
        before = row.weights


def _updates_follow(problem: Problem, sheet: HandIn) -> Iterator[bool]:
    """An update runs along its pattern, at any rate, with any sign and whatever the bias does."""
    x, before = problem.neuron.x, problem.neuron.start[1:]
    for step, row in sheet.rows.items():
        after = np.array(row.weights[1:])
        if (change := after - before).any():
            patterns = x if sheet.floats else x[[problem.pattern(step)]]
            cosines = patterns @ change / np.linalg.norm(patterns, axis=1) / np.linalg.norm(change)
            yield bool(np.any(abs(cosines) >= 1 - ROUNDING / 10))
        before = after
