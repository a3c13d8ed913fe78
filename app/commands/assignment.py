"""The options that say which exercises a class has. Setting and marking must agree on them."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any

from .hand_ins import open_file
from .terminal import option, refusals
lazy from ..grading.answers.submissions import File, read_json
lazy from ..grading.contract import Asked
lazy from ..grading.exercises.paper import Assignment, Paper
lazy from ..grading.problem import Problem
lazy from ..grading.questions.kinds import question_for
lazy from ..grading.questions.question import Question
lazy from ..learning.errors import InvalidInputError
lazy from ..wording.notations import NOTATIONS, NotationName

SECRET = "PERCEPTRON_LAB_SECRET"
KINDS = "perceptron_trace, adaline_trace, separating_weights, line_or_proof or converging_rate"
ONE_SOURCE = "Give either --problem or --kind."


def _problem(text: str, metavar: str) -> Any:
    return option(text, panel="The problem", metavar=metavar)


Conventions = Annotated[str, _problem("""Conventions: '{"tie": "low"}'.""", "JSON")]
SecretFile = Annotated[
    Path | None, _problem(f"Holds the course's secret. Or set {SECRET}.", "FILE")
]


@dataclass(frozen=True)
class ExerciseOptions:
    """A problem of their own for each student."""

    kind: Annotated[str | None, _problem(f"Each student's own: {KINDS}.", "NAME")] = None
    learner: Conventions = "{}"
    order: Annotated[str, _problem("listed (default), shuffled, or from 0: 2,0,1,3.", "ORDER")] = (
        "listed"
    )
    notation: Annotated[
        str, _problem("The symbols, and the place of the bias: such as fausett.", "NAME")
    ] = "plain"
    secret_file: SecretFile = None

    def assignment(self) -> Assignment:
        """By default the perceptron is traced."""
        if not (secret := read_secret(self.secret_file)):
            raise InvalidInputError(f"Set {SECRET} to the course's secret, or give --secret-file.")
        fields: dict[str, object] = {"kind": self.kind or "perceptron_trace", "secret": secret}
        with refusals("--learner"):
            fields["learner"] = read_json(self.learner)
        with refusals("--order"):
            order = self.order
            fields["order"] = order if order.isalpha() else read_json(f"[{order.strip('[]')}]")
        return Assignment.model_validate(fields | {"notation": _notation(self.notation)})


@dataclass(frozen=True)
class ProblemOptions(ExerciseOptions):
    """Those, or else one problem for the class."""

    problem: Annotated[
        Path | None, _problem("Or one problem for all: a /runs request, in JSON.", "FILE")
    ] = None

    def questions(self) -> Callable[[str], Question]:
        """Gives a student's question from their id."""
        if self.problem is None:
            return partial(_own, self.assignment())
        if self.kind:
            raise InvalidInputError(ONE_SOURCE)
        if (self.learner, self.order) != ("{}", "listed"):
            raise InvalidInputError("--learner and --order go with --kind; a problem has its own.")
        book = _notation(self.notation)
        with refusals(self.problem):
            file = open_file(self.problem)
            _shared(file, book)
        return partial(_same_for_all, file, book)


def _own(assignment: Assignment, student: str) -> Question:
    return Paper(assignment, student).question


def _same_for_all(file: File, notation: NotationName, _: str) -> Question:
    """Another process can be sent the file, but not the problem."""
    return _shared(file, notation)


@lru_cache(maxsize=1)
def _shared(file: File, notation: NotationName) -> Question:
    """The file holds a `/runs` request, alone or as an exercise does, beside its kind."""
    value = read_json(file.text())
    fields = value if isinstance(value, dict) and "problem" in value else {"problem": value}
    asked = Asked.model_validate({"problem": fields["problem"], "kind": fields.get("kind")})
    return question_for(asked.kind, Problem(asked.problem, notation))


def _notation(name: str) -> NotationName:
    if name not in NOTATIONS:
        raise InvalidInputError("--notation", f"choose from {', '.join(NOTATIONS)}.")
    return name


def read_secret(secret_file: Path | None) -> str | None:
    """The secret is no option of its own: a command line is logged, and seen by other users."""
    with refusals(secret_file):
        return open_file(secret_file).text().strip() if secret_file else os.environ.get(SECRET)
