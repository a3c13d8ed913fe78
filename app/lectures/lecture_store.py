"""Keeps lectures and their rooms in the database. A change is committed before it is returned."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from ..learning.errors import InvalidInputError
from ..sessions.refusals import NotFoundError
from ..sessions.store import ID_SHAPE
from ..storage.batch import Batch
from ..storage.database import Database
from ..storage.tables import lectures
from . import ballots
from .editing import after_edit
from .room import Room
from .sitting import Sitting
from .slides import MAX_BYTES, Lecture

Key = Literal["id", "watch_id", "public_id"]

CODE_LETTERS = "BCDFGHJKMNPQRTVWXY34679"  # they spell no word, and none looks like another
CODE_LENGTH = 6
CACHED_BYTES = 20_000_000
NO_LECTURE = "There is no such lecture. Check the address or code; it may also have been deleted."


class LectureRow(NamedTuple):
    """A lecture's own row, without its slides. `id` is for the server's and the teacher's eyes."""

    id: str
    watch_id: str  # the room's code
    public_id: str  # opens every slide, so the room is never told it
    edition: int  # of the slides
    version: int  # of what the room sees
    room: str

    @property
    def chapter(self) -> None:
        """Each event of a room is whole."""

    def with_room(self, room: Room) -> LectureRow:
        """Its next version."""
        return self._replace(version=self.version + 1, room=room.model_dump_json())


_ROWS = sa.select(*(lectures.c[name] for name in LectureRow._fields))


