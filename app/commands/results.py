"""The options that say where marks go and in what form, and the writing of them."""

import json
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

from .terminal import option, refusals, write

if TYPE_CHECKING:
    from ..grading.answers.submissions import File
    from ..grading.contract import Grade, Marking
    from ..grading.platforms.rosters import Platform, Roster


class Format(StrEnum):
    """What is written."""

    text = "text"
    json = "json"
    csv = "csv"
    canvas = "canvas"
    moodle = "moodle"
    gradescope = "gradescope"
    prairielearn = "prairielearn"
    junit = "junit"


AUTOGRADERS = (Format.gradescope, Format.prairielearn)  # these allow another attempt


def marks_option(text: str, *names: str, **more: Any) -> Any:
    """An option in the help's panel about the marks."""
    return option(text, *names, panel="The marks", **more)


def _results(text: str, *names: str, metavar: str) -> Any:
    return option(text, *names, panel="The results", metavar=metavar)


Form = Annotated[
    Format, _results(f"{', '.join(Format)}; by default the first.", "--format", metavar="NAME")
]
Out = Annotated[
    Path | None, _results("A file; a folder for a class's results.json files.", metavar="PATH")
]
FeedbackZip = Annotated[
    Path | None, _results("Also writes a zip of each student's feedback.", metavar="FILE")
]
CanvasColumn = Annotated[
    str | None, _results("Canvas's column to fill, if there are several.", metavar="TITLE")
]
Points = Annotated[
    float | None, marks_option("For full marks; by default the export's, or 1.", metavar="NUMBER")
]
Allowance = Annotated[str, marks_option("""Such as '{"decimals": 2}'.""", metavar="JSON")]
Reveal = Annotated[
    bool | None,
    marks_option(
        "The right values; by default withheld from gradescope and prairielearn.",
        "--reveal/--withhold",
    ),
]
Playground = Annotated[
    str, marks_option("Where links lead; by default to port 8000 here.", metavar="URL")
]
LOCAL_PLAYGROUND = "http://127.0.0.1:8000"


def read_marking(form: Format, tolerance: str, reveal: bool | None, **more: object) -> "Marking":
    """Where a student can hand in again, the right values would be an answer to copy."""
    from ..grading.answers.submissions import read_json
    from ..grading.contract import Marking

    with refusals("--tolerance"):
        allowed = read_json(tolerance)
    reveal = form not in AUTOGRADERS if reveal is None else reveal
    return Marking.model_validate({"tolerance": allowed, "reveal": reveal, **more})


class Results:
    """Where the marks will go. It is made first, so that a fault shows before any marking."""

    def __init__(
        self,
        form: Format,
        out: Path | None,
        feedback: Path | None,
        *,
        roster: "Roster | None",
        assignment: str | None,
        points: float | None,
        is_class: bool,
    ) -> None:
        from ..grading.platforms.gradebooks import Gradebook
        from ..learning.errors import InvalidInputError

        if points is not None and not 0.001 <= points <= 1e6:
            raise InvalidInputError("--points", "give a number from 0.001 to 1,000,000.")
        if is_class and form in AUTOGRADERS and not out:
            raise InvalidInputError("--out", "name a folder for the students' results.json files.")
        if assignment and form != Format.canvas:
            raise InvalidInputError("--assignment goes with --format canvas.")
        self._form, self._out, self._feedback, self._is_class = form, out, feedback, is_class
        self._points = points or 1.0
        if form in (Format.canvas, Format.moodle):
            platform = cast("Platform", form.value)
            self._gradebook = Gradebook(roster, platform, assignment=assignment, points=points)
            self._points = self._gradebook.points

    def write(self, grades: Mapping[str, "Grade"], work: dict[str, list["File"]]) -> None:
        """The marks, and the zip of feedback if one was asked for."""
        from ..grading.platforms import formats
        from ..grading.platforms.archives import file_name
        from ..grading.platforms.gradebooks import feedback_zip

        out, points = self._out, self._points
        match self._form:
            case Format.gradescope | Format.prairielearn:
                for name, each in grades.items():
                    target = out / f"{file_name(name)}.json" if out and self._is_class else out
                    write(_json(getattr(formats, self._form)(each, points)), target)
            case Format.canvas | Format.moodle:
                write(self._gradebook.filled(grades), out)
            case Format.json:
                dumped = {name: each.model_dump() for name, each in grades.items()}
                write(_json(dumped if self._is_class else dumped.popitem()[1]), out)
            case Format.junit:
                write(formats.junit(grades, points), out)
            case Format.csv:  # without the mark, Excel misreads UTF-8
                write(("\ufeff" if out else "") + formats.gradebook(grades, points), out)
            case Format.text:
                write(formats.listing(grades, points), out)
        if self._feedback:
            write(feedback_zip(grades, work, points), self._feedback)


def _json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"
