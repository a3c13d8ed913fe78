"""What the API's calls on assignments take and give."""

from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field, StrictBool

from ..grading.contract import Answer, Grade
from ..grading.exercises import paper
from ..learning.errors import InvalidInputError
from ..learning.fields import Model, Whole
from ..learning.outcomes import IfAny
from .class_results import overall
from .homework import MOST_PROBLEMS, MOST_STUDENTS, Homework, SetProblem, Terms
from .portfolio import Portfolio, Submission
from .posing import Posed


class AssignmentRequest(SetProblem, Terms):
    """One problem, described beside the title; or several, in `problems`."""

    problems: list[SetProblem] = Field(default=[], max_length=MOST_PROBLEMS)
    students: list[paper.Student] = Field(default=[], max_length=MOST_STUDENTS)
    class_link: StrictBool = Field(
        default=False, description="Students claim their ids there; any id, with no `students`."
    )

    def homework(self) -> Homework:
        """As it is stored."""
        own, terms = (
            {name: value for name, value in self if name in part and name in self.model_fields_set}
            for part in (SetProblem.model_fields, Terms.model_fields)
        )
        if own and self.problems:
            raise InvalidInputError(min(own), "beside problems, give it in each of them.")
        if not (self.students or self.class_link):
            raise InvalidInputError("students", "give their ids, or set class_link.")
        problems, is_open = self.problems or [SetProblem(**own)], not self.students
        return Homework(**terms, problems=problems, class_link=self.class_link, is_open=is_open)


class Ticket(BaseModel):
    """One student's secret, and the page that it opens."""

    student: str
    ticket: str
    link: str


class NewAssignment(BaseModel):
    """`id` is the teacher's secret, and `link` opens their page."""

    id: str
    link: str
    class_link: IfAny[str] = None
    students: list[Ticket]


class HandInRequest(Model):
    """An answer to one problem."""

    answer: Answer
    number: Whole = Field(default=0, ge=0, description="Of the problem, from 0.")


class Receipt(BaseModel):
    """A hand-in that is stored. `grade` is as much as the assignment shows so far."""

    receipt: str
    number: int
    received_at: datetime
    late: bool
    counts: bool = Field(description="The last on time does; or if none was, the last.")
    attempts_left: int
    answer: dict[str, Any]
    grade: IfAny[Grade] = None

    @classmethod
    def of(cls, portfolio: Portfolio, attempt: Submission) -> Self:
        """What its student may see."""
        return cls(
            receipt=attempt.receipt,
            number=attempt.number,
            received_at=portfolio.issued.moment(attempt.received_at),
            late=portfolio.is_late(attempt),
            counts=attempt is portfolio.counted(attempt.number),
            attempts_left=portfolio.attempts_left(attempt.number),
            answer=attempt.marked.answer,
            grade=portfolio.shown(attempt),
        )


class OwnProblem(Posed):
    """One of a student's problems. `score` and `comment` come with the release."""

    points: float
    attempts_left: int
    score: IfAny[float] = None
    comment: IfAny[str] = None

    @classmethod
    def of(cls, portfolio: Portfolio, number: int) -> Self:
        """What its student may see."""
        is_out = portfolio.is_released
        return cls(
            **dict(portfolio.posed(number)),
            points=portfolio.homework.problems[number].points,
            attempts_left=portfolio.attempts_left(number),
            score=portfolio.score_at(number) if is_out else None,
            comment=(portfolio.amendment(number).comment or None) if is_out else None,
        )


class OwnWork(BaseModel):
    """`statement` and `problem` are those of the first of `problems`."""

    title: str
    student: str
    deadline: datetime | None
    released: bool
    statement: str
    problem: dict[str, Any]
    problems: list[OwnProblem]
    hand_ins: list[Receipt]
    score: IfAny[float] = None

    @classmethod
    def of(cls, portfolio: Portfolio) -> Self:
        """What its student may see."""
        problems = [OwnProblem.of(portfolio, number) for number in portfolio.numbers]
        return cls(
            title=portfolio.homework.title,
            student=portfolio.student.id,
            deadline=portfolio.deadline,
            released=portfolio.is_released,
            statement=problems[0].statement,
            problem=problems[0].problem,
            problems=problems,
            hand_ins=[Receipt.of(portfolio, each) for each in portfolio.own_attempts],
            score=portfolio.score if portfolio.is_released else None,
        )


class MarksRow(BaseModel):
    """Scores are from 0 to 1, and null where nothing was handed in."""

    student: str
    name: str
    score: float | None
    scores: list[float | None] = Field(description="For each problem.")
    late: bool
    hand_ins: int
    mistakes: list[str]


class ClassMarks(BaseModel):
    """A row for each student, in the order in which they were given."""

    rows: list[MarksRow]

    @classmethod
    def of(cls, portfolios: list[Portfolio]) -> Self:
        """As they stand."""
        rows = [
            MarksRow(
                student=each.student.id,
                name=each.student.name,
                score=each.score,
                scores=[each.score_at(number) for number in each.numbers],
                late=each.has_late_work,
                hand_ins=len(each.own_attempts),
                mistakes=[diagnosis.id for diagnosis in overall(each).diagnoses],
            )
            for each in portfolios
        ]
        return cls(rows=rows)
