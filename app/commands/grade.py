"""perceptron-lab exercise, worksheets and grade."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from ..grading.exercises import Assignment
    from ..grading.records import Grade

SECRET = "PERCEPTRON_LAB_SECRET"

cli = typer.Typer()


class Format(StrEnum):
    """What `grade` writes."""

    text = "text"
    json = "json"
    gradescope = "gradescope"
    prairielearn = "prairielearn"
    junit = "junit"
    csv = "csv"


KINDS = "perceptron_trace, adaline_trace or separating_weights"
Kind = Annotated[str, typer.Option(help=f"{KINDS}.")]
Conventions = Annotated[str, typer.Option(help="""Conventions as JSON: '{"tie": "low"}'.""")]
Order = Annotated[str, typer.Option(help="listed, shuffled, or indices such as 2,0,1,3.")]
SecretFile = Annotated[
    Path | None, typer.Option(help=f"Holds the course's secret. Or set {SECRET}.")
]


@cli.command()
def exercise(
    student: str,
    kind: Kind = "perceptron_trace",
    learner: Conventions = "{}",
    order: Order = "listed",
    secret_file: SecretFile = None,
) -> None:
    """Print one student's problem, statement and key as JSON."""
    from ..grading.exercises import Paper

    with _refusals():
        paper = Paper(_assignment(kind, learner, order, secret_file), student)
        _write(paper.exercise().model_dump_json(indent=2) + "\n", None)


@cli.command()
def worksheets(
    roster: Annotated[Path, typer.Argument(help="One id on each line, or a CSV file.")],
    out: Annotated[Path, typer.Option(help="The folder for worksheets.html and keys.html.")],
    kind: Kind = "perceptron_trace",
    learner: Conventions = "{}",
    order: Order = "listed",
    secret_file: SecretFile = None,
    column: Annotated[str | None, typer.Option(help="The roster's column of ids.")] = None,
    title: str = "Perceptron Lab",
) -> None:
    """Write printable worksheets and answer keys, a page for each student."""
    from ..grading.exercises import Paper
    from ..grading.files import read_roster
    from ..web.grading.worksheets import printable

    with _refusals():
        assignment = _assignment(kind, learner, order, secret_file)
        with _refusals(roster):
            students = read_roster(roster, column)
        papers = [Paper(assignment, student) for student in _tracked(students, "Setting")]
        _write(printable(papers, title, with_keys=False), out / "worksheets.html")
        _write(printable(papers, title, with_keys=True), out / "keys.html")
    typer.echo(f"Wrote worksheets.html and keys.html in {out}, for {len(papers):,}.", err=True)


