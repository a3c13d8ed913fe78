"""A student's pages. Each is reached only by the ticket that their browser holds."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from ...assignments import queries
from ...assignments.marked_answer import Cells
from ...assignments.portfolio import Portfolio
from ...grading.exercises import paper
from ...grading.platforms.rosters import Student
from ..rendering import fill, render, root_of
from ..server.keyring import go_to
from .answer_sheet import AnswerSheet, mark_cells, written
from .coursework import MARKING, STUDENTS, Course, problem_number
from .grid import posted_cells

router = APIRouter(prefix="/work")

DRAFT_SAVED = "Draft saved. It is not handed in yet."


async def _ticket(request: Request, handle: str) -> str:
    return STUDENTS.secret(request, handle)


HeldTicket = Annotated[str, Depends(_ticket)]
Typed = Annotated[Cells, Depends(posted_cells)]


@router.get("")
async def opener(request: Request) -> Response:
    """Where a private link leads."""
    return STUDENTS.opener(request)


@router.post("")
async def enter(request: Request, secret: Annotated[str, Form()], course: Course) -> Response:
    """Keep the link's ticket in this browser."""
    await course.open(secret)
    return STUDENTS.enter(request, secret)


@router.get("/join/{class_code}")
async def join_page(request: Request, class_code: str, course: Course) -> Response:
    """The class's one link. It shows nobody's name or work."""
    issued = await course.database.read(queries.joinable, class_code)
    held = await course.database.read(queries.tickets_in, issued.id, STUDENTS.secrets(request))
    own = held and STUDENTS.address(request, held[0])
    return render(request, "work/join.html", homework=issued.homework, own=own)


@router.post("/join/{class_code}")
async def join(
    request: Request,
    class_code: str,
    course: Course,
    student: Annotated[paper.Student, Form()],
    name: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    """Claim an id, once."""
    who = Student(student, " ".join(name.split()))
    return STUDENTS.enter(
        request, await course.database.commit(course.writes.claim, class_code, who)
    )


@router.get("/{handle}")
async def work_page(
    request: Request, ticket: HeldTicket, course: Course, problem: int = 1, receipt: str = ""
) -> Response:
    """One problem, with the draft or else the hand-in, and what feedback the terms allow."""
    portfolio = await course.open(ticket)
    number, address = problem_number(portfolio.homework, problem), STUDENTS.address(request, ticket)
    shown = {"address": address, "link": STUDENTS.link(course.site, ticket), "receipt": receipt}
    html = await course.work.run(MARKING, problem_page, root_of(request), portfolio, number, shown)
    return STUDENTS.keep(request, Response(html, media_type="text/html"), ticket)


@router.post("/{handle}/draft")
async def keep_draft(ticket: HeldTicket, course: Course, typed: Typed, problem: int) -> str:
    """What has been typed so far, for any browser with the link. Gives the words to show."""
    write = course.writes.keep_draft
    is_handed_in = await course.database.commit(write, ticket, problem - 1, written(typed))
    return "This is what you handed in." if is_handed_in else DRAFT_SAVED


@router.post("/{handle}/hand-in")
async def hand_in_sheet(
    request: Request, ticket: HeldTicket, course: Course, typed: Typed, problem: int
) -> Response:
    """Then show the receipt."""
    cells = written(typed)
    size = sum(map(len, cells.values()))
    portfolio = await course.hand_in(ticket, problem - 1, partial(mark_cells, cells), size)
    receipt = portfolio.attempts_at(problem - 1)[-1].receipt
    return go_to(f"{STUDENTS.address(request, ticket)}?problem={problem}&receipt={receipt}")


@router.post("/{handle}/leave")
async def leave(request: Request, ticket: HeldTicket) -> Response:
    """For a shared computer."""
    return STUDENTS.forget(request, go_to(f"{root_of(request)}/work"), ticket)


def problem_page(root: str, portfolio: Portfolio, number: int, shown: dict[str, str]) -> str:
    """With no `address` in `shown`, it is a teacher's preview."""
    question, is_open = portfolio.posed(number).question(), portfolio.attempts_left(number) > 0
    last = next(reversed(portfolio.attempts_at(number)), None)
    attempt = portfolio.counted(number) if portfolio.is_released else last
    handed_in = attempt.marked.cells if attempt else {}
    cells = (is_open and portfolio.drafts.get(number)) or handed_in
    grade = attempt and portfolio.shown(attempt)
    return fill(
        root,
        "work/problem.html",
        **shown,
        portfolio=portfolio,
        number=number,
        sheet=AnswerSheet(question, cells),
        is_open=is_open,
        is_changed=cells != handed_in,
        draft_saved=DRAFT_SAVED,
        attempt=attempt,
        grade=grade,
    )
