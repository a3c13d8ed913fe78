"""What Canvas and Moodle import: their own export with the marks in it, and a zip of feedback."""

import csv
import html
import io
import re

from ...exports.plain_text import inert
from ...learning.errors import InvalidInputError
from ...wording.numbers import listed
from ..answers.submissions import File
from ..contract import Grade
from .archives import file_name, pack
from .class_list import word
from .formats import Grades, mark_and_feedback, points_of
from .owners import CANVAS_NAME, MOODLE_NAME
from .rosters import Platform, Roster

EXPORTS = {"canvas": "Canvas's gradebook export", "moodle": "Moodle's grading worksheet"}
# A title and a number; but not a grading period's total, such as “Final Score (2027)”.
CANVAS_ASSIGNMENT = re.compile(
    r"(?!.*(?:Current|Final|Override) (?:Score|Points|Grade))"
    r"(.*) \((\d+)\)"
)
PLAIN = re.compile(r"-?[\d.,]*")  # a number, or Moodle's dash for no date
DECIMALS = 2  # as both systems show


class Gradebook:
    """One assignment in a roster that is a platform's export. It is checked before any marking.

    `assignment` is the title or number of a Canvas column, and `points` are by default the most
    that the export allows, or `otherwise` if it does not say.
    """

    def __init__(
        self,
        roster: Roster | None,
        platform: Platform,
        *,
        assignment: str | None = None,
        points: float | None = None,
        otherwise: float | None = None,
    ) -> None:
        if roster is None or roster.platform != platform:
            raise InvalidInputError(
                f"The roster must be {EXPORTS[platform]}, as it was downloaded."
            )
        self._roster, (header, rows) = roster, roster.table
        self._columns = {word(heading): index for index, heading in enumerate(header)}
        if platform == "canvas":
            self._marks = _canvas_column(header, assignment)
            most = [row.cells[self._marks] for row in rows if row.cells[0] == "Points Possible"]
            self._kept = [*range(self._columns["section"] + 1), self._marks]
        else:
            self._marks, top = self._columns["grade"], self._columns.get("maximumgrade")
            most = [] if top is None else [rows[0].cells[top]]
            self._kept = list(range(len(header)))
        self.points = _out_of(most, points, otherwise)

    def filled(self, grades: Grades) -> bytes:
        """The file to import. A student with no mark keeps what the export had, as does “EX”."""
        header, rows = self._roster.table
        by_line = {student.line: grades.get(student.id) for student in self._roster.students}
        lines = [header]
        for row in rows:
            cells, grade = list(row.cells), by_line.get(row.line)
            if grade and cells[self._marks] not in ("EX", "N/A"):
                self._fill(cells, grade)
            lines.append(cells)
        text = io.StringIO()
        csv.writer(text).writerows([_as_text(cells[at]) for at in self._kept] for cells in lines)
        return text.getvalue().encode()

    def _fill(self, cells: list[str], grade: Grade) -> None:
        comment = self._columns.get("feedbackcomments")
        if comment is not None and (grade.gradable or not (cells[self._marks] or cells[comment])):
            cells[comment] = html.escape(grade.feedback).replace("\n", "<br>")  # shown as HTML
        if grade.gradable:
            cells[self._marks] = f"{points_of(grade, self.points, DECIMALS):.10g}"


def feedback_zip(grades: Grades, work: dict[str, list[File]], points: float = 1) -> bytes:
    """A text for each student who handed in, under the name that their platform looks for."""
    return pack(
        {
            _feedback_path(student, files[0]): (
                "\ufeff" + inert(mark_and_feedback(grades[student], points))
            ).encode()
            for student, files in work.items()
            if files
        }
    )


def _feedback_path(student: str, file: File) -> str:
    if found := MOODLE_NAME.search(file.path):
        return f"{found[0]}/feedback.txt"
    if CANVAS_NAME.match(file.name):
        return file.name
    return f"{file_name(student)}.txt"


def canvas_assignments(header: list[str]) -> dict[int, re.Match[str]]:
    """The columns of an export that marks may go in, each with its title and its number."""
    columns = {index: CANVAS_ASSIGNMENT.fullmatch(cell) for index, cell in enumerate(header)}
    return {index: found for index, found in columns.items() if found}


def _canvas_column(header: list[str], wanted: str | None) -> int:
    known = canvas_assignments(header)
    chosen = [
        index
        for index, found in known.items()
        if wanted is None or word(wanted) in map(word, (found[0], found[1], found[2]))
    ]
    if len(chosen) == 1:
        return chosen[0]
    if not known:
        raise InvalidInputError("The export has no assignment; publish it, and export again.")
    choices = listed([f"“{found[0]}”" for found in known.values()], most=30)
    raise InvalidInputError("assignment", f"name one of {choices}.")


def _out_of(most: list[str], points: float | None, otherwise: float | None) -> float:
    """`most` holds the export's cell, if it has one. Its last point or comma is the decimal one."""
    cell = re.sub(r"[.,\s](?=.*[.,])", "", "".join(most[:1])).replace(",", ".")
    limit = float(cell) if re.fullmatch(r"\d+(\.\d+)?", cell) else 0
    if points and limit and points > limit:
        raise InvalidInputError("points", f"the export allows {limit:g} at most.")
    if not (full := points or limit or otherwise):
        raise InvalidInputError("points", "the export does not say what full marks are; give them.")
    return full


def _as_text(cell: str) -> str:
    return cell if PLAIN.fullmatch(cell) else inert(cell)
