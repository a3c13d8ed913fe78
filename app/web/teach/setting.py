"""The form that sets homework, and its preview."""

import time
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.datastructures import FormData

from ... import costs
from ...assignments.homework import Homework, SetProblem, Terms
from ...assignments.portfolio import Issued, Portfolio
from ...assignments.posing import SAMPLE, in_problem, pose
from ...grading.answers.submissions import LARGEST_FILE, TOO_LARGE, File
from ...grading.contract import Kind
from ...grading.platforms.rosters import Roster, Student, read_roster
from ...learning.errors import InvalidInputError
from ...wording import typed
from ..dependencies import Sessions
from ..playground.books import CONVENTIONS
from ..practice.menus import KINDS, exercise_fields
from ..practice.own_problems import run_of, setup_at
from ..rendering import render, root_of
from ..server.worker_pool import IN_THREAD
from ..work.coursework import TEACHERS, Course
from ..work.student_pages import problem_page

router = APIRouter(prefix="/teach")


class OwnKind(NamedTuple):
    """What can be asked about a playground's set-up."""

    kind: Kind | None
    label: str


OWN = {
    "own_trace": OwnKind(None, "Trace my own run"),
    "own_line_or_proof": OwnKind(
        "line_or_proof", "Separate my own points, or prove that no line does"
    ),
    "own_converging_rate": OwnKind("converging_rate", "Choose a rate for my own Adaline"),
}
PROBLEM_FIELDS = ("kind", "points", "link", "learner", "epochs")


@router.get("/new")
async def setting_page(request: Request, playground: str = "") -> Response:
    """With a playground's address, the first problem is that one."""
    shown = {"generated": KINDS, "own": OWN, "conventions": CONVENTIONS}
    return render(request, "teach/setting.html", 200, playground=playground, **shown)


@router.post("/new")
async def set_homework(request: Request, course: Course, store: Sessions) -> Response:
    """Store it, and go to its page."""
    form = await request.form()
    roster = await posted_roster(form, course)
    is_shared = form.get("hand_out") == "class_link"
    if not (roster or is_shared):
        raise InvalidInputError("Private links need a roster: choose its file, or type the ids.")
    students = (await roster_in(course, roster)).students if roster else []
    homework = await _homework(form, course, store, class_link=is_shared, is_open=not roster)
    return TEACHERS.enter(request, await course.create(homework, students, roster or None))


@router.post("/preview")
async def preview(request: Request, course: Course, store: Sessions) -> Response:
    """One problem of the form, as a student would get it. Nothing is stored."""
    form = await request.form()
    homework = await course.workable(await _homework(form, course, store, title="Preview"))
    number = min(_whole("preview", form.get("preview", "0")), len(homework.problems) - 1)
    return HTMLResponse(
        await course.work.run(IN_THREAD, _sample, root_of(request), homework, number)
    )


def label_of(given: SetProblem) -> str:
    """A problem, as the form named it."""
    own = {each.kind: each.label for each in OWN.values()}
    return KINDS[given.kind] if given.kind and not given.problem else own[given.kind]


async def posted_roster(form: FormData, course: Course) -> bytes:
    """The file, or else the ids that were typed. As text it is quick to read again."""
    file = form.get("roster", "")
    content = b"" if isinstance(file, str) else await file.read()
    if not (content := content or str(form.get("students", "")).strip().encode()):
        return b""
    if len(content) > LARGEST_FILE:
        raise InvalidInputError(TOO_LARGE)
    return (await course.work.run(costs.of_table(content), File("roster", content).text)).encode()


async def roster_in(course: Course, roster: bytes) -> Roster:
    """A roster's file, read in the pool."""
    return await course.work.run(costs.of_table(roster), read_roster, roster)


def posted_terms(form: FormData, title: str = "") -> Terms:
    """The fields of teach/terms.html."""
    given = {name: text for name in ("deadline", "feedback") if (text := form.get(name))}
    attempts = _whole("attempts", form.get("attempts", ""))
    return Terms.model_validate(given | {"title": form.get("title") or title, "attempts": attempts})


async def _homework(
    form: FormData, course: Course, store: Sessions, title: str = "", **more: bool
) -> Homework:
    problems, rows = [], zip(*(form.getlist(name) for name in PROBLEM_FIELDS), strict=False)
    for number, row in enumerate(rows, 1):
        typed_in = dict(zip(PROBLEM_FIELDS, map(str, row), strict=True))
        with in_problem(number):
            problems.append(await _problem(typed_in, str(form.get("book")), course, store))
    return Homework.model_validate(
        {**dict(posted_terms(form, title)), "problems": problems, **more}
    )


async def _problem(row: dict[str, str], book: str, course: Course, store: Sessions) -> SetProblem:
    kind, points = row["kind"], typed.number("points", row["points"])
    if kind not in OWN:
        return SetProblem(points=points, **exercise_fields(kind, book))
    setup = await setup_at(row["link"], store, course.work)
    epochs = 0 if OWN[kind].kind else max(_whole("epochs", row["epochs"]), 1)
    run = run_of(setup, _whole("learner", row["learner"]), epochs)
    return SetProblem(kind=OWN[kind].kind, problem=run, notation=setup.notation, points=points)


def _whole(name: str, text: object) -> int:
    number = typed.number(name, str(text))
    if number < 0 or not number.is_integer():
        raise InvalidInputError(name, "give a whole number.")
    return int(number)


def _sample(root: str, homework: Homework, number: int) -> str:
    now = int(time.time())
    issued, student = Issued("", "", SAMPLE, homework, now, None), Student("A student")
    portfolio = Portfolio(issued, now, 0, "", student, is_claimed=True, extension=None)
    posed = pose(homework.problems[number], SAMPLE, str(now))
    portfolio.stored_problems[number] = posed.model_dump_json()
    return problem_page(root, portfolio, number, {"address": "", "link": "", "receipt": ""})
