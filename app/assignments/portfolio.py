"""One student's part of an assignment, and what its terms allow them to do and to see."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field, StringConstraints

from ..grading.contract import Grade
from ..grading.platforms.rosters import Student
from ..learning.fields import Model
from ..wording.numbers import counted
from .homework import Homework
from .marked_answer import BriefAnswer, Cells, MarkedAnswer
from .posing import Posed


class ClosedError(Exception):
    """The assignment's terms do not allow this hand-in or claim."""


class Issued(NamedTuple):
    """Homework that has been set. `id` is the teacher's secret, and `seed` is nobody's."""

    id: str
    class_code: str
    seed: str
    homework: Homework
    created_at: int
    released_at: int | None

    def moment(self, seconds: int) -> datetime:
        """A stored time, in the deadline's zone."""
        deadline = self.homework.deadline
        return datetime.fromtimestamp(seconds, deadline.tzinfo if deadline else UTC)


class Amendment(Model):
    """The teacher's word on one problem. With no `score`, the grader's stands."""

    score: float | None = Field(default=None, ge=0, le=1)
    comment: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""


@dataclass
class Submission:
    """A hand-in. Its JSON is read only when it is needed."""

    number: int  # of the problem, from 0
    receipt: str
    received_at: int
    is_set_aside: bool
    stored: str

    @cached_property
    def marked(self) -> MarkedAnswer:
        """The answer, with the grade that it got."""
        return MarkedAnswer.model_validate_json(self.stored)

    @cached_property
    def brief(self) -> BriefAnswer:
        """Much quicker to read."""
        return BriefAnswer.model_validate_json(self.stored)


@dataclass
class Portfolio:
    """Problems are known by their number, from 0. `now` is when this was asked for."""

    issued: Issued
    now: int
    place: int
    ticket: str
    student: Student
    is_claimed: bool
    extension: int | None
    stored_problems: dict[int, str] = field(default_factory=dict)
    drafts: dict[int, Cells] = field(default_factory=dict)
    amendments: dict[int, Amendment] = field(default_factory=dict)
    attempts: list[Submission] = field(default_factory=list)

    @property
    def homework(self) -> Homework:
        """What was set."""
        return self.issued.homework

    @property
    def numbers(self) -> range:
        """Of all the problems."""
        return range(len(self.homework.problems))

    @property
    def deadline(self) -> datetime | None:
        """The class's, or this student's own if that is later."""
        deadline = self.homework.deadline
        own = self.issued.moment(self.extension) if self.extension else None
        return max(deadline, own) if deadline and own else deadline or own

    @property
    def is_overdue(self) -> bool:
        """Whether a hand-in would be late."""
        return self._is_past_deadline(self.now)

    @property
    def is_released(self) -> bool:
        """A student whose extension is still running has to wait."""
        return self.issued.released_at is not None and self.now > (self.extension or 0)

    def posed(self, number: int) -> Posed:
        """A problem that has been stored."""
        return Posed.model_validate_json(self.stored_problems[number])

    @property
    def own_attempts(self) -> list[Submission]:
        """Oldest first, without any from a claim that was reset."""
        return [each for each in self.attempts if not each.is_set_aside]

    def attempts_at(self, number: int) -> list[Submission]:
        """Those at one problem."""
        return [each for each in self.own_attempts if each.number == number]

    def attempts_left(self, number: int) -> int:
        """None once the right values are out."""
        left = self.homework.attempts - len(self.attempts_at(number))
        return 0 if self.is_released else max(left, 0)

    def check_open(self, number: int) -> None:
        """Refuse a hand-in that the terms do not allow. Lateness is no reason."""
        if self.is_released:
            raise ClosedError("The feedback is out, so no more can be handed in. Ask your teacher.")
        if not self.attempts_left(number):
            allowed = counted(self.homework.attempts, "attempt")
            raise ClosedError(f"This problem allows {allowed}, and you have none left.")

    def is_late(self, attempt: Submission) -> bool:
        """An uploaded file's time is not the student's."""
        return self._is_past_deadline(attempt.received_at) and not attempt.brief.file

    def counted(self, number: int) -> Submission | None:
        """The last that came on time; or if none did, the last."""
        made = self.attempts_at(number)
        return next(reversed([each for each in made if not self.is_late(each)] or made), None)

    @property
    def all_counted(self) -> list[Submission]:
        """For each problem that has one."""
        return [each for each in map(self.counted, self.numbers) if each]

    @property
    def has_late_work(self) -> bool:
        """Whether any of the mark comes from a late hand-in."""
        return any(map(self.is_late, self.all_counted))

    def shown(self, attempt: Submission) -> Grade | None:
        """As much of a grade as the student may see."""
        marked, feedback = attempt.marked, self.homework.feedback
        if self.is_released or feedback == "at_once":
            return marked.grade
        return marked.hint or marked.grade if feedback == "hints" else None

    def amendment(self, number: int) -> Amendment:
        """An empty one, if the teacher has made none."""
        return self.amendments.get(number, NO_AMENDMENT)

    def score_at(self, number: int) -> float | None:
        """From 0 to 1; None if there is nothing to mark."""
        own, attempt = self.amendment(number).score, self.counted(number)
        return attempt.brief.grade.score if own is None and attempt else own

    @property
    def score(self) -> float | None:
        """Of the whole, in which a missing problem earns nothing."""
        scores = [self.score_at(number) for number in self.numbers]
        if all(each is None for each in scores):
            return None
        worth = [each.points for each in self.homework.problems]
        earned = sum((score or 0) * points for score, points in zip(scores, worth, strict=True))
        return round(earned / sum(worth), 12)

    def _is_past_deadline(self, moment: int) -> bool:
        return (deadline := self.deadline) is not None and moment > deadline.timestamp()


NO_AMENDMENT = Amendment()
