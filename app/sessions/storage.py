"""How much room the sessions take, the cap on it, and making room."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from .database import runs, sessions
from .errors import StorageFullError

RECOUNT_SECONDS = 5
PRUNE_BATCH = 200  # sessions in one transaction, so that a running server is not held up

_SIZE = sa.func.coalesce(sa.func.sum(runs.c.size), 0)


class Usage(NamedTuple):
    """Some sessions, and the bytes of their runs."""

    sessions: int
    size: int


class Storage:
    """Nothing is deleted to make room unless someone calls `prune`."""

    def __init__(self, engine: sa.Engine, limit: int | None) -> None:
        self._engine, self._limit = engine, limit
        self._used, self._recount_at = 0, 0.0

    def admit(self, size: int) -> None:
        """Refuse a new session that does not fit. Between recounts, its size is just added on."""
        if self._limit is None:
            return
        if self._used + size > self._limit or time.monotonic() > self._recount_at:
            with self._engine.connect() as connection:
                self._used = int(connection.execute(sa.select(_SIZE)).scalar_one())
            self._recount_at = time.monotonic() + RECOUNT_SECONDS
        if self._used + size > self._limit:
            raise StorageFullError(
                "This server's storage is full, so it cannot start a new session. Existing "
                "sessions still work. Whoever runs it can make room with `perceptron-lab prune`, "
                "or raise PERCEPTRON_LAB_STORAGE_LIMIT."
            )
        self._used += size

    def usage(self, unchanged_since: int | None = None) -> Usage:
        """All the sessions, or those last changed before this time, in seconds since 1970."""
        query = sa.select(sa.func.count(sessions.c.id.distinct()), _SIZE).join_from(sessions, runs)
        if unchanged_since is not None:
            query = query.where(sessions.c.changed_at < unchanged_since)
        with self._engine.connect() as connection:
            return Usage(*map(int, connection.execute(query).one()))

    def prune(self, unchanged_since: int) -> int:
        """Delete the sessions last changed before this time, and count them."""
        is_old = sessions.c.changed_at < unchanged_since
        batch = sa.select(sessions.c.id).where(is_old).limit(PRUNE_BATCH).correlate(None)
        # Asking `is_old` again spares a session that is changed while its batch is being deleted.
        delete = sessions.delete().where(sessions.c.id.in_(batch), is_old)
        total = 0
        while True:
            with self._engine.begin() as connection:
                deleted = connection.execute(delete).rowcount
            if not deleted:
                return total
            total += deleted
