"""A question that marks its own answers, and the ordinary kind: a table, or separating weights."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from ..costs import Extent
from ..grading.answers.hand_in import read_sheet
from ..grading.contract import (
    LEFT_OUT,
    WORKING,
    Answer,
    Cell,
    Diagnosis,
    FirstError,
    Grade,
    Marking,
    Remarks,
)
from ..grading.exercises.paper import Question
from ..grading.marking.grader import Grader
from ..grading.marking.notation import settled
from ..grading.marking.tolerance import Tolerance
from ..grading.problem import Problem
from ..learning.data.source import Points
from ..learning.errors import InvalidInputError
from ..learning.fields import Whole
from ..training import RunRequest
from ..wording.arithmetic import unless_long

# What can be worked by hand, and fits across a page.
MOST_PATTERNS, MOST_INPUTS, MOST_STEPS = 50, 6, 200
LARGEST_ANSWER = 100_000  # bytes of JSON

Cells = dict[str, str]  # what a form holds, by names such as 3-net


class WorkAnswer(Answer):
    """An answer as `/grades` takes it, or one to a kind that only assignments have."""

    points: Annotated[list[Whole], Field(max_length=MOST_PATTERNS)] | None = Field(
        default=None,
        exclude_if=lambda points: points is None,
        description="For `line_or_proof`: the patterns, from 0, that no line separates.",
    )
    rate: Cell = LEFT_OUT


class MarkedAnswer(BaseModel):
    """A hand-in as it is stored. `hint` is its grade without the right values, if that differs."""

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


class WorkQuestion(Question):
    """Trace a run, or find separating weights."""

    def mark(self, answer: WorkAnswer, site: str, cells: Cells | None = None) -> MarkedAnswer:
        """Work that cannot be read is refused with the cause, so that it costs no attempt."""
        if len(answer.model_dump_json()) > LARGEST_ANSWER:
            raise InvalidInputError("answer", f"the limit is {LARGEST_ANSWER:,} bytes.")
        grade = self.grade(answer, site)
        if not grade.gradable:
            raise InvalidInputError(grade.feedback)
        return MarkedAnswer(
            answer=answer.model_dump(),
            cells=cells or self.cells(answer),
            grade=grade,
            hint=None if grade.score == 1 else self.grade(answer, site, reveal=False),
        )

    def grader(self, site: str, *, reveal: bool = True) -> Grader:
        """A trace needs its table. `site` is where the replay's link leads."""
        return Grader(self.problem, Marking(reveal=reveal, require_table=True), site)

    def grade(self, answer: WorkAnswer, site: str, *, reveal: bool = True) -> Grade:
        """The marks and the feedback."""
        return self.grader(site, reveal=reveal).grade(answer)

    def cells(self, answer: WorkAnswer) -> Cells:
        """An answer as the grid would hold it; nothing, if its rows have no steps."""
        problem, sheet = self.problem, read_sheet(answer, self.problem)
        if sheet.separable is False:
            return {"none": "on"}
        if problem.is_search:
            weights = sheet.weights or sheet.rows[max(sheet.rows)].weights
            return _row(0, dict(zip(problem.weight_names, weights, strict=True)))
        rows = {} if sheet.floats else settled(problem, sheet, Tolerance()).rows
        cells: Cells = {}
        for step, row in rows.items():
            cells |= _row(step, {name: getattr(row, name) for name in WORKING})
            cells |= _row(step, dict(zip(problem.weight_names, row.weights, strict=True)))
        return cells


def check_size(extent: Extent) -> None:
    """Refuse data that are too large to work by hand."""
    if extent.patterns > MOST_PATTERNS or extent.inputs > MOST_INPUTS:
        raise InvalidInputError(
            "problem",
            f"work by hand has {MOST_PATTERNS} patterns and {MOST_INPUTS} inputs at most.",
        )


def by_hand(request: RunRequest) -> RunRequest:
    """Anyone's problem with its data, rate and start spelt out, if it is short enough to work."""
    check_size(Extent.of(request.data, request, [request.learner]))
    problem = Problem(request)
    if problem.steps > MOST_STEPS:
        raise InvalidInputError(
            "problem",
            f"that is {problem.steps:,} steps, and work by hand has {MOST_STEPS} at most; "
            "give fewer epochs.",
        )
    neuron, length = problem.neuron, problem.schedule.length
    learner = request.learner.model_dump(exclude_defaults=True)
    learner |= {"rate": neuron.rate, "weights": neuron.start.tolist()}
    points = Points.of(request.data.dataset()).model_dump(include={"x", "y", "task"})
    fields = request.model_dump(exclude_defaults=True) | {"data": points, "learner": learner}
    if problem.is_open_ended:  # one epoch to spare, so that the student has to see where to stop
        fields["max_epochs"] = min(request.max_epochs, problem.steps // length + 1)
    return RunRequest.model_validate(fields)


def _row(step: int, values: dict[str, float | None]) -> Cells:
    written = {name: value for name, value in values.items() if value is not None}
    return {f"{step}-{name}": unless_long(value) for name, value in written.items()}
