"""perceptron-lab grade."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated
lazy from concurrent.futures import ProcessPoolExecutor
lazy from multiprocessing import get_context

import typer

from .assignment import ONE_SOURCE, ProblemOptions
from .hand_ins import ClassOptions
from .option_groups import grouped
from .results import ResultOptions, Results, marks_option
from .terminal import refusals, tracked
lazy from ..grading.answers.submissions import File
lazy from ..grading.platforms.class_marks import (
    Marked,
    answers_other_problems,
    mark_student,
    misfits,
)
lazy from ..learning.errors import InvalidInputError

cli = typer.Typer()

BATCH = 25  # students, for one process at a time
FEWEST_FOR_A_POOL = 100  # students; for fewer, starting the processes takes longer than it saves


@cli.command()
@grouped
def grade(
    answers: Annotated[
        Path, typer.Argument(exists=True, help="A table or JSON file; or a class's folder or zip.")
    ],
    *,
    asked: ProblemOptions,
    students: ClassOptions,
    results: ResultOptions,
    require_table: Annotated[
        bool, marks_option("For a trace, refuse final weights alone, as by default.")
    ] = True,
    force: Annotated[
        bool, marks_option("Mark a class that seems to answer other problems.", "--force")
    ] = False,
) -> None:
    """Mark one answer or a whole class, and name the mistakes."""
    with refusals():
        if not (asked.kind or asked.problem):
            raise InvalidInputError(ONE_SOURCE)
        question_of, marking = asked.questions(), results.marking(require_table=require_table)
        work = students.open_work(answers)
        report = Results(results, work)
        mark = partial(mark_student, question_of, marking, results.playground)
        marked = _mark_all(mark, work.files)
        if answers_other_problems(marked) and not force:
            roster = work.roster
            ids = f"the roster's {roster.column or 'lines'}" if roster else "the files' names"
            suspects = (
                f"the ids (here {ids}), the secret, --kind, --learner and --order are those"
                if asked.kind
                else "--problem is that"
            )
            raise InvalidInputError(
                "This class seems to have answered other problems, so nothing was written. "
                f"Check that {suspects} of the worksheets. If so, add --force."
            )
        report.write({name: each.grade for name, each in marked.items()}, misfits(marked))


def _mark_all(
    mark: Callable[[str, list[File]], Marked], work: dict[str, list[File]]
) -> dict[str, Marked]:
    """A large class is spread over the computer's cores."""
    if len(work) < FEWEST_FOR_A_POOL:
        return {name: mark(name, work[name]) for name in tracked(list(work), "Marking")}
    # A fork imports nothing again, and is safe on Linux, since no thread of ours has started yet.
    context = get_context("fork" if sys.platform == "linux" else None)
    with ProcessPoolExecutor(mp_context=context) as pool:
        marks = pool.map(mark, work, work.values(), chunksize=BATCH)
        return {name: next(marks) for name in tracked(list(work), "Marking")}
