"""What a teacher sets: the problems, and the terms on which they are handed in."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints, model_validator

from ..grading.contract import Kind
from ..grading.questions.kinds import QUESTIONS
from ..learning.data.schedule import Order
from ..learning.fields import WHOLE, Model, Whole
from ..learning.learner import Learner
from ..training import RunRequest
from ..wording.notations import NotationChoice

MOST_STUDENTS, MOST_PROBLEMS, MOST_ATTEMPTS = 2_000, 10, 20

Feedback = Literal["hints", "on_release", "at_once"]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


def _in_our_era(moment: AwareDatetime) -> AwareDatetime:
    if not 2000 <= moment.year < 2200:
        raise ValueError("give a year from 2000 to 2199")
    return moment


Deadline = Annotated[AwareDatetime, AfterValidator(_in_our_era)]


class SetProblem(Model):
    """A `kind` alone gives each student a problem of their own; a `problem` is the same for all."""

    kind: Kind | None = None
    problem: RunRequest | None = Field(
        default=None,
        description="A `/runs` request to trace; with `steps: 0`, for another kind.",
    )
    learner: Learner = Field(default=Learner(), description="The conventions of a `kind`.")
    order: Order = "listed"
    notation: NotationChoice = "plain"
    points: float = Field(default=10, ge=0.01, le=10_000)

    def check(self) -> None:
        """Raise unless the fields describe one problem."""
        if self.problem is None and self.kind is None:
            raise ValueError("give a kind, or a problem of your own")
        if self.problem and self.kind not in (None, *QUESTIONS):
            raise ValueError(f"a problem of your own takes no kind {self.kind}; leave it out")
        if self.problem and (self.learner.model_fields_set or self.order != "listed"):
            raise ValueError("learner and order go with a kind; a problem has its own")


class Terms(Model):
    """What a teacher may still change once the work is handed out."""

    title: Title
    deadline: Deadline | None = Field(default=None, description="With its offset from UTC.")
    attempts: Annotated[Whole, Field(ge=1, le=MOST_ATTEMPTS), WHOLE] = Field(
        default=3, description="Hand-ins allowed for each problem."
    )
    feedback: Feedback = Field(
        default="hints",
        description="Before the release, a hand-in gets its mark and where it first goes wrong "
        "(`hints`), only a receipt (`on_release`), or the right values too (`at_once`).",
    )


class Homework(Terms):
    """An assignment as it is stored."""

    problems: list[SetProblem] = Field(min_length=1, max_length=MOST_PROBLEMS)
    class_link: bool = False  # whether students claim their ids at one shared link
    is_open: bool = False  # and then whether any id will do, as there is no roster

    @model_validator(mode="after")
    def _each_is_one_problem(self) -> Self:
        for each in self.problems:
            each.check()
        return self

    @property
    def points(self) -> float:
        """For full marks."""
        return round(sum(each.points for each in self.problems), 6)
