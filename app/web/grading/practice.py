"""Get a problem, fill in its table, and see it marked."""

import secrets
from dataclasses import dataclass, field
from typing import Annotated, Self
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, field_validator

from ...grading.exercises import Assignment, Kind, Paper
from ...grading.grader import Grader, ungradable
from ...grading.records import LONGEST_CELL, Answer, AnswerRow, Grade, Marking
from ...grading.sheet import read_number
from ...learning.errors import InvalidInputError
from ..page.presets import CONVENTIONS
from ..rendering import render

router = APIRouter()

KINDS: dict[Kind, str] = {
    "perceptron_trace": "Trace the perceptron",
    "adaline_trace": "Trace Adaline",
    "separating_weights": "Find separating weights",
}
PROBLEMS = 999_999


class Choice(BaseModel):
    """The address names the problem, so that it can be reloaded and shared."""

    kind: Kind = "perceptron_trace"
    convention: str = "plain"
    number: int | None = Field(default=None, ge=1, le=PROBLEMS)

    @field_validator("convention")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in CONVENTIONS:
            raise ValueError(f"choose one of {', '.join(CONVENTIONS)}")
        return name

    def paper(self) -> Paper:
        """Practice has nothing to hide, so its secret is none."""
        convention = CONVENTIONS[self.convention]
        own = convention.adaline if self.kind == "adaline_trace" else convention.perceptron
        learner, order = {"coding": convention.coding, **own}, convention.order or "listed"
        fields = {"kind": self.kind, "secret": "practice", "learner": learner, "order": order}
        return Paper(Assignment.model_validate(fields), str(self.number))


@dataclass
class Work:
    """What was typed, in cells named like `3-net`. A search has the one row 0."""

    cells: dict[str, str] = field(default_factory=dict)
    at_fault: str = ""  # the cell that could not be read

    @classmethod
    async def posted(cls, request: Request) -> Self:
        """The form's fields."""
        form = await request.form()
        return cls({name: str(text)[:LONGEST_CELL].strip() for name, text in form.items()})

    def answer(self, paper: Paper) -> Answer:
        """The rows that hold something."""
        problem, rows = paper.problem, list[AnswerRow]()
        if "none" in self.cells:
            return Answer(separable=False)
        for step in [0] if problem.is_search else range(1, problem.furthest + 1):
            if any(self.cells.get(f"{step}-{name}") for name in paper.statement.columns):
                typed = [
                    name for name in ("net", "output", "error") if self.cells.get(f"{step}-{name}")
                ]
                working = {name: self._number(step, name) for name in typed}
                weights = [self._number(step, name) for name in problem.weight_names]
                rows.append(AnswerRow.model_validate({"step": step, **working, "weights": weights}))
        if not rows:
            raise InvalidInputError("Fill in a row first.")
        return Answer(weights=rows[0].weights) if problem.is_search else Answer(trace=rows)

    def _number(self, step: int, name: str) -> float:
        cell = f"{step}-{name}"
        try:
            return read_number(f"Step {step}, {name}" if step else name, self.cells.get(cell))
        except InvalidInputError:
            self.at_fault = cell
            raise


@router.api_route("/practice", methods=["GET", "HEAD"])
def practice(request: Request, choice: Annotated[Choice, Query()]) -> Response:
    """A problem; a new one, if the address has no number."""
    if choice.number is None:
        query = urlencode(choice.model_dump() | {"number": 1 + secrets.randbelow(PROBLEMS)})
        return RedirectResponse(f"{request.scope.get('root_path', '')}/practice?{query}", 303)
    return _page(request, choice, choice.paper(), Work(), None)


@router.post("/practice")
def mark(
    request: Request,
    choice: Annotated[Choice, Query()],
    work: Annotated[Work, Depends(Work.posted)],
) -> Response:
    """The same page, marked."""
    paper, marking = choice.paper(), Marking(reveal="hint" not in work.cells)
    try:
        grade = Grader(paper.problem, marking, str(request.base_url)).grade(work.answer(paper))
    except InvalidInputError as error:
        grade = ungradable(error)
    return _page(request, choice, paper, work, grade)


def _page(
    request: Request, choice: Choice, paper: Paper, work: Work, grade: Grade | None
) -> Response:
    marks = {row.step: row for row in grade.rows} if grade else {}
    carries_on = bool(grade and grade.first_error and _is_right_so_far(grade, work))
    headline = "Right so far" if carries_on else "Not marked yet"
    if grade and grade.score is not None and not carries_on:
        headline = f"{min(round(100 * grade.score), 100 if grade.score == 1 else 99)}%"
    said = {"headline": headline, "carries_on": carries_on}
    shown = said | {"choice": choice, "paper": paper, "work": work, "grade": grade, "marks": marks}
    return render(
        request, "grading/practice.html", 200, kinds=KINDS, conventions=CONVENTIONS, **shown
    )


def _is_right_so_far(grade: Grade, work: Work) -> bool:
    """An unfinished table is no mistake here, and its next row must not be given away."""
    first = next((row.step for row in grade.rows if not row.correct), None)
    return first is not None and not any(
        work.cells.get(f"{row.step}-w1") for row in grade.rows[first - 1 :]
    )
