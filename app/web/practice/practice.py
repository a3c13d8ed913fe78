"""Get a problem, fill in its table, and see it marked."""

import secrets
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, SecretStr

from ...assignments.by_hand import by_hand
from ...grading.contract import Grade, Kind, Marking
from ...grading.exercises.paper import Assignment, Paper
from ...grading.marking.feedback import LONGEST_LINK
from ...grading.marking.grader import ungradable
from ...grading.problem import Problem
from ...grading.questions.question import Question
from ...learning.errors import InvalidInputError
from ...training import RunRequest
from ...wording.notations import NotationName
from ..playground.books import CONVENTIONS
from ..rendering import render
from ..work.answer_sheet import AnswerSheet
from ..work.grid import posted_cells
from .menus import KINDS, exercise_fields
from .progress import progress_of

router = APIRouter()

PROBLEMS = 999_999


class PracticeChoice(BaseModel):
    """The address names the problem, so that it can be reloaded and shared."""

    kind: Kind = "perceptron_trace"
    convention: str = "plain"
    number: int | None = Field(default=None, ge=1, le=PROBLEMS)
    problem: str = Field(default="", max_length=LONGEST_LINK)  # one's own, as a /runs request
    notation: NotationName = "plain"  # of that

    def paper(self) -> Question:
        """Practice has nothing to hide, so its secret is none."""
        if self.problem:
            request = by_hand(RunRequest.model_validate_json(self.problem))
            return Question(Problem(request, self.notation))
        fields = exercise_fields(self.kind, self.convention)
        return Paper(Assignment(secret=SecretStr("practice"), **fields), str(self.number)).question


@router.api_route("/practice", methods=["GET", "HEAD"])
def practice(request: Request, choice: Annotated[PracticeChoice, Query()]) -> Response:
    """A problem; a new one, if the address has no number."""
    if not (choice.number or choice.problem):
        named = choice.model_dump(include={"kind", "convention"})
        query = urlencode(named | {"number": 1 + secrets.randbelow(PROBLEMS)})
        return RedirectResponse(f"{request.scope.get('root_path', '')}/practice?{query}", 303)
    return _page(request, choice, AnswerSheet(choice.paper(), {}), None)


@router.post("/practice")
def mark(
    request: Request,
    choice: Annotated[PracticeChoice, Query()],
    cells: Annotated[dict[str, str], Depends(posted_cells)],
) -> Response:
    """The same page, marked."""
    sheet, marking = AnswerSheet(choice.paper(), cells), Marking(reveal="hint" not in cells)
    try:
        grade = sheet.question.grade(sheet.answer(), marking, str(request.base_url))
    except InvalidInputError as error:
        grade = ungradable(error)
    return _page(request, choice, sheet, grade)


def _page(
    request: Request, choice: PracticeChoice, sheet: AnswerSheet, grade: Grade | None
) -> Response:
    shown = {
        "choice": choice,
        "sheet": sheet,
        "rows": grade.rows if grade else [],
        "progress": grade and progress_of(grade, sheet.grid.written),
    }
    return render(
        request, "grading/practice.html", 200, kinds=KINDS, conventions=CONVENTIONS, **shown
    )
