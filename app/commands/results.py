"""The options that say where marks go and in what form, and the writing of them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from .hand_ins import ClassWork
from .terminal import option, refusals, write
lazy from ..grading.answers.submissions import read_json
lazy from ..grading.contract import Grade, Marking
lazy from ..grading.platforms import formats
lazy from ..grading.platforms.archives import file_name
lazy from ..grading.platforms.class_summary import summary
lazy from ..grading.platforms.gradebooks import Gradebook, feedback_zip
lazy from ..grading.platforms.rosters import Platform
lazy from ..learning.errors import InvalidInputError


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
LOCAL_PLAYGROUND = "http://127.0.0.1:8000"


def marks_option(text: str, *names: str, **more: Any) -> Any:
    """An option in the help's panel about the marks."""
    return option(text, *names, panel="The marks", **more)


def _results(text: str, *names: str, metavar: str) -> Any:
    return option(text, *names, panel="The results", metavar=metavar)


@dataclass(frozen=True)
class ResultOptions:
    """What is written, and how the work is marked."""

    form: Annotated[
        Format, _results(f"{', '.join(Format)}; by default the first.", "--format", metavar="NAME")
    ] = Format.text
    out: Annotated[
        Path | None, _results("A file; a folder for a class's results.json files.", metavar="PATH")
    ] = None
    feedback: Annotated[
        Path | None, _results("Also writes a zip of each student's feedback.", metavar="FILE")
    ] = None
    assignment: Annotated[
        str | None, _results("Canvas's column to fill, if there are several.", metavar="TITLE")
    ] = None
    points: Annotated[
        float | None,
        marks_option("For full marks; by default the export's, or 1.", metavar="NUMBER"),
    ] = None
    tolerance: Annotated[str, marks_option("""Such as '{"decimals": 2}'.""", metavar="JSON")] = "{}"
    reveal: Annotated[
        bool | None,
        marks_option(
            "The right values; by default withheld from gradescope and prairielearn.",
            "--reveal/--withhold",
        ),
    ] = None
    playground: Annotated[
        str, marks_option("Where links lead; by default to port 8000 here.", metavar="URL")
    ] = LOCAL_PLAYGROUND

    def marking(self, **more: object) -> Marking:
        """Where a student can hand in again, the right values would be an answer to copy."""
        with refusals("--tolerance"):
            allowed = read_json(self.tolerance)
        reveal = self.form not in AUTOGRADERS if self.reveal is None else self.reveal
        return Marking.model_validate({"tolerance": allowed, "reveal": reveal, **more})


class Results:
    """Where the marks will go. It is made first, so that a fault shows before any marking."""

    def __init__(self, options: ResultOptions, work: ClassWork) -> None:
        form, assignment, points = options.form, options.assignment, options.points
        if points is not None and not 0.001 <= points <= 1e6:
            raise InvalidInputError("--points", "give a number from 0.001 to 1,000,000.")
        if work.is_class and form in AUTOGRADERS and not options.out:
            raise InvalidInputError("--out", "name a folder for the students' results.json files.")
        if assignment and form != Format.canvas:
            raise InvalidInputError("--assignment goes with --format canvas.")
        self._options, self._work, self._points = options, work, points or 1.0
        if form in (Format.canvas, Format.moodle):
            platform = cast("Platform", form.value)
            self._gradebook = Gradebook(work.roster, platform, assignment=assignment, points=points)
            self._points = self._gradebook.points

    def write(self, grades: Mapping[str, Grade], misfits: Sequence[str] = ()) -> None:
        """The marks, the zip of feedback if one was asked for, and a class's summary."""
        form, out, work, points = self._options.form, self._options.out, self._work, self._points
        match form:
            case Format.gradescope | Format.prairielearn:
                for name, each in grades.items():
                    target = out / f"{file_name(name)}.json" if out and work.is_class else out
                    write(_json(getattr(formats, form)(each, points)), target)
            case Format.canvas | Format.moodle:
                write(self._gradebook.filled(grades), out)
            case Format.json:
                dumped = {name: each.model_dump() for name, each in grades.items()}
                write(_json(dumped if work.is_class else dumped.popitem()[1]), out)
            case Format.junit:
                write(formats.junit(grades, points), out)
            case Format.csv:  # without the mark, Excel misreads UTF-8
                write(("\ufeff" if out else "") + formats.gradebook(grades, points), out)
            case Format.text:
                write(formats.listing(grades, points), out)
        if self._options.feedback:
            write(feedback_zip(grades, work.files, points), self._options.feedback)
        if work.is_class:
            typer.echo(summary(grades, misfits=misfits, strays=work.strays), err=True)


def _json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"
