"""perceptron-lab exercise and worksheets."""

from pathlib import Path
from typing import Annotated

import typer

from .assignment import ExerciseOptions, ProblemOptions
from .hand_ins import Column, open_roster
from .option_groups import grouped
from .terminal import option, refusals, tracked, write
lazy from ..exports.plain_text import printable
lazy from ..grading.exercises.paper import Paper
lazy from ..grading.platforms.archives import file_name
lazy from ..web.practice.printing import for_printing
lazy from ..wording.numbers import counted

cli = typer.Typer()


@cli.command()
@grouped
def exercise(
    student: Annotated[str, typer.Argument(help="Any id.")], asked: ExerciseOptions
) -> None:
    """Print one student's problem, statement and key as JSON. By default, a perceptron_trace."""
    with refusals():
        paper = Paper(asked.assignment(), student)
        write(paper.exercise().model_dump_json(indent=2) + "\n")


@cli.command()
@grouped
def worksheets(
    roster: Annotated[
        Path, typer.Argument(help="A list of ids, a table, or the export of Canvas or Moodle.")
    ],
    out: Annotated[
        Path, option("Gets worksheets.html, keys.html and students/.", metavar="FOLDER")
    ],
    asked: ProblemOptions,
    column: Column = None,
    title: Annotated[str, option("The heading of each page.", metavar="TEXT")] = "Perceptron Lab",
) -> None:
    """Write printable worksheets and answer keys. The kind is perceptron_trace by default."""
    with refusals():
        question_of, listed = asked.questions(), open_roster(roster, column)
        sheets = [(each, question_of(each.id)) for each in tracked(listed.students, "Setting")]
        write(for_printing(sheets, title, with_keys=False), out / "worksheets.html")
        write(for_printing(sheets, title, with_keys=True), out / "keys.html")
        for student, question in sheets:
            page = for_printing([(student, question)], title, with_keys=False)
            write(page, out / "students" / f"{file_name(student.id)}.html")
    ids = f", whose ids are in the column “{listed.column}”" if listed.column else ""
    said = f"Wrote worksheets and keys in {out}, for {counted(len(sheets), 'student')}{ids}."
    typer.echo(printable(said), err=True)
