"""Keeps sessions in the database. Every change is atomic, and committed before it is returned."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial
from itertools import compress
from typing import NamedTuple
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from ..figures.moment import Phase
from ..learning.errors import InvalidInputError
from ..storage.batch import Batch
from ..storage.database import Database
from ..storage.failures import DatabaseError
from ..storage.tables import runs, sessions
from . import run_history
from .records import PackedSetup, Record
from .refusals import NotFoundError, NothingToDoError, StaleError
from .session import Departure

UNDO_BYTES = 200_000_000  # for each session, or a tenth of the storage limit if that is less
PACKED_BYTES = 50_000_000
BUSY_SESSIONS = 10_000
ID_SHAPE = re.compile(r"[\w-]{1,64}", re.ASCII)
NO_SESSION = "There is no such session. Check the address; it may also have been deleted."


class Position(NamedTuple):
    """A session's own row: a `Record` with only the key of its set-up."""

    id: str
    watch_id: str
    key: str | None
    step: int
    version: int
    run: int
    oldest: int
    newest: int
    phase: int
    neuron: int

    @property
    def chapter(self) -> Position:
        """The same through all the steps of one run."""
        return self._replace(version=0, step=0, phase=0)


MOVED, EDITED = ("step", "version", "phase", "neuron"), Position._fields[3:]  # columns
_CURRENT = sa.select(*(sessions.c.get(name, runs.c.key) for name in Position._fields)).outerjoin(
    runs, (runs.c.session_id == sessions.c.id) & (runs.c.number == sessions.c.run)
)
_WANTED: sa.BindParameter[list[str]] = sa.bindparam("wanted", expanding=True)
_BY = {name: _CURRENT.where(sessions.c[name].in_(_WANTED)) for name in ("id", "watch_id")}
_VERSIONS = (
    sa.select(sessions.c.id, sessions.c.version)
    .where(sessions.c.id.in_(_WANTED))
    .order_by(sessions.c.id)  # so that two batches of steps cannot deadlock
    .with_for_update()
)
_UPDATE = sessions.update().where(sessions.c.id == sa.bindparam("wanted"))


