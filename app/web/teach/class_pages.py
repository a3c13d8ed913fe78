"""An assignment's page, each student's work in it, and what the teacher may change there."""

from statistics import fmean
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, Path, Request, Response
from fastapi.responses import HTMLResponse

from ...assignments import queries
from ...assignments.class_results import common_mistakes
from ...assignments.homework import Deadline
from ...assignments.portfolio import Amendment, Issued, Portfolio
from ...grading.platforms.gradebooks import canvas_assignments
from ...learning.errors import InvalidInputError
from ...sessions.refusals import NotFoundError
from ...wording import typed
from ..rendering import fill, root_of
from ..server.keyring import go_to
from ..server.worker_pool import IN_THREAD
from ..work.answer_sheet import AnswerSheet
from ..work.coursework import STUDENTS, TEACHERS, Course, listing, problem_number
from .setting import label_of, posted_roster, posted_terms, roster_in

router = APIRouter(prefix=TEACHERS.path)


async def _secret(handle: str, course: Course) -> str:
    """Checked first, so that no file is read for a stranger."""
    secret = TEACHERS.secret(course.request, handle)
    return (await course.database.read(queries.issued_by, "id", secret)).id


HeldSecret = Annotated[str, Depends(_secret)]
Place = Annotated[int, Path(ge=0, le=10**6)]


@router.get("")
async def opener(request: Request) -> Response:
    """Where the teacher's link leads."""
    return TEACHERS.opener(request)


@router.post("")
async def enter(request: Request, secret: Annotated[str, Form()], course: Course) -> Response:
    """Keep the link's secret in this browser."""
    await course.database.read(queries.issued_by, "id", secret)
    return TEACHERS.enter(request, secret)


@router.get("/{handle}")
async def class_page(secret: HeldSecret, course: Course) -> Response:
    """Hand out, see and download."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    content = await course.database.read(queries.roster_file, secret)
    roster = await roster_in(course, content) if content else None
    columns = canvas_assignments(roster.table.header).values() if roster else ()
    shown = _shared(course, issued) | {
        "platform": roster and roster.platform,
        "columns": {found[2]: found[1] for found in columns},
        "labels": [label_of(each) for each in issued.homework.problems],
        "own_link": TEACHERS.link(course.site, secret),
        "class_link": course.class_link(issued.class_code),
        "is_reachable": bool(course.public_site),
    }
    # A helper would take longer to start than the largest class does to list.
    cost = min(listing(portfolios), IN_THREAD)
    return _private(course, secret, await course.work.run(cost, _class_page, portfolios, shown))


@router.get("/{handle}/students/{place}")
async def student_page(secret: HeldSecret, place: Place, course: Course) -> Response:
    """One student's work, with its first errors."""
    portfolio = await course.student(secret, place)
    link = STUDENTS.link(course.site, portfolio.ticket)
    shown = _shared(course, portfolio.issued) | {"link": link}
    return _private(course, secret, await course.work.run(IN_THREAD, _work, portfolio, shown))


@router.get("/{handle}/mistakes/{problem}/{name}")
async def example_page(secret: HeldSecret, problem: int, name: str, course: Course) -> Response:
    """A mistake in somebody's work, with no name on the page or in its address."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    key, shown = (problem_number(issued.homework, problem), name), _shared(course, issued)
    html = await course.work.run(IN_THREAD, _example, portfolios, key, shown)
    return _private(course, secret, html)


@router.post("/{handle}/terms")
async def change_terms(secret: HeldSecret, course: Course) -> Response:
    """The title, deadline, attempts and feedback."""
    terms = posted_terms(await course.request.form())
    await course.database.commit(course.writes.change_terms, secret, terms)
    return _back(course, secret)


@router.post("/{handle}/roster")
async def replace_roster(secret: HeldSecret, course: Course) -> Response:
    """A newer export, for students who joined late or for this assignment's own gradebook."""
    content = await posted_roster(await course.request.form(), course)
    students = (await roster_in(course, content)).students
    await course.database.commit(course.writes.replace_roster, secret, students, content)
    return _back(course, secret)