class LectureStore:
    """Changes are worked out with no transaction open, and written only if nobody got in first."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._parsed: LRUCache[tuple[str, int], tuple[Lecture, int]]
        self._parsed = LRUCache(CACHED_BYTES, lambda entry: entry[1])
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._by_watch_id = Batch(self._watched)
        self.ballots = ballots.BallotBox(database)
        self.on_change: Callable[[LectureRow], None] = lambda _row: None

    async def find(self, key: Key, wanted: str) -> LectureRow:
        """The lecture that one of its three ids names."""
        row = None
        if ID_SHAPE.fullmatch(wanted):
            if key == "watch_id":  # a whole room asks at once
                row = await self._by_watch_id.submit(wanted)
            else:
                query = _ROWS.where(lectures.c[key] == wanted)
                found = await self._database.read(lambda link: link.execute(query).first())
                row = LectureRow(*found) if found else None
        if not row:
            raise NotFoundError(NO_LECTURE)
        return row

    async def position(self, watch_id: str) -> LectureRow:
        """Of one room."""
        return await self.find("watch_id", watch_id)

    async def positions(self, watch_ids: list[str]) -> list[LectureRow | None]:
        """Of many rooms at once; None for one that has been deleted."""
        return await asyncio.to_thread(self._watched, watch_ids)

    async def load(self, row: LectureRow) -> Sitting | None:
        """The lecture as it was in this row; None if its slides have since been edited."""
        entry = self._parsed.get((row.id, row.edition)) or await self._database.read(_slides, row)
        if not entry:
            return None
        self._parsed[row.id, row.edition] = entry
        room = Room.model_validate_json(row.room)
        votes = await self.ballots.closed(row.id, room)
        return Sitting(entry[0], room, votes, row.watch_id, row.version)

    async def open(self, key: Key, wanted: str) -> tuple[LectureRow, Sitting]:
        """A lecture as it stands."""
        while True:
            row = await self.find(key, wanted)
            if sitting := await self.load(row):
                return row, sitting

    async def add(self, lecture: Lecture) -> LectureRow:
        """Store a new lecture."""
        content = _packed(lecture)

        def insert(connection: sa.Connection) -> LectureRow:
            ids = secrets.token_urlsafe(24), _free_code(connection), secrets.token_urlsafe(12)
            row = LectureRow(*ids, 1, 1, Room().model_dump_json())
            stored = {"content": content, "size": len(content), "changed_at": int(time.time())}
            connection.execute(lectures.insert(), row._asdict() | stored)
            self._database.charge(connection, len(content))
            return row

        return await self._database.commit(insert)

    async def edit(
        self, lecture_id: str, work: Callable[[LectureRow, Lecture], Awaitable[Lecture]]
    ) -> tuple[LectureRow, Lecture]:
        """Store what `work` makes of the slides. It is asked again if another gets in first."""
        async with self._turns.setdefault(lecture_id, asyncio.Lock()):
            while True:
                row, sitting = await self.open("id", lecture_id)
                lecture = await work(row, sitting.lecture)
                room = after_edit(sitting.room, sitting.lecture, lecture)
                asked = ballots.PollText.since(sitting.room, Sitting(lecture, room))
                row = row.with_room(room)._replace(edition=row.edition + 1)
                if await self._database.commit(self._write, row, _packed(lecture), asked):
                    self.on_change(row)
                    return row, lecture

    async def act(
        self,
        lecture_id: str,
        work: Callable[[Sitting], Awaitable[tuple[Room, ballots.PollText | None]]],
    ) -> Sitting:
        """Store what `work` makes of the room, with the question if it has opened a new poll."""
        async with self._turns.setdefault(lecture_id, asyncio.Lock()):
            while True:
                row, sitting = await self.open("id", lecture_id)
                room, asked = await work(sitting)
                if room == sitting.room:
                    return sitting
                row = row.with_room(room)
                if await self._database.commit(self._write, row, None, asked):
                    self.on_change(row)
                    return await self.load(row) or (await self.open("id", lecture_id))[1]

    async def delete(self, lecture_id: str) -> None:
        """Delete a lecture with all its votes."""
        await self.find("id", lecture_id)
        is_it = lectures.c.id == lecture_id

        def delete(connection: sa.Connection) -> None:
            size = connection.scalar(sa.select(lectures.c.size).where(is_it))
            self._database.charge(connection, -(size or 0))
            connection.execute(lectures.delete().where(is_it))

        await self._database.commit(delete)

    def _watched(self, watch_ids: list[str]) -> list[LectureRow | None]:
        with self._database.reading() as connection:
            rows = connection.execute(_ROWS.where(lectures.c.watch_id.in_(set(watch_ids)))).all()
        found = {row.watch_id: row for row in map(LectureRow._make, rows)}
        return [found.get(each) for each in watch_ids]

    def _write(
        self,
        connection: sa.Connection,
        row: LectureRow,
        content: str | None,
        asked: ballots.PollText | None,
    ) -> bool:
        is_due = (lectures.c.id == row.id) & (lectures.c.version == row.version - 1)
        length = connection.scalar(sa.select(sa.func.length(lectures.c.content)).where(is_due))
        if length is None:
            return False
        growth = len(content) - length if content else 0
        if asked:
            growth += ballots.record(connection, row.id, asked)
        changes = {"edition": row.edition, "version": row.version, "room": row.room}
        stored = {"size": lectures.c.size + growth, "changed_at": int(time.time())}
        slides = {"content": content} if content else {}
        connection.execute(lectures.update().where(is_due).values(changes | stored | slides))
        if growth:
            self._database.charge(connection, growth)
        return True


def lectures_stored(connection: sa.Connection) -> tuple[int, int]:
    """How many there are, and the bytes that they take with their votes."""
    count, size = connection.execute(sa.select(sa.func.count(), sa.func.sum(lectures.c.size))).one()
    return count, int(size or 0)


def _packed(lecture: Lecture) -> str:
    content = lecture.model_dump_json()
    check_size(len(content))
    return content


def check_size(size: int) -> None:
    """Refuse a lecture that is too large."""
    if size > MAX_BYTES:
        raise InvalidInputError(
            "slides",
            f"a lecture may take {MAX_BYTES:,} bytes, and this takes {size:,}. "
            "Use fewer points, or a built-in set by its name.",
        )


def _slides(connection: sa.Connection, row: LectureRow) -> tuple[Lecture, int] | None:
    is_it = (lectures.c.id == row.id) & (lectures.c.edition == row.edition)
    content = connection.scalar(sa.select(lectures.c.content).where(is_it))
    return (Lecture.model_validate_json(content), len(content)) if content else None


def _free_code(connection: sa.Connection) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not connection.execute(_ROWS.where(lectures.c.watch_id == code)).first():
            return code
