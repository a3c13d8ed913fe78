"""From what the teacher set to the problem that one student gets."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel

from ..grading.contract import Kind
from ..grading.exercises.paper import Assignment, Paper
from ..grading.problem import Problem
from ..grading.questions.kinds import question_for
from ..grading.questions.question import Question
from ..learning.errors import InvalidInputError, explained
from ..training import RunRequest
from ..wording.notations import NotationName
from .by_hand import by_hand
from .homework import Homework, SetProblem

SAMPLE = "sample"  # the id and the seed of a preview


class Posed(BaseModel):
    """A problem as a student was set it. It is stored, so no release can change it."""

    kind: Kind | None
    problem: dict[str, Any]
    notation: NotationName
    statement: str = ""

    def question(self) -> Question:
        """Ready to show and to mark."""
        problem = Problem(RunRequest.model_validate(self.problem), self.notation)
        return question_for(self.kind, problem)


def pose(given: SetProblem, secret: str, student: str) -> Posed:
    """The class's one problem, or the student's own."""
    request = given.problem or _drawn(given, secret, student)
    fields = request.model_dump(exclude_unset=True)
    posed = Posed(kind=given.kind, problem=fields, notation=given.notation)
    posed.statement = posed.question().statement.text()
    return posed


def checked(homework: Homework) -> Homework:
    """With the teacher's own problems spelt out, once each problem is known to be workable."""
    problems = []
    for number, each in enumerate(homework.problems, 1):
        with in_problem(number):
            problems.append(_checked(each))
    return homework.model_copy(update={"problems": problems})


@contextmanager
def in_problem(number: int) -> Iterator[None]:
    """A refusal says which problem is at fault."""
    try:
        with explained():
            yield
    except InvalidInputError as error:
        within = error.args[1:] if error.path[:1] == ("problem",) else error.args
        raise InvalidInputError(f"Problem {number}: {InvalidInputError(*within)}") from None


def _checked(given: SetProblem) -> SetProblem:
    if given.problem:
        given = given.model_copy(update={"problem": by_hand(given.problem)})
    pose(given, SAMPLE, SAMPLE)
    return given


def _drawn(given: SetProblem, secret: str, student: str) -> RunRequest:
    shared = {"kind": given.kind, "secret": secret, "learner": given.learner, "order": given.order}
    return Paper(Assignment.model_validate(shared), student).problem.request
