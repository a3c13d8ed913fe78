"""What the API and the pages both do with assignments, between the pool and the database."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Request

from ... import costs
from ...assignments import queries
from ...assignments.homework import Homework, SetProblem
from ...assignments.marked_answer import MarkedAnswer
from ...assignments.portfolio import Portfolio
from ...assignments.posing import Posed, checked, pose
from ...assignments.writes import AssignmentWrites
from ...grading.platforms.rosters import Student
from ...grading.questions.question import Question
from ...sessions.refusals import NotFoundError
from ...storage.database import Database
from ..api.grading import CONSTRAINTS
from ..dependencies import Configured, Work
from ..playground.address import public_addresses
from ..server.keyring import Keyring
from ..server.worker_pool import BRIEF

TEACHERS, STUDENTS = Keyring("/teach/assignments", "a"), Keyring("/work", "w")
BATCH = 100  # students in one job of the pool
# Seconds, for one student.
DRAWING, MARKING, LISTING = 0.025, 0.05, 0.0001

Marker = Callable[[Question, str], MarkedAnswer]  # takes the question and the site


class Coursework:
    """For one request."""

    def __init__(self, request: Request, work: Work, config: Configured) -> None:
        self.request, self.work, self._config = request, work, config
        self.database: Database = request.app.state.database
        self.writes = AssignmentWrites(self.database)
        self._arrived = int(time.time())  # lateness must not depend on the queue

    @cached_property
    def public_site(self) -> str | None:
        """Where students can reach this server, if they can."""
        return next(iter(public_addresses(self.request, self._config)), None)

    @property
    def site(self) -> str:
        """What links begin with."""
        return self.public_site or str(self.request.base_url).rstrip("/")

    def class_link(self, class_code: str) -> str:
        """Where students claim their ids."""
        return f"{self.site}/work/join/{class_code}"

    async def workable(self, homework: Homework) -> Homework:
        """Ready to store; or else the cause is raised."""
        return await self.work.run(sum(map(_drawing, homework.problems)), checked, homework)

    async def create(
        self, homework: Homework, students: list[Student], roster: bytes | None = None
    ) -> str:
        """Gives the teacher's secret."""
        homework = await self.workable(homework)
        return await self.database.commit(self.writes.create, homework, students, roster)

    async def open(self, ticket: str) -> Portfolio:
        """A student's own work, with each of their problems drawn."""
        portfolio = await self.database.read(queries.portfolio_of, ticket)
        if not portfolio.is_claimed:
            await self.database.commit(self.writes.use_ticket, ticket)
        return await self._with_problems(portfolio)

    async def student(self, secret: str, place: int) -> Portfolio:
        """The same, for the teacher."""
        portfolio = await self.database.read(queries.portfolio_at, secret, place)
        return await self._with_problems(portfolio)

    async def draw(self, portfolios: list[Portfolio], number: int) -> None:
        """Store one problem for those who have not been set it yet."""
        waiting = [each for each in portfolios if number not in each.stored_problems]
        for first in range(0, len(waiting), BATCH):
            batch, issued = waiting[first : first + BATCH], waiting[0].issued
            given, ids = issued.homework.problems[number], [each.student.id for each in batch]
            cost = min(BRIEF, len(ids) * _drawing(given))
            drawn = await self.work.run(cost, _draw, given, f"{issued.seed}:{number}", ids)
            posed = dict(zip((each.place for each in batch), drawn, strict=True))
            stored = await self.database.commit(self.writes.keep_posed, issued.id, number, posed)
            for each in batch:
                each.stored_problems[number] = stored[each.place]

    async def hand_in(self, ticket: str, number: int, marker: Marker, size: int) -> Portfolio:
        """Mark an answer of so many bytes, and return once it would outlive a power cut."""
        portfolio = await self.open(ticket)
        posed = portfolio.posed(problem_number(portfolio.homework, number + 1))
        cost = MARKING + size * costs.ANSWER_BYTE
        marked = await self.work.run(cost, _mark, posed, marker, self.site)
        write = self.writes.hand_in
        return await self.database.commit(write, ticket, number, marked, self._arrived)

    async def _with_problems(self, portfolio: Portfolio) -> Portfolio:
        for number in portfolio.numbers:
            await self.draw([portfolio], number)
        return portfolio


async def _coursework(request: Request, work: Work, config: Configured) -> Coursework:
    return Coursework(request, work, config)


Course = Annotated[Coursework, Depends(_coursework)]


def problem_number(homework: Homework, counted: int) -> int:
    """From a problem as pages count it, from 1, to its place in the list."""
    if not 1 <= counted <= len(homework.problems):
        raise NotFoundError(queries.NO_PROBLEM)
    return counted - 1


def listing(portfolios: list[Portfolio]) -> float:
    """The cost of going through a class's work."""
    return LISTING * sum(1 + len(each.attempts) for each in portfolios)


def _drawing(given: SetProblem) -> float:
    is_constrained = given.learner.model_fields_set & CONSTRAINTS
    return BRIEF / 10 if is_constrained else DRAWING


def _draw(given: SetProblem, secret: str, students: list[str]) -> list[str]:
    return [pose(given, secret, student).model_dump_json() for student in students]


def _mark(posed: Posed, marker: Marker, site: str) -> MarkedAnswer:
    return marker(posed.question(), site)
