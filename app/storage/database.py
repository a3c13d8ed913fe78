"""The one way to read and to commit, which every store uses."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from . import migrations
from .batch import Batch
from .engines import open_engine, take_write_lock
from .failures import DAMAGED, DatabaseError, StorageFullError, diagnose
from .tables import ledger, metadata

type Query[*Arguments, Result] = Callable[[sa.Connection, *Arguments], Result]

WARNING_SHARE = 0.8  # of the limit
MAKE_ROOM = "make room with `perceptron-lab prune`, or raise PERCEPTRON_LAB_STORAGE_LIMIT."

log = logging.getLogger(__name__)


class Database:
    """It has one writer at a time, over all processes, so what a write reads stays true."""

    def __init__(self, url: str, limit: int) -> None:
        """Open the database, and create or upgrade it. `limit` is in bytes."""
        self.limit = limit
        self._engine = open_engine(url)
        self._commits = Batch(self._commit_together)
        self._is_damaged, self._warned_percent = False, 0
        with self.reading() as connection:
            migrations.upgrade(connection)
        self._engine.dispose()  # that connection checks no foreign keys
        with self.writing() as connection:
            _probe(connection)

    def close(self) -> None:
        """Close the connections."""
        self._engine.dispose()

    async def read[*Arguments, Result](
        self, query: Query[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        """Call `query(connection, *arguments)` in a thread."""

        def read() -> Result:
            with self.reading() as connection:
                return query(connection, *arguments)

        return await asyncio.to_thread(read)

    async def commit[*Arguments, Result](
        self, write: Query[*Arguments, Result], *arguments: *Arguments
    ) -> Result:
        """Call `write(connection, *arguments)`, and return once that would outlive a power cut.

        If it raises, it has changed nothing. Other writers wait for it, so it must do only SQL.
        """
        result: Result = await self._commits.submit(lambda link: write(link, *arguments))
        return result

    def charge(self, connection: sa.Connection, size: int, *, may_exceed: bool = False) -> None:
        """Within a write: count bytes towards the limit, or with a negative size release them."""
        used = connection.execute(sa.select(ledger.c.used)).scalar_one() + size
        if size > 0 and used > self.limit and not may_exceed:
            raise StorageFullError(
                "This server's storage is full, so nothing new can be saved. Steps, undo and redo "
                f"still work. Whoever runs it can {MAKE_ROOM}"
            )
        connection.execute(ledger.update().values(used=used))
        percent = 100 * used // max(self.limit, 1)
        if percent >= 100 * WARNING_SHARE and percent > self._warned_percent:
            log.warning("The storage is %d%% full: %s", percent, MAKE_ROOM)
        self._warned_percent = percent

    async def check(self) -> None:
        """Raise unless every table can be read, a write committed, and no damage has been met."""
        await self.commit(_probe)
        if self._is_damaged:
            raise DatabaseError(DAMAGED)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A connection, for code that may wait: a command, or a `Batch` of a store's own."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            if not (cause := diagnose(error)):
                raise
            log.error("The database failed: %s", getattr(error, "orig", error))
            self._is_damaged |= cause == DAMAGED
            raise DatabaseError(cause) from error

    @contextmanager
    def writing(self, *, for_steps: bool = False) -> Iterator[sa.Connection]:
        """Like `reading`, and committed at the end.

        One `for_steps` must lock the rows that it reads, and a power cut can undo it.
        """
        with self.reading() as connection, connection.begin():
            take_write_lock(connection, for_steps=for_steps)
            yield connection

    def _commit_together(self, writes: list[Callable[[sa.Connection], Any]]) -> list[Any]:
        with self.writing() as connection:
            return [_attempt(connection, write) for write in writes]


def _attempt(connection: sa.Connection, write: Callable[[sa.Connection], object]) -> object:
    """A write that is refused is undone alone. If the database itself fails, they all do."""
    savepoint = connection.begin_nested()
    try:
        result = write(connection)
    except Exception as error:
        if isinstance(error, sa.exc.SQLAlchemyError) and diagnose(error):
            raise
        savepoint.rollback()
        return error
    savepoint.commit()
    return result


def _probe(connection: sa.Connection) -> None:
    for table in metadata.tables.values():
        connection.execute(sa.select(*(column.is_(None) for column in table.c)).limit(1)).all()
    for change in (1, -1):  # SQLite would skip a write that changes nothing
        connection.execute(ledger.update().values(used=ledger.c.used + change))
