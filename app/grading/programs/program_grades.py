"""From what a program did on each problem to its report."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from pydantic import ValidationError

from ...learning.errors import InvalidInputError
from ...learning.fields import LARGEST
from ...wording.numbers import in_full, rounded
from ..answers.hand_in import read_sheet
from ..contract import Answer, Diagnosis, Grade, GradedPart, Marking, ProgramGrade
from ..marking.feedback import told, weights_text
from ..marking.grader import Grader, ungradable
from ..problem import Problem
from .bugs import History, is_right_in_some_order, name_bugs
from .trials import Outcome, Trial

SPARE = "Uneven numbers"  # the problem that helps to name bugs
CHANGED_DATA_SHARE = 0.5  # of the marks that a program keeps if it changes x or y
CLEAR_OF_TIES = 1e-6
FORMS = (
    "Return the weights with the bias first, or (w, b), or a list of the weights after each step. "
    "A class may keep them as w_ and b_, weights and bias, or coef_ and intercept_."
)


class Attempt:
    """One problem, from the start that the program really took, and the program's answer."""

    def __init__(self, name: str, problem: Problem, trial: Trial, outcome: Outcome) -> None:
        self.name, self.problem, self.trial, self.outcome = name, problem, trial, outcome
        self.knows_start = outcome.takes_start
        if outcome.start and np.abs(outcome.start).max() <= LARGEST:
            learner = problem.request.learner.changed(weights=outcome.start)
            self.problem = Problem(problem.request.model_copy(update={"learner": learner}))
            self.knows_start = True

    @cached_property
    def answer(self) -> Answer | None:
        """What it returned, as a hand-in."""
        work = self.outcome.work
        if isinstance(work, list) and work and all(isinstance(row, list | dict) for row in work):
            work = {"trace": [row if isinstance(row, dict) else {"weights": row} for row in work]}
        try:
            return Answer.model_validate({"weights": work} if isinstance(work, list) else work)
        except ValidationError:
            return None

    @cached_property
    def history(self) -> History:
        """The weights after each step. A list too short for that may be one of epochs."""
        try:
            sheet = read_sheet(self.answer or Answer(), self.problem)
        except InvalidInputError:
            return []
        rows = [row.weights for row in sheet.rows.values()] or list(filter(None, [sheet.weights]))
        return rows if len(rows) > self.trial.epochs + 1 else rows[-1:]

    def with_bias_last(self) -> Attempt:
        """The same, if the program keeps its bias after the other weights."""
        start, work = _last_first(self.outcome.start), _last_first(self.outcome.work)
        outcome = replace(self.outcome, start=start, work=work)
        return Attempt(self.name, self.problem, self.trial, outcome)

    def grade(self, marking: Marking, playground: str | None) -> Grade:
        """As work by hand is marked."""
        if self.outcome.failure:
            return Grade(score=0, feedback=self.outcome.failure)
        if not self.answer or not self.history:
            return ungradable(f"{self.problem.width} finite weights were not found. {FORMS}")
        if not self.knows_start:
            return ungradable(
                "Your starting weights could not be seen. Take them as a parameter or start from "
                "zeros, and leave them as they are when epochs is 0."
            )
        grader = Grader(self.problem, marking, playground)
        grade = grader.grade(self.answer)
        if grade.score != 1 and self.answer.trace and len(self.history) == 1:
            by_epochs = grader.grade(Answer(weights=[*self.history[0]]))
            return by_epochs if by_epochs.score == 1 else grade
        return grade


def not_gradable(cause: object) -> ProgramGrade:
    """No score, and the reason."""
    return ProgramGrade(gradable=False, feedback=ungradable(cause).feedback, parts=[])


def report_on(attempts: list[Attempt], marking: Marking, playground: str | None) -> ProgramGrade:
    """A program may shuffle the patterns; and if it takes no start, may keep its bias last."""
    readings = [attempts]
    if not attempts[0].outcome.takes_start:
        readings.append([each.with_bias_last() for each in attempts])
    with np.errstate(all="ignore"):  # a bug may well overflow
        graded = [_grades(reading, marking, playground) for reading in readings]
        for grades in graded:
            if all(grade.score == 1 for grade in grades.values()):
                return _report(grades, [])
        whole = [
            ([each for each in reading if each.history and each.knows_start], grades)
            for reading, grades in zip(readings, graded, strict=True)
            if all(grade.gradable and each.history for each, grade in grades.items())
        ]
        for reading, grades in whole:
            if found := name_bugs([(each.problem, each.history) for each in reading]):
                return _report(grades, found)
        for reading, grades in whole:
            if all(is_right_in_some_order(each.problem, each.history) for each in reading):
                right = "Correct, with the patterns in an order of your own."
                return _report({each: Grade(score=1, feedback=right) for each in grades}, [])
        return _report(graded[0], [])


