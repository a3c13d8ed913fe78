"""From a kind's name to its question, and so from any request to its grade."""

from typing import Any

from ...learning.errors import explained
from ..contract import Grade, GradeRequest, Kind
from ..problem import Problem
from .line_or_proof import LineOrProof
from .question import Question
from .rate_choice import RateChoice

# These ask something else of their problem than to trace it or to separate it.
QUESTIONS: dict[Kind | None, type[Question]] = {
    "line_or_proof": LineOrProof,
    "converging_rate": RateChoice,
}


def question_for(
    kind: Kind | None, problem: Problem, solution: list[float] | None = None
) -> Question:
    """With no kind, the problem says what is asked."""
    return QUESTIONS.get(kind, Question)(problem, solution)


def grade(problem: Any, answer: Any, *, playground: str | None = None, **options: Any) -> Grade:
    """Mark an answer. The arguments are the fields of `POST /grades`, as dictionaries.

    `playground` is the address of a running Perceptron Lab, for a link that replays the error.
    Raises `InvalidInputError` if the request itself is at fault.
    """
    with explained():
        request = GradeRequest.model_validate({"problem": problem, "answer": answer, **options})
    return grade_request(request, playground)


def grade_request(request: GradeRequest, playground: str | None) -> Grade:
    """The same, once the request has been read."""
    question = question_for(request.kind, Problem(request.problem, request.notation))
    return question.grade(request.answer, request, playground)
