"""Marks the zip of submissions that a teacher downloaded from Canvas or Moodle."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi import File as Upload

from ...assignments import queries
from ...assignments.marked_answer import MarkedAnswer, mark
from ...assignments.posing import Posed
from ...grading.answers.submissions import File, read_answer
from ...grading.contract import Grade
from ...grading.exercises.paper import same_student
from ...grading.platforms.archives import unpack, unwrapped
from ...grading.platforms.class_marks import Marked, answers_other_problems, misfits, with_fit
from ...grading.platforms.owners import Collection, collect
from ...grading.platforms.rosters import Roster, roster_of
from ...learning.errors import InvalidInputError
from ..rendering import render
from ..server.worker_pool import BRIEF
from ..work.coursework import BATCH, TEACHERS, Course, problem_number
from .class_pages import HeldSecret
from .setting import roster_in

router = APIRouter(prefix=TEACHERS.path + "/{handle}")

OTHER_PROBLEMS = (
    "These files seem to answer other problems, so nothing was stored. Check that the zip is this "
    "assignment's, and that you chose the right problem. If so, tick “Mark it anyway”."
)


@router.post("/upload")
async def upload(
    secret: HeldSecret,
    course: Course,
    answers: Annotated[bytes, Upload()],
    *,
    problem: Annotated[int, Form()] = 1,
    force: Annotated[bool, Form()] = False,
) -> Response:
    """Each readable file becomes its student's hand-in, and the others are listed."""
    issued, portfolios = await course.database.read(queries.whole_class, secret)
    number = problem_number(issued.homework, problem)
    content = await course.database.read(queries.roster_file, secret)
    enrolled = [each.student for each in portfolios]
    roster = await roster_in(course, content) if content else roster_of(enrolled)
    found = await course.work.run(BRIEF, _collected, answers, roster)
    files = {same_student(student): each for student, each in found.work.items() if each}
    owners = [each for each in portfolios if same_student(each.student.id) in files]
    await course.draw(owners, number)
    jobs = [(each.posed(number), files[same_student(each.student.id)]) for each in owners]
    results = []
    for first in range(0, len(jobs), BATCH):
        results += await course.work.run(BRIEF, _marked, jobs[first : first + BATCH], course.site)
    fits = {each.student.id: fit for each, (fit, _) in zip(owners, results, strict=True)}
    if answers_other_problems(fits) and not force:
        raise InvalidInputError(OTHER_PROBLEMS)
    work = [(each.place, kept) for each, (_, kept) in zip(owners, results, strict=True) if kept]
    for first in range(0, len(work), BATCH):
        batch = dict(work[first : first + BATCH])
        await course.database.commit(course.writes.upload, secret, number, batch)
    unread = [
        f"{who}: {each.grade.feedback}" for who, each in fits.items() if not each.grade.gradable
    ]
    shown = {
        "stored": len(work),
        "unread": unread,
        "misfits": misfits(fits),
        "strays": found.strays,
    }
    return render(course.request, "teach/uploaded.html", 200, **shown)


def _collected(content: bytes, roster: Roster) -> Collection:
    return collect(unwrapped(unpack(content)), roster)


def _marked(
    jobs: list[tuple[Posed, list[File]]], site: str
) -> list[tuple[Marked, MarkedAnswer | None]]:
    return [_mark_one(posed, files, site) for posed, files in jobs]


def _mark_one(posed: Posed, files: list[File], site: str) -> tuple[Marked, MarkedAnswer | None]:
    question = posed.question()
    try:
        answer = read_answer(files)
        kept = mark(answer, question, site)
    except InvalidInputError as error:
        return Marked(Grade(gradable=False, feedback=str(error))), None
    kept.file = files[0].path
    return with_fit(question, answer, kept.grade), kept
