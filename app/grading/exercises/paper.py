"""One problem for each student, from the course's secret and the student's id."""

import hmac
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, SecretStr, StringConstraints

from ...learning.data.schedule import Order, Plan
from ...learning.data.source import Points
from ...learning.errors import InvalidInputError, explained
from ...learning.fields import Model
from ...learning.learner import Learner
from ...learning.rules import RULES
from ...learning.theory.proofs import Theory
from ...training import RunRequest
from ...wording.notations import NotationChoice
from ..contract import WORKING
from ..problem import Problem
from . import generator
from .statement import ProblemStatement

Kind = Literal["perceptron_trace", "adaline_trace", "separating_weights"]
Student = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
LONGEST_ORDER = 6  # steps in an epoch


class Assignment(Model):
    """What a whole class shares."""

    kind: Kind
    secret: SecretStr = Field(min_length=1, max_length=1000, description="Never stored or echoed.")
    learner: Learner = Field(
        default=Learner(),
        description="The conventions. Leave out `rate` and `weights` to get easy ones.",
    )
    order: Order = "listed"
    notation: NotationChoice = "plain"


class ExerciseRequest(Assignment):
    """An assignment, and the student whose problem is wanted."""

    student: Student = Field(description="Any id. Case and surrounding spaces do not matter.")


class Exercise(BaseModel):
    """`key` earns full marks, and each mistake in `exposes` would change the table."""

    problem: dict[str, Any] = Field(description="A `/runs` request.")
    statement: str
    key: dict[str, Any] = Field(description="An answer, as `/grades` takes it.")
    exposes: list[str]


def exercise(kind: str, secret: str, student: str, **options: Any) -> Exercise:
    """A student's exercise. The arguments are the fields of `POST /exercises`."""
    with explained():
        fields = {"kind": kind, "secret": secret, "student": student, **options}
        request = ExerciseRequest.model_validate(fields)
    return Paper(request, request.student).exercise()


def same_student(student: str) -> str:
    """One spelling for an id, however a roster or a file name writes it."""
    return unicodedata.normalize("NFC", student.strip().casefold())


class Question:
    """Any problem, with its statement and key."""

    takes_files = True  # whether its answer can be written as a table

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @property
    def statement(self) -> ProblemStatement:
        """The question, in parts."""
        return ProblemStatement(self.problem)

    def key(self) -> dict[str, Any]:
        """The right table; or for a search, whether there is anything to find."""
        problem = self.problem
        if problem.is_search:
            return {"separable": Theory(problem.neuron).separable}
        marked = {"step", *WORKING, "weights"}
        rows = [row.model_dump(include=marked) for row in problem.run.trace(1, problem.steps)]
        return {"trace": rows, "weights": problem.weights}


class Paper(Question):
    """One student's own question."""

    def __init__(self, assignment: Assignment, student: str) -> None:
        self.student = student
        message = f"{assignment.kind}:{same_student(student)}".encode(errors="replace")
        secret = assignment.secret.get_secret_value().encode(errors="replace")
        seed = hmac.digest(secret, message, "sha256")
        learner, is_search = _learner(assignment), assignment.kind == "separating_weights"
        plan = Plan() if is_search else _plan(assignment, learner, seed)
        draw = generator.draw_search if is_search else generator.draw_trace
        self._drawn = drawn = draw(generator.Dice(seed), learner, plan)

        low = -1.0 if learner.coding == "-1/+1" else 0.0
        data = Points(x=drawn.x.tolist(), y=[each or low for each in drawn.y])
        fields: dict[str, Any] = plan.model_dump(exclude_defaults=True)
        if is_search or drawn.weights is None:
            fields["steps"] = 0
        else:
            learner = learner.model_copy(update={"weights": drawn.weights})
            if RULES[learner.rule].is_linear:
                fields["epochs"] = generator.ADALINE_EPOCHS
            else:  # one epoch to spare, so that the student has to see where to stop
                fields["max_epochs"] = generator.PERCEPTRON_EPOCHS + 1
        request = RunRequest(data=data, learner=learner, **fields)
        super().__init__(Problem(request, assignment.notation))

    def key(self) -> dict[str, Any]:
        """An answer that earns full marks."""
        if not self.problem.is_search:
            return super().key()
        solution = self._drawn.weights
        return {"separable": False} if solution is None else {"weights": solution}

    def exercise(self) -> Exercise:
        """All of it, as JSON."""
        return Exercise(
            problem=self.problem.request.model_dump(exclude_unset=True),
            statement=self.statement.text(),
            key=self.key(),
            exposes=self._drawn.exposes,
        )


def _learner(assignment: Assignment) -> Learner:
    """The conventions asked for, with the rule, the coding and an easy rate filled in."""
    asked, is_linear = assignment.learner, assignment.kind == "adaline_trace"
    given = asked.model_dump(exclude_unset=True)
    fitting = [
        name
        for name, rule in RULES.items()
        if (rule.is_linear if is_linear else rule.is_mistake_driven)
    ]
    rule = given.get("rule", fitting[0])
    if rule not in fitting:
        has_kind = RULES[rule].is_linear or RULES[rule].is_mistake_driven
        why = f"does not go with {assignment.kind}" if has_kind else "has no exercises or checks"
        raise InvalidInputError("learner.rule", f"{rule} {why}; use {' or '.join(fitting)}.")
    if asked.features != "none":
        raise InvalidInputError(
            "learner.features", "exercises have two plain inputs; leave it out."
        )
    is_signed = is_linear or RULES[rule].coding == "-1/+1" or asked.tie == "mistake"
    coding = asked.coding or ("-1/+1" if is_signed else "0/1")
    if is_linear:
        rate = 0.05 if asked.factor == 2 or asked.timing == "epoch_sum" else 0.1
    else:
        # Floats hold quarters exactly, so every tie has one right branch. And unlike 0.5,
        # this rate tells leaving it out from doubling it.
        rate = 3 if asked.timing == "epoch_mean" else 0.25
    spelt_out = {} if is_linear else {"tie": asked.tie}
    filled = {"rule": rule, "coding": coding, "rate": asked.rate or rate, **spelt_out}
    return Learner.model_validate(given | filled)


def _plan(assignment: Assignment, learner: Learner, seed: bytes) -> Plan:
    if isinstance(assignment.order, list) and len(assignment.order) > LONGEST_ORDER:
        raise InvalidInputError("order", f"an exercise's epoch has {LONGEST_ORDER} steps at most.")
    is_random = assignment.order == "shuffled" or learner.weights == "random"
    return Plan(order=assignment.order, seed=int.from_bytes(seed[:3]) if is_random else 0)
