"""The tables, their format version, and how to connect."""

from pathlib import Path
from sqlite3 import Connection as SQLiteConnection

import sqlalchemy as sa
from sqlalchemy.schema import CreateTable

from .errors import DatabaseError

FORMAT = 1
# A commit is in the write-ahead log before it returns, so it outlives the process.
SQLITE_PRAGMAS = ("busy_timeout=15000", "journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=1")

metadata = sa.MetaData()
formats = sa.Table(
    "format", metadata, sa.Column("version", sa.Integer, primary_key=True, autoincrement=False)
)
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("watch_id", sa.String, nullable=False, unique=True),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("step", sa.BigInteger, nullable=False),
    sa.Column("run", sa.Integer, nullable=False),
    sa.Column("oldest", sa.Integer, nullable=False),
    sa.Column("newest", sa.Integer, nullable=False),
    sa.Column("changed_at", sa.BigInteger, nullable=False),  # seconds since 1970
)
runs = sa.Table(
    "runs",
    metadata,
    sa.Column("session_id", sa.ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("key", sa.String, nullable=False),
    sa.Column("left_at", sa.BigInteger, nullable=False),  # the step that undo and redo return to
    sa.Column("definition", sa.Text, nullable=False),
)


def connect(url: str) -> sa.Engine:
    """Open the database, creating it if need be."""
    try:
        engine = sa.create_engine(url, hide_parameters=True)  # keeps edit ids out of error logs
        if engine.dialect.name == "sqlite":
            _prepare_sqlite(engine)
        _prepare_tables(engine)
    except (sa.exc.SQLAlchemyError, OSError, ImportError) as error:
        raise DatabaseError(
            f"cannot open the database ({getattr(error, 'orig', error)}). "
            "Give an SQLAlchemy URL, such as sqlite:///sessions.db."
        ) from error
    return engine


def _prepare_tables(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        connection.execute(CreateTable(formats, if_not_exists=True))
        first = sa.select(sa.literal(FORMAT)).where(~sa.exists(formats.select()))
        connection.execute(formats.insert().from_select(["version"], first))
        found = connection.execute(formats.select()).scalar_one()
        if found != FORMAT:
            raise DatabaseError(
                f"the database is in format {found}, and this release reads format {FORMAT}. "
                "Upgrade Perceptron Lab."
            )
        metadata.create_all(connection)


def _prepare_sqlite(engine: sa.Engine) -> None:
    path = engine.url.database
    if not path or path == ":memory:":
        raise DatabaseError("an in-memory database would lose every session. Name a file.")
    Path(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    @sa.event.listens_for(engine, "connect")
    def tune(connection: SQLiteConnection, _record: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