def _grades(
    attempts: list[Attempt], marking: Marking, playground: str | None
) -> dict[Attempt, Grade]:
    """The spare problem counts only if it alone shows a fault, as of a fixed rate or epochs."""
    grades = {each: each.grade(marking, playground) for each in attempts}
    counts = [each.name for each, grade in grades.items() if grade.score != 1] == [SPARE]
    return {each: grade for each, grade in grades.items() if each.name != SPARE or counts}


def _last_first(weights: Any) -> Any:
    if not isinstance(weights, list) or not weights:
        return weights
    is_table = isinstance(weights[0], list)
    return [_last_first(row) for row in weights] if is_table else weights[-1:] + weights[:-1]


def _report(grades: dict[Attempt, Grade], found: list[Diagnosis]) -> ProgramGrade:
    """The mean of the parts."""
    parts = [_part(attempt, grade, found) for attempt, grade in grades.items()]
    if not any(part.grade.gradable for part in parts):
        return ProgramGrade(gradable=False, feedback=parts[0].grade.feedback, parts=parts)
    if predicted := [each for each in grades if each.outcome.predictions and each.history]:
        fault = next(filter(None, map(_fault_of_predict, predicted)), None)
        right = "Correct: predict follows from your weights."
        grade = Grade(score=0 if fault else 1, feedback=fault or right)
        parts.append(GradedPart(name="predict", grade=grade))
    failed = [part for part in parts if part.grade.score != 1]
    if not failed:
        return ProgramGrade(score=1, feedback=f"Correct on all {len(parts)} problems.", parts=parts)
    first = next((part for part in failed if part.grade.gradable), failed[0])
    tally = f"Correct on {len(parts) - len(failed)} of {len(parts)} problems."
    return ProgramGrade(
        score=round(sum(part.grade.score or 0 for part in parts) / len(parts), 4),
        first_error=first.grade.first_error,
        diagnoses=found,
        feedback=f"{tally}\n{first.name}: {first.grade.feedback}",
        replay=first.grade.replay,
        parts=parts,
    )


def _part(attempt: Attempt, grade: Grade, found: list[Diagnosis]) -> GradedPart:
    """A name that fits one problem may be chance, so those that fit them all take its place."""
    outcome, trial = attempt.outcome, attempt.trial
    unnamed = grade.diagnoses and grade.remarks and told(grade.remarks, [], grade.replay)
    said = [unnamed or grade.feedback]
    grade.diagnoses = found if grade.score != 1 else []
    said += [f"Likely mistake: {each.text}" for each in grade.diagnoses]
    if grade.score != 1 and outcome.repeats_one_object:
        said.insert(0, "Every row is the same object, changed in place: append a copy of it.")
    if outcome.changed and grade.score is not None:
        said.insert(0, f"Your program changed its argument {outcome.changed[0]}; work on a copy.")
        grade.score *= CHANGED_DATA_SHARE
    if grade.score != 1:
        start = weights_text(attempt.problem.start.w)
        start = f", from the weights {start}" if attempt.knows_start else ""
        said.append(
            f"Called with x = {trial.x}, y = {trial.y}, rate = {in_full(trial.rate)}, "
            f"epochs = {trial.epochs}{start}."
        )
    grade.feedback = "\n".join(said)
    return GradedPart(name=attempt.name, grade=grade)


def _fault_of_predict(attempt: Attempt) -> str | None:
    """It is judged by the program's own weights. A linear neuron may give the class or the net."""
    given, neuron, weights = (
        attempt.outcome.predictions,
        attempt.problem.neuron,
        attempt.history[-1],
    )
    if not isinstance(given, list):
        return given
    book, probes = neuron.book, attempt.trial.probes
    nets = np.array(probes) @ weights[1:] + book.bias_input * weights[0] - book.threshold
    if np.allclose(given, [neuron.rule.output(net, book) for net in nets]):
        return None
    for x, net, output in zip(probes, nets, given, strict=True):
        right = 1 if net > neuron.midpoint else book.low
        if abs(net - neuron.midpoint) > book.band + CLEAR_OF_TIES and output != right:
            return (
                f"With your weights {weights_text(weights)}, the input {x} has "
                f"net = {rounded(net)}, so its class is {in_full(right)}. "
                f"Your predict gave {output:g}."
            )
    return None
