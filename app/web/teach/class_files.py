"""What a teacher downloads: links, sheets, the gradebook, feedback and the whole record."""

import csv
import io
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from ...assignments import queries
from ...assignments.class_results import overall
from ...assignments.portfolio import Issued, Portfolio
from ...exports.plain_text import inert
from ...grading.answers.submissions import File
from ...grading.contract import Grade
from ...grading.exercises.paper import same_student
from ...grading.platforms import formats
from ...grading.platforms.archives import file_name, pack
from ...grading.platforms.gradebooks import Gradebook, feedback_zip
from ...grading.platforms.rosters import Roster
from ..api.assignments import PRIVATE, export_assignment
from ..practice.printing import for_printing, paper_style
from ..rendering import fill
from ..work.answer_sheet import AnswerSheet
from ..work.coursework import STUDENTS, TEACHERS, Course, listing, problem_number
from .class_pages import HeldSecret
from .setting import roster_in

router = APIRouter(prefix=TEACHERS.path + "/{handle}")

PRINTING = 0.01  # seconds, for one problem of one student
EXCEL_MARK = "\ufeff"  # without it, Excel misreads UTF-8
SELF_CONTAINED = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@router.get("/links.csv")
async def links(secret: HeldSecret, course: Course) -> Response:
    """For a mail merge."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", "name", "email", "link"])
    for each in portfolios:
        who = each.student
        email = next((name for name in (who.id, *who.aliases) if "@" in name), "")
        link = STUDENTS.link(course.site, each.ticket)
        writer.writerow([*map(inert, (who.id, who.name, email)), link])
    return _file(issued, "links.csv", (EXCEL_MARK + text.getvalue()).encode(), "text/csv")


@router.get("/sheets")
async def sheets(secret: HeldSecret, course: Course, problem: int = 1) -> Response:
    """One problem on paper for each student, with the QR code of their link."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    number = problem_number(issued.homework, problem)
    await course.draw(portfolios, number)
    cost = PRINTING * len(portfolios)
    html = await course.work.run(cost, _sheets, issued, portfolios, number, course.site)
    return HTMLResponse(html, headers=PRIVATE | {"Content-Security-Policy": SELF_CONTAINED})


@router.get("/gradebook.csv")
async def gradebook(secret: HeldSecret, course: Course, column: str | None = None) -> Response:
    """The roster's own file with the marks in it, if it is Canvas's or Moodle's; else a table."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    content = await course.database.read(queries.roster_file, secret)
    roster = await roster_in(course, content) if content else None
    filled = await course.work.run(listing(portfolios), _filled, issued, portfolios, roster, column)
    return _file(issued, "gradebook.csv", filled, "text/csv")


@router.get("/feedback.zip")
async def feedback(secret: HeldSecret, course: Course) -> Response:
    """A page for each student who has a mark."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    marked = [each for each in portfolios if each.attempts or each.amendments]
    cost = PRINTING * len(marked) * len(issued.homework.problems)
    pages = await course.work.run(cost, _feedback_pages, marked)
    return _file(issued, "feedback.zip", pages, "application/zip")


@router.get("/returns.zip")
async def returns(secret: HeldSecret, course: Course) -> Response:
    """Feedback under the names of the uploaded files, which Canvas and Moodle take back."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    texts = await course.work.run(listing(portfolios), _returns, issued, portfolios)
    return _file(issued, "returns.zip", texts, "application/zip")


@router.get("/record.json")
async def record(secret: HeldSecret, course: Course) -> Response:
    """All of the assignment."""
    issued = await course.database.read(queries.issued_by, "id", secret)
    whole = await export_assignment(secret, course)
    return _file(issued, "record.json", bytes(whole.body), "application/json")


def _file(issued: Issued, ending: str, content: bytes, kind: str) -> Response:
    words = "".join(each if each.isalnum() else " " for each in issued.homework.title[:60]).split()
    saved_as = f"attachment; filename*=utf-8''{quote('-'.join([*words, ending]))}"
    return Response(content, headers=PRIVATE | {"Content-Disposition": saved_as}, media_type=kind)


def _sheets(issued: Issued, portfolios: list[Portfolio], number: int, site: str) -> str:
    homework = issued.homework
    title = homework.title + (f", problem {number + 1}" if len(homework.problems) > 1 else "")
    papers = [(each.student, each.posed(number).question()) for each in portfolios]
    links = {each.student.id: STUDENTS.link(site, each.ticket) for each in portfolios}
    return for_printing(papers, title, with_keys=False, links=links)


def _grades(portfolios: list[Portfolio]) -> dict[str, Grade]:
    return {each.student.id: overall(each) for each in portfolios}


def _filled(
    issued: Issued, portfolios: list[Portfolio], roster: Roster | None, column: str | None
) -> bytes:
    grades, points = _grades(portfolios), issued.homework.points
    if not (roster and roster.platform):
        return (EXCEL_MARK + formats.gradebook(grades, points)).encode()
    known = {same_student(student): grade for student, grade in grades.items()}
    book = Gradebook(roster, roster.platform, assignment=column, otherwise=points)
    return book.filled({each.id: known[same_student(each.id)] for each in roster.students})


def _feedback_pages(portfolios: list[Portfolio]) -> bytes:
    style = paper_style()
    return pack(
        {
            f"{file_name(each.student.id)}.html": fill(
                "",
                "teach/feedback.html",
                portfolio=each,
                sheets=AnswerSheet.counted(each),
                style=style,
            ).encode()
            for each in portfolios
        }
    )


def _returns(issued: Issued, portfolios: list[Portfolio]) -> bytes:
    work = {
        each.student.id: [File(path) for made in each.all_counted if (path := made.brief.file)]
        for each in portfolios
    }
    return feedback_zip(_grades(portfolios), work, issued.homework.points)
