"""Keeps sessions in the database. Every change is atomic, and committed before it is returned."""

import re
import threading
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache

from .database import connect, runs, sessions
from .errors import NotFoundError, NothingToDoError, StaleError
from .session import Session
from .setup import Definition, Setup

Action = Callable[[Session], Session]

CACHE_BYTES = 200_000_000
LOCK_STRIPES = 1024
ID_SHAPE = re.compile(r"[\w-]{1,64}", re.ASCII)
NO_SESSION = "There is no such session. Check the address; it may also have been deleted."

_CURRENT = sa.select(sessions, runs.c.key).join(
    runs, (runs.c.session_id == sessions.c.id) & (runs.c.number == sessions.c.run)
)
_BY_ID = _CURRENT.where(sessions.c.id == sa.bindparam("wanted"))
_BY_WATCH_ID = _CURRENT.where(sessions.c.watch_id == sa.bindparam("wanted"))
_IF_UNCHANGED = (sessions.c.id == sa.bindparam("was_id")) & (
    sessions.c.version == sa.bindparam("was_version")
)
_UPDATE = sessions.update().where(_IF_UNCHANGED)
_DELETE = sessions.delete().where(_IF_UNCHANGED)


class Store:
    """Changes are worked out with no transaction open, and written only if nobody got in first."""

    def __init__(self, url: str) -> None:
        self._engine = connect(url)
        self._setups: LRUCache[str, Setup] = LRUCache(CACHE_BYTES, getsizeof=_footprint)
        self._cache_lock = threading.Lock()
        self._turns = [threading.Lock() for _ in range(LOCK_STRIPES)]

    def close(self) -> None:
        """Close the connections."""
        self._engine.dispose()

    def ping(self) -> None:
        """Raise if the database does not answer."""
        with self._engine.connect() as connection:
            connection.execute(sa.select(sessions.c.version).limit(1))

    def add(self, session: Session, first: Action | None = None) -> Session:
        """Store a new session, and its `first` change. If that is refused, nothing is stored."""
        changed = replace(first(session), version=session.version + 1) if first else session
        with self._engine.begin() as connection:
            ids = {"id": session.id, "watch_id": session.watch_id}
            connection.execute(sessions.insert(), ids | _position(session))
            self._insert_run(connection, session)
            if first:
                self._write(connection, session, changed)
        return changed

    def get(self, session_id: str) -> Session:
        """The session with this edit id."""
        return self._read(_BY_ID, session_id)

    def watch(self, watch_id: str) -> Session:
        """The session with this watch id. Its `id` is for the server's eyes only."""
        return self._read(_BY_WATCH_ID, watch_id)

    def change(
        self, session_id: str, action: Action, versions: Collection[int] | None = None
    ) -> Session:
        """Apply `action` to the latest version, which must be among `versions` if given."""
        with self._turns[hash(session_id) % LOCK_STRIPES]:  # spares retries within one process
            while True:
                before = self._expect(session_id, versions)
                after = replace(action(before), version=before.version + 1)
                with self._engine.begin() as connection:
                    if self._write(connection, before, after):
                        return after

    def delete(self, session_id: str, versions: Collection[int] | None = None) -> None:
        """Delete a session with all its runs."""
        while True:
            session = self._expect(session_id, versions)
            with self._engine.begin() as connection:
                if connection.execute(_DELETE, _as_read(session)).rowcount:
                    return

    def undone(self, session: Session) -> Session:
        """An action: return to the run before, at the step where it was left."""
        if session.run == session.oldest:
            raise NothingToDoError("There is nothing to undo.")
        return self._revisit(session, session.run - 1)

    def redone(self, session: Session) -> Session:
        """An action: return to the run that was undone."""
        if session.run == session.newest:
            raise NothingToDoError("There is nothing to redo.")
        return self._revisit(session, session.run + 1)

    def _expect(self, session_id: str, versions: Collection[int] | None) -> Session:
        session = self.get(session_id)
        if versions is not None and session.version not in versions:
            raise StaleError(
                f"If-Match: the session is now at version {session.version}; "
                "read it again, then retry."
            )
        return session

    def _read(self, query: sa.Select[Any], wanted: str) -> Session:
        while ID_SHAPE.fullmatch(wanted):
            with self._engine.connect() as connection:
                row = connection.execute(query, {"wanted": wanted}).first()
            if row is None:
                break
            if setup := self._setup(row.id, row.run, row.key):
                position = row.step, row.version, row.run, row.oldest, row.newest
                return Session(row.id, row.watch_id, setup, *position)
        raise NotFoundError(NO_SESSION)

    def _revisit(self, session: Session, number: int) -> Session:
        query = sa.select(runs.c.key, runs.c.left_at).where(_is_run(session.id, number))
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        setup = self._setup(session.id, number, row.key) if row else None
        if row is None or setup is None:
            return session  # another writer dropped that run, so this write will fail and retry
        return session.revisiting(number, setup, row.left_at)

    def _setup(self, session_id: str, number: int, key: str) -> Setup | None:
        """The run's live set-up; None if another writer has just replaced it."""
        with self._cache_lock:
            setup = self._setups.get(key)
        if setup is None:
            query = sa.select(runs.c.definition).where(
                _is_run(session_id, number), runs.c.key == key
            )
            with self._engine.connect() as connection:
                text = connection.scalar(query)
            if text is None:
                return None
            setup = self._remember(key, Setup(Definition.model_validate_json(text)))
        return setup

    def _remember(self, key: str, setup: Setup) -> Setup:
        with self._cache_lock:
            return self._setups.setdefault(key, setup)

    def _write(self, connection: sa.Connection, before: Session, after: Session) -> bool:
        if not connection.execute(_UPDATE, _as_read(before) | _position(after)).rowcount:
            return False
        if after.departure:
            leave = runs.update().where(_is_run(before.id, before.run))
            connection.execute(leave.values(left_at=after.departure.step))
        if after.departure and after.departure.for_new_run:
            gone = (runs.c.number >= after.run) | (runs.c.number < after.oldest)
            connection.execute(runs.delete().where(runs.c.session_id == after.id, gone))
            self._insert_run(connection, after)
        return True

    def _insert_run(self, connection: sa.Connection, session: Session) -> None:
        setup = session.setup
        run = {"session_id": session.id, "number": session.run, "left_at": session.step}
        connection.execute(runs.insert(), run | {"key": setup.key, "definition": setup.text})
        self._remember(setup.key, setup)


def _position(session: Session) -> dict[str, object]:
    names = ("version", "step", "run", "oldest", "newest")
    return {name: getattr(session, name) for name in names} | {"changed_at": int(time.time())}


def _as_read(session: Session) -> dict[str, object]:
    return {"was_id": session.id, "was_version": session.version}


def _is_run(session_id: str, number: int) -> sa.ColumnElement[bool]:
    return (runs.c.session_id == session_id) & (runs.c.number == number)


def _footprint(setup: Setup) -> int:
    """Roughly the bytes that a live set-up holds."""
    cells = setup.data.x.size + 4 * setup.data.size
    return min(CACHE_BYTES, len(setup.runs) * (50_000 + 16 * cells) + 48 * cells)