@cli.command()
def grade(
    answers: Annotated[
        Path,
        typer.Argument(exists=True, help="A CSV or JSON file, or a folder of them named by id."),
    ],
    *,
    problem: Annotated[
        Path | None, typer.Option(help="One problem for all: a /runs request, in JSON.")
    ] = None,
    kind: Annotated[str | None, typer.Option(help=f"Or each student's own: {KINDS}.")] = None,
    learner: Conventions = "{}",
    order: Order = "listed",
    secret_file: SecretFile = None,
    student: Annotated[
        str | None, typer.Option(help="Whose work this is, if its name does not say.")
    ] = None,
    form: Annotated[Format, typer.Option("--format")] = Format.text,
    out: Annotated[
        Path | None, typer.Option(help="A file; a folder for a class's results.json files.")
    ] = None,
    points: Annotated[float, typer.Option(min=0.001, max=1e6, help="For full marks.")] = 1,
    tolerance: Annotated[str, typer.Option(help="""As JSON: '{"decimals": 2}'.""")] = "{}",
    reveal: Annotated[bool, typer.Option("--reveal/--withhold", help="The right values.")] = True,
    require_table: Annotated[bool, typer.Option(help="Refuse final weights alone.")] = False,
    playground: Annotated[
        str, typer.Option(help="Where the links that replay an error lead.")
    ] = "http://127.0.0.1:8000",
) -> None:
    """Mark one answer or a folder of them, and name the mistakes."""
    from ..grading import files, platforms
    from ..grading.exercises import Paper
    from ..grading.grader import Grader, ungradable
    from ..grading.records import Marking
    from ..learning.errors import InvalidInputError

    with _refusals():
        is_class = answers.is_dir() and student is None
        if (problem is None) == (kind is None):
            raise InvalidInputError("Give either --problem or --kind.")
        if problem and (learner, order) != ("{}", "listed"):
            raise InvalidInputError("--learner and --order go with --kind; a problem has its own.")
        if isnan(points):
            raise InvalidInputError("--points: give a number.")
        if is_class and form in (Format.gradescope, Format.prairielearn) and not out:
            raise InvalidInputError("--out: name a folder for the students' results.json files.")
        with _refusals("--tolerance"):
            choices = {"tolerance": files.read_json(tolerance), "require_table": require_table}
        marking = Marking.model_validate(choices | {"reveal": reveal})
        if problem:
            with _refusals(problem):
                shared = files.read_problem(problem)
        else:
            assignment = _assignment(kind, learner, order, secret_file)
        work = {student or answers.stem: files.files_in(answers)}
        if is_class and not (work := files.submissions(answers)):
            raise InvalidInputError(f"{answers} holds no answers.")

        grades = {}
        for name in _tracked(list(work), "Marking"):
            grader = Grader(
                shared if problem else Paper(assignment, name).problem, marking, playground
            )
            try:
                grades[name] = grader.grade(files.read_answer(work[name]))
            except InvalidInputError as error:
                grades[name] = ungradable(error)
        _report(grades, form, out, points, is_class=is_class)
    if is_class:
        typer.echo(platforms.summary(grades), err=True)


def _report(
    grades: dict[str, "Grade"], form: Format, out: Path | None, points: float, *, is_class: bool
) -> None:
    from ..grading import platforms

    match form:
        case Format.gradescope | Format.prairielearn:
            for name, each in grades.items():
                target = out / f"{name}.json" if out and is_class else out
                _write(_json(getattr(platforms, form)(each, points)), target)
        case Format.json:
            dumped = {name: each.model_dump() for name, each in grades.items()}
            _write(_json(dumped if is_class else dumped.popitem()[1]), out)
        case Format.junit:
            _write(platforms.junit(grades, points), out)
        case Format.csv:  # without the mark, Excel misreads UTF-8
            _write(("\ufeff" if out else "") + platforms.gradebook(grades, points), out)
        case Format.text:
            _write(platforms.listing(grades, points), out)


def _assignment(
    kind: str | None, learner: str, order: str, secret_file: Path | None
) -> "Assignment":
    """The secret is no option of its own: a command line is logged, and seen by other users."""
    from ..grading import files
    from ..grading.exercises import Assignment
    from ..learning.errors import InvalidInputError

    with _refusals(secret_file):
        secret = files.read_text(secret_file).strip() if secret_file else os.environ.get(SECRET)
    if not secret:
        raise InvalidInputError(f"Set {SECRET} to the course's secret, or give --secret-file.")
    with _refusals("--learner"):
        fields = {"kind": kind, "secret": secret, "learner": files.read_json(learner)}
    with _refusals("--order"):
        indices = order if order.isalpha() else files.read_json(f"[{order.strip('[]')}]")
    return Assignment.model_validate(fields | {"order": indices})


@contextmanager
def _refusals(source: object = None) -> Iterator[None]:
    """Bad input ends the command with its cause, not a traceback."""
    from pydantic import ValidationError

    from ..learning.errors import InvalidInputError, explain

    try:
        yield
    except (InvalidInputError, ValidationError, OSError) as error:
        cause = explain(error.errors()) if isinstance(error, ValidationError) else error
        typer.echo(f"{source}: {cause}" if source else str(cause), err=True)
        raise typer.Exit(2) from None


def _tracked(students: list[str], doing: str) -> Iterator[str]:
    """A progress bar, where there is a terminal to show it and a class to wait for."""
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    is_off = len(students) < 2 or not console.is_terminal
    yield from track(students, doing, console=console, transient=True, disable=is_off)


def _json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"


def _write(text: str, path: Path | None) -> None:
    content = text.encode(errors="replace")
    if path is None:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
