"""The votes. Those that arrive together share one commit, and each is durable when answered."""

import time
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa
from pydantic import TypeAdapter
from pydantic_core import from_json

from ..learning.data.dataset import Floats
from ..learning.errors import InvalidInputError
from ..sessions.refusals import NotFoundError, NothingToDoError
from ..sessions.store import ID_SHAPE
from ..storage.batch import Batch
from ..storage.database import Database
from ..storage.failures import StorageFullError
from ..storage.tables import lectures, polls, votes
from .room import Reply, Room, Vote
from .sitting import Sitting

MAX_VOTERS = 5_000  # in one poll
VOTE_BYTES = 150  # as counted towards the storage limit
NO_ROOM = "There is no such room. Check the code; the lecture may also have been deleted."
REPLY: TypeAdapter[Reply] = TypeAdapter(Reply)


class PollText(NamedTuple):
    """A poll's question in words, which outlast any edit of the slides."""

    number: int
    slide: int
    question: str
    choices: list[str]
    answer: int | None
    earlier: int | None

    @classmethod
    def since(cls, before: Room, now: Sitting) -> PollText | None:
        """The poll that has just been opened, if one has."""
        room = now.room
        if not (room.poll and room.count > before.count):
            return None
        choices, answer = (now.choice.choices, now.choice.answer) if now.choice else ([], None)
        question = f"Step {room.beat.step}: {now.question}" if room.asked else now.question
        return cls(room.count, room.slide, question, choices, answer, room.poll.earlier)


PastPoll = tuple[PollText, int, Sequence[tuple[Reply, int]]]


class BallotBox:
    """A vote is checked against the room within its own commit, so none lands after the close."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._casting = Batch(self._cast_together)

    async def cast(self, watch_id: str, vote: Vote) -> int:
        """Count a vote in place of that voter's last, and give the poll's number."""
        if not ID_SHAPE.fullmatch(watch_id):  # the database might refuse it, and the whole batch
            raise NotFoundError(NO_ROOM)
        return await self._casting.submit((watch_id, vote))

    async def count(self, lecture_id: str, room: Room) -> int:
        """How many have answered the poll on screen."""
        if not room.poll:
            return 0
        query = sa.select(sa.func.count()).where(_in_poll(lecture_id, room.poll.number))
        return await self._database.read(lambda connection: connection.scalar(query)) or 0

    async def closed(self, lecture_id: str, room: Room) -> dict[int, Floats]:
        """The answers to this slide's polls that have closed, and to the first votes of those."""
        here = [each for each in (room.asked, room.polls.get(room.slide)) if each]
        numbers = [n for poll in here if poll.stage != "open" for n in (poll.number, poll.earlier)]
        return {n: await self._database.read(_answers, lecture_id, n) for n in numbers if n}

    async def history(self, lecture_id: str) -> list[PastPoll]:
        """Every poll, with when it was put and how many gave each answer."""
        asked = sa.select(*(polls.c[name] for name in PollText._fields), polls.c.asked_at)
        given = sa.select(votes.c.poll, votes.c.answer, sa.func.count())

        def read(connection: sa.Connection) -> list[PastPoll]:
            counts: dict[int, list[tuple[Reply, int]]] = {}
            grouped = given.where(votes.c.lecture_id == lecture_id).group_by(
                *given.selected_columns[:2]
            )
            for number, answer, count in connection.execute(grouped):
                counts.setdefault(number, []).append((REPLY.validate_json(answer), count))
            rows = connection.execute(
                asked.where(polls.c.lecture_id == lecture_id).order_by(polls.c.number)
            )
            return [(PollText(*row[:-1]), row[-1], counts.get(row[0], [])) for row in rows]

        return await self._database.read(read)

    def _cast_together(self, cast: list[tuple[str, Vote]]) -> list[int | Exception]:
        results: dict[int, int | Exception] = {}
        with self._database.writing() as connection:
            for watch_id in {watch_id for watch_id, _ in cast}:
                here = {at: vote for at, (room, vote) in enumerate(cast) if room == watch_id}
                try:
                    results |= zip(
                        here, self._cast(connection, watch_id, [*here.values()]), strict=True
                    )
                except (NotFoundError, NothingToDoError, StorageFullError) as error:
                    results |= dict.fromkeys(here, error)
        return [results[at] for at in range(len(cast))]

    def _cast(
        self, connection: sa.Connection, watch_id: str, cast: list[Vote]
    ) -> list[int | Exception]:
        """One room's votes. If it raises, it has written nothing."""
        is_it = lectures.c.watch_id == watch_id
        found = connection.execute(sa.select(lectures.c.id, lectures.c.room).where(is_it)).first()
        if not found:
            raise NotFoundError(NO_ROOM)
        if not (poll := Room.model_validate_json(found.room).poll):
            raise NothingToDoError("No question is open, so that answer was not counted.")
        in_poll = _in_poll(found.id, poll.number)
        voters = set(connection.scalars(sa.select(votes.c.voter).where(in_poll)))
        known, latest, results = len(voters), {}, list[int | Exception]()
        for vote in cast:
            # Hashed with the poll, so that nobody can follow one phone from question to question.
            seed = f"{found.id} {poll.number} {vote.voter}".encode(errors="replace")
            voter = blake2b(seed, digest_size=12).hexdigest()
            try:
                poll.admit(vote)
                if voter not in voters and len(voters) >= MAX_VOTERS:
                    raise NothingToDoError(f"A question takes {MAX_VOTERS:,} answers at most.")
            except (InvalidInputError, NothingToDoError) as error:
                results.append(error)
                continue
            voters.add(voter)
            latest[voter] = REPLY.dump_json(vote.answer).decode()
            results.append(poll.number)
        if latest:
            growth = VOTE_BYTES * (len(voters) - known)
            self._database.charge(connection, growth)
            connection.execute(lectures.update().where(is_it).values(size=lectures.c.size + growth))
            connection.execute(votes.delete().where(in_poll, votes.c.voter.in_(latest)))
            place = {"lecture_id": found.id, "poll": poll.number}
            rows = [place | {"voter": voter, "answer": text} for voter, text in latest.items()]
            connection.execute(votes.insert(), rows)
        return results


def record(connection: sa.Connection, lecture_id: str, asked: PollText) -> int:
    """Within a write: note a new poll, and give the bytes that it takes."""
    when = {"lecture_id": lecture_id, "asked_at": int(time.time())}
    connection.execute(polls.insert(), asked._asdict() | when)
    return len(repr(asked))


def _in_poll(lecture_id: str, number: int) -> sa.ColumnElement[bool]:
    return (votes.c.lecture_id == lecture_id) & (votes.c.poll == number)


def _answers(connection: sa.Connection, lecture_id: str, number: int) -> Floats:
    """A row of numbers for each: a choice's index, a line's two points, or a point and its class.

    As objects, a thousand answers would set off the garbage collector during their reveal. Their
    order is the same everywhere, and tells nothing of who voted when.
    """
    query = sa.select(votes.c.answer).where(_in_poll(lecture_id, number)).order_by(votes.c.voter)
    texts = list(connection.scalars(query))  # `all` would first hold a tuple for each
    numbers = np.array([each for text in texts for each in _numbers(text)], dtype=np.float64)
    return numbers.reshape(len(texts), -1 if texts else 0)


def _numbers(answer: str) -> list[float]:
    match from_json(answer):
        case {"through": [start, end]}:
            return [*start, *end]
        case {"x": at, "y": side}:
            return [*at, side]
        case index:
            return [index]
