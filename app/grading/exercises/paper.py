"""One problem for each student, from the course's secret and the student's id."""

import hmac
import unicodedata
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, SecretStr, StringConstraints

from ...learning.data.schedule import Order, Plan
from ...learning.data.source import Points
from ...learning.errors import InvalidInputError, explained
from ...learning.fields import Model
from ...learning.learner import Learner
from ...learning.rules import RULES
from ...training import RunRequest
from ...wording.notations import NotationChoice
from ..contract import Kind
from ..problem import Problem
from ..questions.kinds import question_for
from . import generator

Student = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
LONGEST_ORDER = 6  # steps in an epoch
# With no bias and the epoch's mean, a rate's limit comes from a 2×2 matrix, which a hand can solve.
RATE_SETTINGS = {"bias_input": 0, "timing": "epoch_mean"}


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

    kind: Kind = Field(description="Give it to `/grades` with the problem.")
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


class Paper:
    """One student's own question, and the mistakes that it would bring to light."""

    def __init__(self, assignment: Assignment, student: str) -> None:
        self.kind = assignment.kind
        request, solution, self.exposes = _draw(assignment, student)
        self.problem = Problem(request, assignment.notation)
        self.question = question_for(self.kind, self.problem, solution)

    def exercise(self) -> Exercise:
        """All of it, as JSON."""
        return Exercise(
            kind=self.kind,
            problem=self.problem.request.model_dump(exclude_unset=True),
            statement=self.question.statement.text(),
            key=self.question.key(),
            exposes=self.exposes,
        )


class _Drawing(NamedTuple):
    request: RunRequest
    solution: list[float] | None
    exposes: list[str]


def _draw(assignment: Assignment, student: str) -> _Drawing:
    if assignment.kind == "line_or_proof":
        return _draw(assignment.model_copy(update={"kind": "separating_weights"}), student)
    if assignment.kind == "converging_rate":
        return _Drawing(_for_a_rate(assignment, student), None, [])
    message = f"{assignment.kind}:{same_student(student)}".encode(errors="replace")
    secret = assignment.secret.get_secret_value().encode(errors="replace")
    seed = hmac.digest(secret, message, "sha256")
    learner, is_search = _learner(assignment), assignment.kind == "separating_weights"
    plan = Plan() if is_search else _plan(assignment, learner, seed)
    draw = generator.draw_search if is_search else generator.draw_trace
    drawn = draw(generator.Dice(seed), learner, plan)

    low = -1.0 if learner.coding == "-1/+1" else 0.0
    data = Points(x=drawn.x, y=[each or low for each in drawn.y])
    if is_search:
        return _Drawing(RunRequest(data=data, learner=learner, steps=0), drawn.weights, [])
    fields: dict[str, Any] = plan.model_dump(exclude_defaults=True)
    if RULES[learner.rule].is_linear:
        fields["epochs"] = generator.ADALINE_EPOCHS
    else:  # one epoch to spare, so that the student has to see where to stop
        fields["max_epochs"] = generator.PERCEPTRON_EPOCHS + 1
    learner = learner.model_copy(update={"weights": drawn.weights})
    return _Drawing(RunRequest(data=data, learner=learner, **fields), None, drawn.exposes)


def _for_a_rate(assignment: Assignment, student: str) -> RunRequest:
    """The patterns of the student's Adaline trace."""
    given = assignment.learner.model_dump(include={"coding", "factor"}, exclude_unset=True)
    traced = {"kind": "adaline_trace", "learner": Learner(**given)}
    drawn = _draw(assignment.model_copy(update=traced), student).request
    learner = drawn.learner.model_dump(include={"rule", "coding", "factor"}) | RATE_SETTINGS
    return RunRequest(data=drawn.data, learner=Learner.model_validate(learner), steps=0)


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
