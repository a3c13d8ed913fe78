"""A hand-in as it is stored: the answer, the form that shows it, and its grade."""

from typing import Any

from pydantic import BaseModel

from ..grading.answers.hand_in import read_number, read_sheet
from ..grading.contract import WORKING, Answer, Diagnosis, FirstError, Grade, Marking, Remarks
from ..grading.marking.notation import settled
from ..grading.marking.tolerance import Tolerance
from ..grading.problem import Problem
from ..grading.questions.question import Question
from ..learning.errors import InvalidInputError
from ..wording.arithmetic import unless_long
from ..wording.numbers import in_full

LARGEST_ANSWER = 100_000  # bytes of JSON
IN_FULL, WITHHELD = (Marking(reveal=reveal, require_table=True) for reveal in (True, False))

Cells = dict[str, str]  # what a form holds, by names such as 3-net


class MarkedAnswer(BaseModel):
    """`hint` is the grade without the right values, if that differs."""

    answer: dict[str, Any]
    cells: Cells
    grade: Grade
    hint: Grade | None = None
    file: str | None = None  # its path in the zip, if the teacher uploaded it


class BriefGrade(BaseModel):
    """A grade without its rows."""

    score: float
    first_error: FirstError | None
    diagnoses: list[Diagnosis]
    feedback: str
    remarks: Remarks | None = None


class BriefAnswer(BaseModel):
    """The part of a stored `MarkedAnswer` that a list of the whole class needs."""

    grade: BriefGrade
    file: str | None


def mark(answer: Answer, question: Question, site: str, cells: Cells | None = None) -> MarkedAnswer:
    """Work that cannot be read is refused with the cause, so that it costs no attempt."""
    if len(answer.model_dump_json()) > LARGEST_ANSWER:
        raise InvalidInputError("answer", f"the limit is {LARGEST_ANSWER:,} bytes.")
    grade = question.grade(answer, IN_FULL, site)
    if not grade.gradable:
        raise InvalidInputError(grade.feedback)
    return MarkedAnswer(
        answer=answer.model_dump(),
        cells=cells or _cells(question.read(answer), question.problem),
        grade=grade,
        hint=None if grade.score == 1 else question.grade(answer, WITHHELD),
    )


def _cells(answer: Answer, problem: Problem) -> Cells:
    """An answer as the form would hold it; nothing, if its rows have no steps."""
    if answer.rate is not None:
        return {"rate": in_full(read_number("rate", answer.rate))}
    if answer.points is not None:
        return {"none": "on"} | {f"point-{index}": "on" for index in answer.points}
    sheet = read_sheet(answer, problem)
    if problem.is_search and sheet.last_weights:
        return _row(0, dict(zip(problem.weight_names, sheet.last_weights, strict=True)))
    if problem.is_search:
        return {"none": "on"}
    rows = {} if sheet.floats else settled(problem, sheet, Tolerance()).rows
    cells: Cells = {}
    for step, row in rows.items():
        cells |= _row(step, {name: getattr(row, name) for name in WORKING})
        cells |= _row(step, dict(zip(problem.weight_names, row.weights, strict=True)))
    return cells


def _row(step: int, values: dict[str, float | None]) -> Cells:
    written = {name: value for name, value in values.items() if value is not None}
    return {f"{step}-{name}": unless_long(value) for name, value in written.items()}
