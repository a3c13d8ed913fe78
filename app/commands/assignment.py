"""The options that say which exercises a class has. Setting and marking must agree on them."""

import os
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from .hand_ins import open_file
from .terminal import option, refusals

if TYPE_CHECKING:
    from ..grading.answers.submissions import File
    from ..grading.exercises.paper import Assignment
    from ..grading.questions.question import Question
    from ..wording.notations import NotationName

SECRET = "PERCEPTRON_LAB_SECRET"
KINDS = "perceptron_trace, adaline_trace, separating_weights, line_or_proof or converging_rate"


def problem_option(text: str, metavar: str) -> Any:
    """An option in the help's panel about the problem."""
    return option(text, panel="The problem", metavar=metavar)


Kind = Annotated[str, problem_option(f"{KINDS}; by default the first.", "NAME")]
KindOrProblem = Annotated[str | None, problem_option(f"Or each student's own: {KINDS}.", "NAME")]
ProblemFile = Annotated[
    Path | None, problem_option("One problem for all: a /runs request, in JSON.", "FILE")
]
Conventions = Annotated[str, problem_option("""Conventions: '{"tie": "low"}'.""", "JSON")]
Order = Annotated[str, problem_option("listed (default), shuffled, or from 0: 2,0,1,3.", "ORDER")]
Book = Annotated[
    str, problem_option("The symbols, and the place of the bias: such as fausett.", "NAME")
]
SecretFile = Annotated[
    Path | None, problem_option(f"Holds the course's secret. Or set {SECRET}.", "FILE")
]


def read_questions(
    problem: Path | None,
    kind: str | None,
    learner: str,
    order: str,
    notation: str,
    secret_file: Path | None,
) -> Callable[[str], "Question"]:
    """Gives a student's question from their id: the class's one problem, or their own."""
    from ..learning.errors import InvalidInputError

    if (problem is None) == (kind is None):
        raise InvalidInputError("Give either --problem or --kind.")
    if problem is None:
        return partial(_own, read_assignment(kind, learner, order, notation, secret_file))
    if (learner, order) != ("{}", "listed"):
        raise InvalidInputError("--learner and --order go with --kind; a problem has its own.")
    book = _notation(notation)
    with refusals(problem):
        file = open_file(problem)
        _shared(file, book)
    return partial(_same_for_all, file, book)


def _own(assignment: "Assignment", student: str) -> "Question":
    from ..grading.exercises.paper import Paper

    return Paper(assignment, student).question


def _same_for_all(file: "File", notation: "NotationName", _: str) -> "Question":
    """Another process can be sent the file, but not the problem."""
    return _shared(file, notation)


@lru_cache(maxsize=1)
def _shared(file: "File", notation: "NotationName") -> "Question":
    """The file holds a `/runs` request, alone or as an exercise does, beside its kind."""
    from ..grading.answers.submissions import read_json
    from ..grading.contract import Asked
    from ..grading.problem import Problem
    from ..grading.questions.kinds import question_for

    value = read_json(file.text())
    fields = value if isinstance(value, dict) and "problem" in value else {"problem": value}
    asked = Asked.model_validate({"problem": fields["problem"], "kind": fields.get("kind")})
    return question_for(asked.kind, Problem(asked.problem, notation))


def read_assignment(
    kind: str | None, learner: str, order: str, notation: str, secret_file: Path | None
) -> "Assignment":
    """The exercises that these options set."""
    from ..grading.answers import submissions
    from ..grading.exercises.paper import Assignment
    from ..learning.errors import InvalidInputError

    if not (secret := read_secret(secret_file)):
        raise InvalidInputError(f"Set {SECRET} to the course's secret, or give --secret-file.")
    with refusals("--learner"):
        fields = {"kind": kind, "secret": secret, "learner": submissions.read_json(learner)}
    with refusals("--order"):
        indices = order if order.isalpha() else submissions.read_json(f"[{order.strip('[]')}]")
    return Assignment.model_validate(fields | {"order": indices, "notation": _notation(notation)})


def _notation(name: str) -> "NotationName":
    from ..learning.errors import InvalidInputError
    from ..wording.notations import NOTATIONS

    if name not in NOTATIONS:
        raise InvalidInputError("--notation", f"choose from {', '.join(NOTATIONS)}.")
    return name


def read_secret(secret_file: Path | None) -> str | None:
    """The secret is no option of its own: a command line is logged, and seen by other users."""
    with refusals(secret_file):
        return open_file(secret_file).text().strip() if secret_file else os.environ.get(SECRET)