class SessionStore:
    """Changes are worked out with no transaction open, and written only if nobody got in first."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._setups: LRUCache[str | None, PackedSetup] = LRUCache(PACKED_BYTES, _footprint)
        self._last_written: LRUCache[str, Position] = LRUCache(BUSY_SESSIONS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._by_id = Batch(partial(self._positions, "id"))
        self._by_watch_id = Batch(partial(self._positions, "watch_id"))
        self._moves = Batch(self._write_moves)
        self.on_change: Callable[[Position], None] = lambda _position: None

    async def get(self, session_id: str) -> Record:
        """The session with this edit id."""
        return await self._read(self._by_id, session_id)

    async def watch(self, watch_id: str) -> Record:
        """The session with this watch id. Its `id` is for the server's eyes only."""
        return await self._read(self._by_watch_id, watch_id)

    async def position(self, watch_id: str) -> Position:
        """Like `watch`, without reading the run."""
        return await _find(self._by_watch_id, watch_id)

    async def positions(self, watch_ids: list[str]) -> list[Position | None]:
        """Of many sessions at once; None for one that has been deleted."""
        return await asyncio.to_thread(self._positions, "watch_id", watch_ids)

    async def load(self, position: Position) -> Record | None:
        """The session as it was at this position; None if that run has since been replaced."""
        setup = self._setups.get(position.key)
        if setup is None:
            found = await self._database.read(run_history.read_run, position.id, position.run)
            if not found or found[0].key != position.key:
                return None
            setup = self._setups[position.key] = found[0]
        return Record(position.id, position.watch_id, setup, *position[3:])

    async def add(self, record: Record, changed: Record | None = None) -> None:
        """Store a new session, and with it any first change."""
        await self._database.commit(self._insert, record, changed)
        self._setups[record.setup.key] = record.setup

    async def change[Reply](
        self,
        session_id: str,
        work: Callable[[Record], Awaitable[tuple[Record, Reply]]],
        versions: Collection[int] | None = None,
    ) -> Reply:
        """Store what `work` makes of the session, which must be at one of `versions` if given.

        It is handed the session under its next version, and gives the changed one and a reply.
        It must store nothing itself, since it is asked again if another process got in first.
        """
        async with self._turns.setdefault(session_id, asyncio.Lock()):  # spares retries
            # Most likely it is as this process left it. The write checks that, so nobody reads.
            left = self._last_written.pop(session_id, None)
            before = (left and await self.load(left)) or await self.get(session_id)
            while True:
                try:
                    _expect(before.version, versions)
                    after, reply = await work(before._replace(version=before.version + 1))
                    if await self._write(before, after):
                        return reply
                except InvalidInputError, NotFoundError, NothingToDoError, StaleError:
                    if (await _find(self._by_id, session_id)).version == before.version:
                        raise
                before = await self.get(session_id)

    async def delete(self, session_id: str, versions: Collection[int] | None = None) -> None:
        """Delete a session with all its runs."""

        def delete(connection: sa.Connection) -> None:
            for _, version in connection.execute(_VERSIONS, {"wanted": [session_id]}).all():
                _expect(version, versions)
            delete_sessions(self._database, connection, [session_id])

        await _find(self._by_id, session_id)
        await self._database.commit(delete)

    async def undone(self, record: Record) -> Record:
        """The session back in the run before, at the step where that was left."""
        return await self._revisit(record, record.run - 1, "There is nothing to undo.")

    async def redone(self, record: Record) -> Record:
        """The session back in the run that was undone."""
        return await self._revisit(record, record.run + 1, "There is nothing to redo.")

    async def _write(self, before: Record, after: Record) -> bool:
        """Whether it was written, as it is only if `before` is what is stored."""
        if after.departure is None:
            is_written = await self._moves.submit(after)
        else:
            is_written = await self._database.commit(self._write_change, before.run, after)
            self._setups[after.setup.key] = after.setup
        if is_written:
            position = Position(*after[:2], after.setup.key, *after[3:-1])
            self._last_written[after.id] = position
            self.on_change(position)
        return is_written

    async def _revisit(self, record: Record, number: int, refusal: str) -> Record:
        found = await self._database.read(run_history.read_run, record.id, number)
        if not (found and record.oldest <= number <= record.newest):
            raise NothingToDoError(refusal)
        departure = Departure(record.step, for_new_run=False)
        there = record._replace(setup=found[0], step=found[1], phase=Phase.UPDATE.value)
        return there._replace(run=number, departure=departure)

    async def _read(self, index: Batch[str, Position | None], wanted: str) -> Record:
        missed = None
        while (position := await _find(index, wanted)) != missed:
            if record := await self.load(position):
                return record
            missed = position
        raise DatabaseError(run_history.DAMAGED_RUN)

    def _positions(self, column: str, wanted: list[str]) -> list[Position | None]:
        with self._database.reading() as connection:
            rows = connection.execute(_BY[column], {"wanted": wanted}).all()
        found = {getattr(row, column): row for row in map(Position._make, rows)}
        return [found.get(each) for each in wanted]

    def _write_moves(self, records: list[Record]) -> list[bool]:
        """Changes of step alone, which are the only ones that a power cut may undo."""
        with self._database.writing(for_steps=True) as connection:
            return _update(connection, records, MOVED)

    def _insert(self, connection: sa.Connection, record: Record, changed: Record | None) -> None:
        ids = {"id": record.id, "watch_id": record.watch_id}
        connection.execute(sessions.insert(), ids | _row(record, EDITED))
        self._database.charge(connection, run_history.add_run(connection, record))
        if changed:
            self._write_change(connection, record.run, changed)

    def _write_change(self, connection: sa.Connection, left: int, record: Record) -> bool:
        """`left` is the run that the session was in."""
        if record.begins_run:
            budget = min(UNDO_BYTES, self._database.limit // 10)
            record = record._replace(oldest=run_history.oldest_within(connection, record, budget))
        if _update(connection, [record], EDITED) == [False]:
            return False
        if record.departure:
            leave = runs.update().where(run_history.is_run(record.id, left))
            connection.execute(leave, {"left_at": record.departure.step})
        if record.begins_run:
            is_own = runs.c.session_id == record.id
            gone = is_own & ~runs.c.number.between(record.oldest, record.run - 1)
            freed = run_history.drop_runs(connection, gone, sparing=[record.setup.data.key])
            self._database.charge(connection, run_history.add_run(connection, record) - freed)
        return True


def delete_sessions(database: Database, connection: sa.Connection, ids: list[str]) -> None:
    """Within a write: delete sessions, and release their room."""
    database.charge(connection, -run_history.drop_runs(connection, runs.c.session_id.in_(ids)))
    connection.execute(sessions.delete().where(sessions.c.id.in_(ids)))


async def _find(index: Batch[str, Position | None], wanted: str) -> Position:
    if ID_SHAPE.fullmatch(wanted) and (position := await index.submit(wanted)):
        return position
    raise NotFoundError(NO_SESSION)


def _update(connection: sa.Connection, records: list[Record], columns: Sequence[str]) -> list[bool]:
    """Write these of each session's columns if it follows the stored version, and say which did."""
    stored = connection.execute(_VERSIONS, {"wanted": [record.id for record in records]}).all()
    due = {(session_id, version + 1) for session_id, version in stored}
    follows = [(record.id, record.version) in due for record in records]
    if rows := [_row(each, columns) | {"wanted": each.id} for each in compress(records, follows)]:
        connection.execute(_UPDATE, rows)
    return follows


def _row(record: Record, columns: Sequence[str]) -> dict[str, object]:
    return {name: getattr(record, name) for name in columns} | {"changed_at": int(time.time())}


def _expect(version: int, versions: Collection[int] | None) -> None:
    if versions is not None and version not in versions:
        raise StaleError(
            f"If-Match: the session is now at version {version}; read it again, then retry."
        )


def _footprint(setup: PackedSetup) -> int:
    return min(PACKED_BYTES, 1000 + len(setup.settings) + len(setup.data.content))