@router.post("/{handle}/release")
async def release(secret: HeldSecret, course: Course) -> Response:
    """Show the students their feedback."""
    await course.database.commit(course.writes.release, secret)
    return _back(course, secret)


@router.post("/{handle}/leave")
async def leave(request: Request, secret: HeldSecret) -> Response:
    """For a shared computer."""
    return TEACHERS.forget(request, go_to(f"{root_of(request)}/teach"), secret)


@router.post("/{handle}/delete")
async def delete(request: Request, secret: HeldSecret, course: Course) -> Response:
    """With all of its students' work."""
    await course.database.commit(course.writes.delete, secret)
    return await leave(request, secret)


@router.post("/{handle}/students/{place}/marks/{problem}")
async def amend(secret: HeldSecret, place: Place, problem: int, course: Course) -> Response:
    """With no points, the grader's mark stands."""
    portfolio, form = await course.student(secret, place), await course.request.form()
    number, points = (
        problem_number(portfolio.homework, problem),
        str(form.get("points", "")).strip(),
    )
    most = portfolio.homework.problems[number].points
    score = typed.number("points", points) / most if points else None
    if not 0 <= (score or 0) <= 1:
        raise InvalidInputError("points", f"give 0 to {most:g}.")
    word = Amendment(score=score, comment=str(form.get("comment", "")))
    await course.database.commit(course.writes.amend, secret, place, number, word)
    return _back(course, secret, place)


@router.post("/{handle}/students/{place}/deadline")
async def extend(
    secret: HeldSecret,
    place: Place,
    course: Course,
    deadline: Annotated[Deadline | None, Form()] = None,
) -> Response:
    """With none, the class's deadline holds again."""
    moment = int(deadline.timestamp()) if deadline else None
    await course.database.commit(course.writes.extend, secret, place, moment)
    return _back(course, secret, place)


@router.post("/{handle}/students/{place}/link")
async def replace_link(
    secret: HeldSecret,
    place: Place,
    course: Course,
    work: Annotated[Literal["keep", "reset"], Form()],
) -> Response:
    """A new private link, with the work so far or without it."""
    write = course.writes.replace_ticket if work == "keep" else course.writes.reset_claim
    await course.database.commit(write, secret, place)
    return _back(course, secret, place)


def _shared(course: Course, issued: Issued) -> dict[str, Any]:
    address = TEACHERS.address(course.request, issued.id)
    return {"root": root_of(course.request), "address": address, "issued": issued}


def _private(course: Course, secret: str, html: str) -> Response:
    return TEACHERS.keep(course.request, HTMLResponse(html), secret)


def _back(course: Course, secret: str, place: int | None = None) -> Response:
    below = "" if place is None else f"/students/{place}"
    return go_to(TEACHERS.address(course.request, secret) + below)


def _class_page(portfolios: list[Portfolio], shown: dict[str, Any]) -> str:
    scores = [score for each in portfolios if (score := each.score) is not None]
    return fill(
        template="teach/class.html",
        portfolios=portfolios,
        marked=len(scores),
        mean=fmean(scores) if scores else 0,
        mistakes=common_mistakes(portfolios),
        has_uploads=any(made.brief.file for each in portfolios for made in each.all_counted),
        **shown,
    )


def _work(portfolio: Portfolio, shown: dict[str, Any]) -> str:
    sheets = AnswerSheet.counted(portfolio)
    return fill(template="teach/student.html", portfolio=portfolio, sheets=sheets, **shown)


def _example(portfolios: list[Portfolio], key: tuple[int, str], shown: dict[str, Any]) -> str:
    for mistake in common_mistakes(portfolios):
        if (mistake.number, mistake.diagnosis.id) == key:
            # The plainest case: one that fits the grid, and shows no other mistake.
            owner, attempt = min(
                mistake.cases,
                key=lambda case: (not case[1].marked.cells, len(case[1].marked.grade.diagnoses)),
            )
            sheet = AnswerSheet(owner.posed(mistake.number).question(), attempt.marked.cells)
            grade = attempt.marked.grade
            return fill(template="teach/example.html", sheet=sheet, grade=grade, **shown)
    raise NotFoundError("Nobody's work shows that mistake any more.")
