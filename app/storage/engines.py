"""All that differs between SQLite and PostgreSQL: how to connect, and how to begin writing."""

from pathlib import Path
from sqlite3 import Connection as SQLiteConnection
from typing import Any

import sqlalchemy as sa

from .failures import DatabaseError

EXAMPLES = "Give a URL such as sqlite:///sessions.db or postgresql://user:password@host/name."
PATIENCE_SECONDS = 15
SQLITE_PRAGMAS = ("journal_mode=WAL", "foreign_keys=ON", "fullfsync=ON")
# The time-outs keep a stalled server from holding up the others.
POSTGRESQL_BEGIN = (
    f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout='{PATIENCE_SECONDS}s';"
    " SET LOCAL idle_in_transaction_session_timeout='60s'"
)
POSTGRESQL_LOCK = 1958  # any number


def open_engine(url: str) -> sa.Engine:
    """An engine for the URL. Nothing is connected yet."""
    try:
        address = sa.make_url(url)
        return (_sqlite if address.get_backend_name() == "sqlite" else _postgresql)(address)
    except ImportError as error:
        raise DatabaseError(
            f"Its driver is missing ({error}). Install Perceptron Lab with its `postgres` extra."
        ) from error
    except OSError as error:
        raise DatabaseError(
            f"Its folder {error.filename} cannot be made ({error.strerror}). Name another."
        ) from error
    except (sa.exc.ArgumentError, ValueError) as error:
        raise DatabaseError(f"That is no database URL. {EXAMPLES}") from error


def take_write_lock(connection: sa.Connection, *, for_steps: bool = False) -> None:
    """Begin the one transaction that may write.

    For steps, SQLite spares the flush to disk, and PostgreSQL lets in other processes' steps too.
    """
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA synchronous={'NORMAL' if for_steps else 'FULL'}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        lock = "pg_advisory_xact_lock_shared" if for_steps else "pg_advisory_xact_lock"
        connection.exec_driver_sql(f"{POSTGRESQL_BEGIN}; SELECT {lock}({POSTGRESQL_LOCK})")


def _engine(address: sa.URL, **options: Any) -> sa.Engine:
    # Hidden parameters keep edit ids out of error logs.
    return sa.create_engine(
        address, hide_parameters=True, pool_size=10, pool_timeout=PATIENCE_SECONDS, **options
    )


def _postgresql(address: sa.URL) -> sa.Engine:
    if address.get_backend_name() != "postgresql":
        raise DatabaseError(f"{address.drivername} is not supported. {EXAMPLES}")
    patience = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
    return _engine(
        address.set(query=patience | dict(address.query)),
        pool_pre_ping=True,
        isolation_level="AUTOCOMMIT",  # as in SQLite, only `take_write_lock` begins a transaction
        connect_args={"prepare_threshold": None},  # PgBouncer may not keep prepared statements
    )


def _sqlite(address: sa.URL) -> sa.Engine:
    if not address.database or address.database == ":memory:":
        raise DatabaseError("An in-memory database would lose every session. Name a file.")
    Path(address.database.removeprefix("file:")).parent.mkdir(0o700, parents=True, exist_ok=True)
    engine = _engine(address, connect_args={"timeout": PATIENCE_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def tune(connection: SQLiteConnection, _record: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine
