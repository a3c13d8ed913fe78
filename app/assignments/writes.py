"""Every change to an assignment. Each function is one write, for `Database.commit`."""

import json
import secrets
import time
from collections.abc import Iterable, Mapping
from typing import Any

import sqlalchemy as sa

from ..grading.exercises.paper import same_student
from ..grading.platforms.rosters import Student
from ..learning.errors import InvalidInputError
from ..sessions.refusals import NotFoundError
from ..storage.database import Database
from ..storage.tables import assignments, attempts, enrolments, posed_problems
from .homework import MOST_STUDENTS, Homework, Terms
from .marked_answer import Cells, MarkedAnswer
from .portfolio import Amendment, ClosedError, Portfolio, Submission
from .queries import NO_PROBLEM, issued_by, joinable, portfolio_at, portfolio_of, roster_file

ROW_BYTES = 200  # that a row is counted as, besides its JSON
RECEIPT_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that can be misread
CLAIMED = (
    "That id has been claimed. If that was you, use the private link that you got then. "
    "If not, or if you have lost it, ask your teacher."
)


class AssignmentWrites:
    """Only a new assignment or roster is refused for the storage limit, never a student's work."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self,
        connection: sa.Connection,
        homework: Homework,
        students: list[Student],
        roster: bytes | None,
    ) -> str:
        """Gives the teacher's secret."""
        text, secret = _json(homework), secrets.token_urlsafe(24)
        codes = {"class_code": secrets.token_urlsafe(9), "seed": secrets.token_urlsafe(24)}
        row = {"homework": text, "roster": roster, "created_at": int(time.time()), "size": 0}
        connection.execute(assignments.insert(), {"id": secret, **codes, **row})
        size = len(text) + len(roster or b"") + _enrol(connection, secret, students)
        self._charge(connection, secret, size, may_exceed=False)
        return secret

    def replace_roster(
        self, connection: sa.Connection, secret: str, students: list[Student], roster: bytes
    ) -> None:
        """Newcomers are added, and nobody is removed."""
        issued_by(connection, "id", secret)
        known = {same_student(row.student[0]) for row in _class_list(connection, secret)}
        new = [each for each in students if same_student(each.id) not in known]
        if known and len(new) == len(students):
            raise InvalidInputError(
                f"None of this roster's ids, such as “{students[0].id}”, is in the class. "
                "Give an export with the same ids as before."
            )
        size = len(roster) - len(roster_file(connection, secret) or b"")
        _update_assignment(connection, secret, roster=roster)
        self._charge(connection, secret, size + _enrol(connection, secret, new), may_exceed=False)

    def change_terms(self, connection: sa.Connection, secret: str, terms: Terms) -> None:
        """The problems stay as they are."""
        homework = issued_by(connection, "id", secret).homework.model_copy(update=dict(terms))
        _update_assignment(connection, secret, homework=_json(homework))

    def release(self, connection: sa.Connection, secret: str) -> None:
        """Show the students their marks and the right values, and take no more work."""
        if issued_by(connection, "id", secret).released_at is None:
            _update_assignment(connection, secret, released_at=int(time.time()))

    def delete(self, connection: sa.Connection, secret: str) -> None:
        """With all of its students' work."""
        its = assignments.c.id == issued_by(connection, "id", secret).id
        size = connection.execute(sa.select(assignments.c.size).where(its)).scalar_one()
        connection.execute(assignments.delete().where(its))
        self._database.charge(connection, -size)

    def claim(self, connection: sa.Connection, class_code: str, student: Student) -> str:
        """Gives the ticket of an id that nobody has used yet."""
        issued, wanted = joinable(connection, class_code), same_student(student.id)
        rows = _class_list(connection, issued.id)
        found = [row for row in rows if same_student(row.student[0]) == wanted] or [
            row for row in rows if wanted in map(same_student, row.student[3])
        ]
        if not found and issued.homework.is_open:
            self._charge(connection, issued.id, _enrol(connection, issued.id, [student]))
            found = _class_list(connection, issued.id)[-1:]
        if len(found) != 1:
            raise InvalidInputError(
                "That id is not on the class list. Check it, or ask your teacher."
            )
        if found[0].is_claimed:
            raise ClosedError(CLAIMED)
        _update(connection, enrolments, issued.id, found[0].place, is_claimed=True)
        return str(found[0].ticket)

    def use_ticket(self, connection: sa.Connection, ticket: str) -> None:
        """Once a private link is in use, nobody can claim its id."""
        owner = portfolio_of(connection, ticket)
        _update(connection, enrolments, owner.issued.id, owner.place, is_claimed=True)

    def replace_ticket(self, connection: sa.Connection, secret: str, place: int) -> None:
        """The old link stops working, and the work stays."""
        portfolio_at(connection, secret, place)
        _update(connection, enrolments, secret, place, ticket=_new_ticket())

    def reset_claim(self, connection: sa.Connection, secret: str, place: int) -> None:
        """Whoever claims the id next starts afresh, since the work so far may be another's."""
        self.replace_ticket(connection, secret, place)
        _update(connection, enrolments, secret, place, is_claimed=False)
        _update(connection, attempts, secret, place, is_set_aside=True)
        _update(connection, posed_problems, secret, place, draft=None, amendment=None)

    def extend(self, connection: sa.Connection, secret: str, place: int, to: int | None) -> None:
        """Give one student a deadline of their own, or take it away."""
        portfolio_at(connection, secret, place)
        _update(connection, enrolments, secret, place, extension=to)

    def keep_posed(
        self, connection: sa.Connection, secret: str, number: int, posed: Mapping[int, str]
    ) -> dict[int, str]:
        """One problem's JSON for some students, by place. What was stored first stays."""
        issued_by(connection, "id", secret)
        columns = posed_problems.c
        query = sa.select(columns.place, columns.posed).where(
            columns.assignment_id == secret, columns.number == number, columns.place.in_(posed)
        )
        stored = {row.place: row.posed for row in connection.execute(query)}
        new = {place: text for place, text in posed.items() if place not in stored}
        for place, text in new.items():
            key = {"assignment_id": secret, "place": place, "number": number}
            connection.execute(posed_problems.insert(), key | {"posed": text})
        self._charge(connection, secret, sum(ROW_BYTES + len(text) for text in new.values()))
        return stored | new

    def keep_draft(self, connection: sa.Connection, ticket: str, number: int, cells: Cells) -> bool:
        """In place of the one before. Gives whether it is just what was last handed in."""
        owner = portfolio_of(connection, ticket)
        if number not in owner.stored_problems:
            raise NotFoundError(NO_PROBLEM)
        self._replace_draft(connection, owner, number, cells)
        return any(each.marked.cells == cells for each in owner.attempts_at(number)[-1:])

    def amend(
        self, connection: sa.Connection, secret: str, place: int, number: int, word: Amendment
    ) -> None:
        """A mark or a comment is private, so it too stops the id from being claimed."""
        _update(connection, posed_problems, secret, place, number, amendment=word.model_dump())
        _update(connection, enrolments, secret, place, is_claimed=True)

    def hand_in(
        self, connection: sa.Connection, ticket: str, number: int, marked: MarkedAnswer, at: int
    ) -> Portfolio:
        """The same answer twice running is one hand-in, so a retry costs no attempt."""
        owner = portfolio_of(connection, ticket)
        if not _is_repeat(owner, number, marked):
            owner.check_open(number)
            self._add_attempt(connection, owner, number, marked, at)
        self._replace_draft(connection, owner, number, {})
        return owner

    def upload(
        self, connection: sa.Connection, secret: str, number: int, work: Mapping[int, MarkedAnswer]
    ) -> None:
        """Files that the teacher collected, by place. The terms do not bind them."""
        for place, marked in work.items():
            owner = portfolio_at(connection, secret, place)
            if not _is_repeat(owner, number, marked):
                self._add_attempt(connection, owner, number, marked, owner.now)
                _update(connection, enrolments, secret, place, is_claimed=True)

    def _add_attempt(
        self, connection: sa.Connection, owner: Portfolio, number: int, work: MarkedAnswer, at: int
    ) -> None:
        receipt = "-".join("".join(secrets.choice(RECEIPT_LETTERS) for _ in range(4)) for _ in "ab")
        stored = work.model_dump_json()
        key = {"assignment_id": owner.issued.id, "place": owner.place, "number": number}
        row = {"receipt": receipt, "received_at": at, "is_set_aside": False, "marked": stored}
        connection.execute(attempts.insert(), key | row | {"ordinal": len(owner.attempts)})
        owner.attempts.append(Submission(number, receipt, at, is_set_aside=False, stored=stored))
        self._charge(connection, owner.issued.id, ROW_BYTES + len(stored))

    def _replace_draft(
        self, connection: sa.Connection, owner: Portfolio, number: int, cells: Cells
    ) -> None:
        if cells != (before := owner.drafts.get(number, {})):
            _update(connection, posed_problems, owner.issued.id, owner.place, number, draft=cells)
            growth = len(json.dumps(cells)) - len(json.dumps(before))
            self._charge(connection, owner.issued.id, growth)

    def _charge(
        self, connection: sa.Connection, secret: str, size: int, *, may_exceed: bool = True
    ) -> None:
        self._database.charge(connection, size, may_exceed=may_exceed)
        _update_assignment(connection, secret, size=assignments.c.size + size)


def _json(homework: Homework) -> str:
    """An exercise depends on which conventions were given, so the others stay out."""
    return homework.model_dump_json(exclude_unset=True)


def _new_ticket() -> str:
    return secrets.token_urlsafe(18)


def _is_repeat(owner: Portfolio, number: int, marked: MarkedAnswer) -> bool:
    last = [each.marked for each in owner.attempts_at(number)[-1:]]
    return any((each.answer, each.file) == (marked.answer, marked.file) for each in last)


def _class_list(connection: sa.Connection, secret: str) -> list[sa.Row[*tuple[Any, ...]]]:
    query = enrolments.select().where(enrolments.c.assignment_id == secret)
    return list(connection.execute(query.order_by(enrolments.c.place)))


def _enrol(connection: sa.Connection, secret: str, students: Iterable[Student]) -> int:
    """Gives the bytes that they take."""
    first = len(_class_list(connection, secret))
    shared = {"assignment_id": secret, "is_claimed": False}
    rows = [
        shared | {"place": place, "ticket": _new_ticket(), "student": each}
        for place, each in enumerate(students, first)
    ]
    if first + len(rows) > MOST_STUDENTS:
        raise InvalidInputError("students", f"an assignment has {MOST_STUDENTS:,} at most.")
    if rows:
        connection.execute(enrolments.insert(), rows)
    return sum(ROW_BYTES + len(json.dumps(row["student"])) for row in rows)


def _update_assignment(connection: sa.Connection, secret: str, **values: object) -> None:
    connection.execute(assignments.update().where(assignments.c.id == secret).values(values))


def _update(connection: sa.Connection, table: sa.Table, *key: object, **values: object) -> None:
    """Change the rows whose primary key begins so."""
    which = [column == value for column, value in zip(table.primary_key, key, strict=False)]
    connection.execute(table.update().where(*which).values(values))
