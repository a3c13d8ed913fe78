"""What is handed in and what comes back. The same names serve Python and JSON."""

from operator import is_none
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Discriminator, Field, StrictBool, StrictFloat, Tag
from pydantic.json_schema import SkipJsonSchema

from ..learning.fields import Model, Whole
from ..notebook.markup import feedback_html
from ..training import RunRequest
from ..wording.notations import NotationChoice
from ..wording.numbers import rounded
from .marking.tolerance import Tolerance

MOST_ROWS = 20_000
MOST_CHARACTERS = 1_000_000
LONGEST_CELL = 200

# What a student wrote in a cell is judged when it is read, so that it gets feedback, not a 422.
Written = Annotated[
    Annotated[StrictFloat, Tag("<number>")]
    | Annotated[str, Field(max_length=LONGEST_CELL), Tag("<text>")],
    Discriminator(lambda value: "<text>" if isinstance(value, str) else "<number>"),
]
Cell = Written | None
Kind = Literal[
    "perceptron_trace", "adaline_trace", "separating_weights", "line_or_proof", "converging_rate"
]
FieldName = Literal["net", "output", "error", "weights", "separable"]
WORKING: tuple[FieldName, ...] = ("net", "output", "error")
LEFT_OUT = Field(default=None, exclude_if=is_none)


def is_blank(cell: Cell) -> bool:
    """Whether a cell holds nothing, or only a dash."""
    return cell is None or (isinstance(cell, str) and not cell.strip(" -–—"))


class AnswerRow(Model):
    """One step. A row of a run's trace fits, and its other fields are not marked."""

    step: Cell = LEFT_OUT
    net: Cell = LEFT_OUT
    output: Cell = LEFT_OUT
    error: Cell = LEFT_OUT
    weights: list[Cell] | None = Field(default=None, description="After the step, bias first.")
    epoch: Cell = LEFT_OUT
    pattern: Cell = LEFT_OUT
    target: Cell = LEFT_OUT
    updated: bool | None = LEFT_OUT


class Answer(Model):
    """A table, as `trace` or `csv`; `weights`; `separable: false`; `points`; or a `rate`."""

    trace: Annotated[list[AnswerRow], Field(max_length=MOST_ROWS)] | None = LEFT_OUT
    weights: list[Cell] | None = LEFT_OUT
    csv: Annotated[str, Field(max_length=MOST_CHARACTERS)] | None = LEFT_OUT
    separable: StrictBool | None = LEFT_OUT
    updates_only: StrictBool | None = Field(
        default=None,
        exclude_if=is_none,
        description="Whether the steps that are left out changed nothing. By default they did, "
        "if every row changes the weights.",
    )
    points: Annotated[list[Whole], Field(max_length=MOST_ROWS)] | None = Field(
        default=None,
        exclude_if=is_none,
        description="For `line_or_proof`: the patterns, from 0, that no line separates.",
    )
    rate: Cell = Field(default=None, exclude_if=is_none, description="For `converging_rate`.")


class Marking(Model):
    """The course's choices."""

    tolerance: Tolerance | None = None
    reveal: StrictBool = Field(
        default=True, description="False withholds the right values, and the link that shows them."
    )
    require_table: StrictBool | None = Field(
        default=None,
        description="Whether final weights alone are ungradable. By default they are for the "
        "`problem` of a tracing exercise.",
    )


class Asked(Model):
    """A problem, which is a `/runs` request, and what is asked about it."""

    problem: RunRequest
    kind: Kind | None = Field(
        default=None, description="The exercise's. `line_or_proof` and `converging_rate` need it."
    )


class GradeRequest(Marking, Asked):
    """A problem, and one student's answer to it."""

    answer: Answer
    notation: NotationChoice = "plain"


class FirstError(BaseModel):
    """The first wrong cell."""

    step: int = Field(description="From 1; 0 in a search for weights.")
    field: FieldName = Field(description="Its column. A missing row counts as `weights`.")


class RowMark(BaseModel):
    """Whether a step follows from the student's own row before it."""

    step: int = Field(description="From 1.")
    correct: bool = Field(description="False for a wrong row, and for a missing one.")
    cells: list[str] = Field(
        default=[],
        exclude_if=lambda cells: not cells,
        description="Where a written row first goes wrong: `net`, say, or `bias` and `w2`.",
    )


class Diagnosis(BaseModel):
    """A known mistake that explains the answer."""

    id: str = Field(description="Such as `tie_rule`.")
    text: str = Field(description="For the student. It names no right value.")


class Remarks(BaseModel):
    """The parts of the feedback, for a page to lay out."""

    summary: str = Field(description="How much is right.")
    error: str = Field(default="", description="The first thing that is wrong.")
    working: list[str] = Field(default=[], description="That step's arithmetic, unless withheld.")


class Grade(BaseModel):
    """Work that cannot be read has `gradable: false`, no `score`, and the cause in `feedback`."""

    gradable: bool = Field(default=True, description="False if the work could not be marked.")
    score: float | SkipJsonSchema[None] = Field(
        default=None, exclude_if=is_none, description="From 0 to 1."
    )
    first_error: FirstError | None = Field(default=None, description="Null if there is none.")
    rows: list[RowMark] = Field(default=[], description="A mark for each step that is due.")
    diagnoses: list[Diagnosis] = Field(default=[], description="The mistakes that give this work.")
    feedback: str = Field(description="All that there is to tell the student, as plain text.")
    remarks: Remarks | SkipJsonSchema[None] = Field(
        default=None, exclude_if=is_none, description="The feedback on faulty work, in parts."
    )
    replay: str | SkipJsonSchema[None] = Field(
        default=None, exclude_if=is_none, description="Opens the playground at the first error."
    )

    def assert_full_marks(self) -> None:
        """Silent on full marks, else raises the feedback: for pytest, otter and nbgrader."""
        if self.score != 1:
            raise AssertionError(self.feedback)

    def __float__(self) -> float:
        """The score as a plain number. Unreadable work has none."""
        if self.score is None:
            raise ValueError(self.feedback)
        return self.score

    def __str__(self) -> str:
        return f"{self._mark}. {self.feedback}"

    def _repr_pretty_(self, printer: Any, _cycle: object) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return feedback_html(self._mark, self.feedback, self.replay)

    @property
    def _mark(self) -> str:
        return "Not marked" if self.score is None else f"Score: {rounded(100 * self.score)}%"


class GradedPart(BaseModel):
    """One of several problems."""

    name: str
    grade: Grade


class ProgramGrade(Grade):
    """The grade of a program: the mean of its `parts`."""

    parts: list[GradedPart]
