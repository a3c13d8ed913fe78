"""Assignments: a teacher sets one and reads its marks, and each student hands in by a ticket."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import Body, Response
from fastapi.openapi.models import Example

from ...assignments import queries
from ...assignments.calls import (
    AssignmentRequest,
    ClassMarks,
    HandInRequest,
    NewAssignment,
    OwnWork,
    Receipt,
    Ticket,
)
from ...assignments.class_results import whole_record
from ...assignments.marked_answer import LARGEST_ANSWER, mark
from ...assignments.portfolio import Portfolio
from ...grading.platforms.rosters import Student, roster_of
from ...learning.errors import InvalidInputError
from ..server.guard import LIGHT_BYTES
from ..work.coursework import STUDENTS, TEACHERS, Course, listing
from .routing import Posted, api_router, json_reply

router = api_router("assignments")

ASSIGNMENTS: dict[str, Example] = {
    "one": {
        "summary": "A problem for each of two students",
        "value": {"title": "Homework 1", "kind": "perceptron_trace", "students": ["s001", "s002"]},
    }
}
PRIVATE = {"Cache-Control": "no-store"}


@router.post("/assignments", status_code=201)
async def set_assignment(
    body: Annotated[Posted[AssignmentRequest], Body(openapi_examples=ASSIGNMENTS)], course: Course
) -> NewAssignment:
    """Keep `id` to yourself, and give each student their own ticket or link."""
    request = _small(body, LIGHT_BYTES).value
    students = [Student(each, line=line) for line, each in enumerate(request.students, 1)]
    secret = await course.create(request.homework(), roster_of(students).students)
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    link = partial(STUDENTS.link, course.site)
    return NewAssignment(
        id=secret,
        link=TEACHERS.link(course.site, secret),
        class_link=course.class_link(issued.class_code) if request.class_link else None,
        students=[
            Ticket(student=each.student.id, ticket=each.ticket, link=link(each.ticket))
            for each in portfolios
        ],
    )


@router.get("/work/{ticket}", response_model=OwnWork)
async def get_work(ticket: str, course: Course) -> Response:
    """A student's problems and their own hand-ins. It never holds a key."""
    return json_reply(OwnWork.of(await course.open(ticket)), 200, **PRIVATE)


@router.post("/work/{ticket}")
async def hand_in(ticket: str, body: Posted[HandInRequest], course: Course) -> Receipt:
    """An answer that cannot be read gets 422 and costs no attempt; nor does the same one again."""
    request = _small(body, LARGEST_ANSWER).value
    marker = partial(mark, request.answer)
    portfolio = await course.hand_in(ticket, request.number, marker, len(body.content))
    return Receipt.of(portfolio, portfolio.attempts_at(request.number)[-1])


@router.get("/assignments/{id}/marks", response_model=ClassMarks)
async def get_marks(id: str, course: Course) -> Response:
    """Every student's mark so far."""
    _, portfolios = await course.database.read(queries.whole_class, id)
    return await _listed(course, portfolios, ClassMarks.of, portfolios)


@router.post("/assignments/{id}/release", status_code=204)
async def release_feedback(id: str, course: Course) -> None:
    """Show each student their mark and the right values. No more can then be handed in."""
    await course.database.commit(course.writes.release, id)


@router.get("/assignments/{id}", response_model=dict[str, Any])
async def export_assignment(id: str, course: Course) -> Response:
    """The whole record: the terms, the roster, each problem as it was set, and every hand-in."""
    issued, portfolios = await course.database.read(queries.whole_class, id)
    roster = await course.database.read(queries.roster_file, id)
    return await _listed(course, portfolios, whole_record, issued, portfolios, roster)


@router.delete("/assignments/{id}", status_code=204)
async def delete_assignment(id: str, course: Course) -> None:
    """With all of its students' work, for good."""
    await course.database.commit(course.writes.delete, id)


def _small(body: Posted[Any], most: int) -> Posted[Any]:
    if len(body.content) > most:
        raise InvalidInputError("body", f"the limit for this call is {most:,} bytes.")
    return body


async def _listed(
    course: Course, portfolios: list[Portfolio], make: Callable[..., Any], *arguments: object
) -> Response:
    return await course.work.run(listing(portfolios), _reply, make, arguments)


def _reply(make: Callable[..., Any], arguments: tuple[object, ...]) -> Response:
    return json_reply(make(*arguments), 200, **PRIVATE)
