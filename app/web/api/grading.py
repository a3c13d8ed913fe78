"""Exercises and grades. Neither stores anything."""

from typing import Annotated

from fastapi import Body, Request, Response
from fastapi.openapi.models import Example

from ... import costs
from ...grading.contract import Grade, GradeRequest
from ...grading.exercises.paper import Exercise, ExerciseRequest, Paper
from ...grading.problem import MOST_STEPS
from ...grading.questions.kinds import grade_request
from ..dependencies import Work
from ..server.worker_pool import BRIEF, IN_THREAD
from .routing import Posted, api_router, json_reply

router = api_router("grading")

# With any of these fixed, the search for a problem with easy numbers can be long.
CONSTRAINTS = {"rate", "weights", "threshold", "band", "normalise"}
WHO = {"secret": "choose a long one", "student": "s001"}
EXERCISES: dict[str, Example] = {
    "perceptron": {"summary": "Trace the perceptron", "value": {"kind": "perceptron_trace", **WHO}},
    "adaline": {
        "summary": "Trace Adaline, with a book's conventions",
        "value": {"kind": "adaline_trace", **WHO, "learner": {"coding": "0/1", "factor": 2}},
    },
    "search": {"summary": "Find weights", "value": {"kind": "separating_weights", **WHO}},
}
GRADES: dict[str, Example] = {
    "tie": {
        "summary": "A table that breaks the tie at step 1 the wrong way",
        "value": {
            "problem": {"data": {"name": "or"}, "epochs": 1},
            "answer": {"csv": "step,bias,w1,w2\n1,0,0,0\n2,1,0,1\n3,1,0,1\n4,1,0,1"},
        },
    },
    "final": {
        "summary": "Final weights only",
        "value": {"problem": {"data": {"name": "and"}}, "answer": {"weights": [-3, 2, 1]}},
    },
}


@router.post("/exercises", response_model=Exercise)
async def set_exercise(
    body: Annotated[ExerciseRequest, Body(openapi_examples=EXERCISES)], work: Work
) -> Response:
    """The same secret and student always get the same problem. Keep `key` from the student."""
    is_constrained = body.learner.model_fields_set & CONSTRAINTS
    return await work.run(BRIEF if is_constrained else IN_THREAD, _exercise, body)


@router.post("/grades", response_model=Grade)
async def grade_answer(
    request: Request,
    body: Annotated[Posted[GradeRequest], Body(openapi_examples=GRADES)],
    work: Work,
) -> Response:
    """Mark each row from the student's own row before it, and name the likely mistake."""
    cost = body.cost(_marking_cost) + len(body.content) * costs.ANSWER_BYTE
    return await work.run(cost, _grade, body, str(request.base_url))


def _exercise(request: ExerciseRequest) -> Response:
    return json_reply(Paper(request, request.student).exercise())


def _marking_cost(request: GradeRequest) -> float:
    extent = costs.Extent.of(request.problem.data, request.problem, [request.problem.learner])
    steps = min(MOST_STEPS, request.problem.furthest_step(extent.length)[1])
    return extent.reaching(steps) + extent.proofs() + 3 * extent.rows(steps)


def _grade(body: Posted[GradeRequest], base_url: str) -> Response:
    return json_reply(grade_request(body.value, base_url))
