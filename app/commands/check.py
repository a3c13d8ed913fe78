"""perceptron-lab check."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from .assignment import Conventions, SecretFile, read_secret
from .hand_ins import ClassOptions
from .option_groups import grouped
from .results import ResultOptions, Results
from .terminal import option, refusals, tracked
lazy from ..grading.answers.submissions import read_json
lazy from ..grading.programs.checker import Checker
lazy from ..grading.programs.processes import check_files
lazy from ..learning.learner import Learner
lazy from ..wording.numbers import counted

cli = typer.Typer()

PANEL = "Running the code"


@cli.command()
@grouped
def check(
    programs: Annotated[
        Path, typer.Argument(exists=True, help="A .py or .ipynb file; or a class's folder or zip.")
    ],
    *,
    learner: Conventions = "{}",
    secret_file: SecretFile = None,
    name: Annotated[
        str | None, option("The function or class to check.", "--name", panel=PANEL, metavar="NAME")
    ] = None,
    arrays: Annotated[bool, option("What programs get.", "--arrays/--lists", panel=PANEL)] = True,
    seconds: Annotated[
        float, option("For each problem; by default 3.", panel=PANEL, metavar="NUMBER")
    ] = 3,
    memory: Annotated[
        int, option("For each student; by default 1000.", panel=PANEL, metavar="MB", min=50)
    ] = 1000,
    yes: Annotated[bool, option("Run it without asking.", "--yes", panel=PANEL)] = False,
    students: ClassOptions,
    results: ResultOptions,
) -> None:
    """Run students' own programs on this computer, mark them, and name the bugs."""
    with refusals():
        with refusals("--learner"):
            settings = Learner.model_validate(read_json(learner)).model_dump(exclude_unset=True)
        settings |= results.marking().model_dump(exclude_unset=True)
        secret = read_secret(secret_file) or "check"
        checker = Checker(secret, results.playground, arrays=arrays, seconds=seconds, **settings)
        work = students.open_work(programs)
        report = Results(results, work)
        whose = counted(sum(map(bool, work.files.values())), "student")
        typer.echo(
            f"This runs code from {whose} on this computer, where it can reach your files and "
            "the network. If you do not trust it, run this in a container.",
            err=True,
        )
        if not yes:
            typer.confirm("Run it?", abort=True, err=True)
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            reports = {
                each: pool.submit(check_files, checker, files, name, memory)
                for each, files in work.files.items()
            }
            grades = {each: reports[each].result() for each in tracked(list(reports), "Checking")}
        finally:  # after Ctrl+C, start no more
            pool.shutdown(cancel_futures=True)
        report.write(grades)
