"""Get a problem, fill in its table, and see it marked."""

import secrets
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, SecretStr, field_validator

from ...assignments.by_hand import by_hand
from ...grading.contract import Grade, Kind, Marking
from ...grading.exercises.paper import Assignment, Paper
from ...grading.marking.feedback import LONGEST_LINK
from ...grading.marking.grader import Grader, ungradable
from ...grading.problem import Problem
from ...grading.questions.question import Question
from ...learning.errors import InvalidInputError
from ...training import RunRequest
from ...wording.notations import NotationName
from ..playground.books import CONVENTIONS
from ..rendering import render
from .grid import AnswerGrid, posted_cells
from .own_problems import exercise_fields
from .progress import progress_of

router = APIRouter()

KINDS: dict[Kind, str] = {
    "perceptron_trace": "Trace the perceptron",
    "adaline_trace": "Trace Adaline",
    "separating_weights": "Find separating weights",
}
PROBLEMS = 999_999


class PracticeChoice(BaseModel):
    """The address names the problem, so that it can be reloaded and shared."""

    kind: Kind = "perceptron_trace"
    convention: str = "plain"
    number: int | None = Field(default=None, ge=1, le=PROBLEMS)
    problem: str = Field(default="", max_length=LONGEST_LINK)  # one's own, as a /runs request
    notation: NotationName = "plain"  # of that

    @field_validator("convention")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in CONVENTIONS:
            raise ValueError(f"choose one of {', '.join(CONVENTIONS)}")
        return name

    def paper(self) -> Question:
        """Practice has nothing to hide, so its secret is none."""
        if self.problem:
            request = by_hand(RunRequest.model_validate_json(self.problem))
            return Question(Problem(request, self.notation))
        fields = exercise_fields(self.convention, is_linear=self.kind == "adaline_trace")
        return Paper(
            Assignment(kind=self.kind, secret=SecretStr("practice"), **fields), str(self.number)
        ).question


@router.api_route("/practice", methods=["GET", "HEAD"])
def practice(request: Request, choice: Annotated[PracticeChoice, Query()]) -> Response:
    """A problem; a new one, if the address has no number."""
    if not (choice.number or choice.problem):
        named = choice.model_dump(include={"kind", "convention"})
        query = urlencode(named | {"number": 1 + secrets.randbelow(PROBLEMS)})
        return RedirectResponse(f"{request.scope.get('root_path', '')}/practice?{query}", 303)
    paper = choice.paper()
    return _page(request, choice, paper, AnswerGrid(paper.problem, {}), None)


@router.post("/practice")
def mark(
    request: Request,
    choice: Annotated[PracticeChoice, Query()],
    cells: Annotated[dict[str, str], Depends(posted_cells)],
) -> Response:
    """The same page, marked."""
    paper, marking = choice.paper(), Marking(reveal="hint" not in cells)
    grid = AnswerGrid(paper.problem, cells)
    try:
        grade = Grader(paper.problem, marking, str(request.base_url)).grade(grid.answer())
    except InvalidInputError as error:
        grade = ungradable(error)
    return _page(request, choice, paper, grid, grade)


def _page(
    request: Request, choice: PracticeChoice, paper: Question, grid: AnswerGrid, grade: Grade | None
) -> Response:
    shown = {
        "choice": choice,
        "paper": paper,
        "grid": grid,
        "rows": grade.rows if grade else [],
        "progress": grade and progress_of(grade, grid.written),
    }
    return render(
        request, "grading/practice.html", 200, kinds=KINDS, conventions=CONVENTIONS, **shown
    )
