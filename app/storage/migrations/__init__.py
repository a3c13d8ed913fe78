"""Brings a database of any earlier format up to date. Each file in versions/ is one format."""

from pathlib import Path

import sqlalchemy as sa
lazy from alembic import command
lazy from alembic.config import Config

from ..engines import take_write_lock
from ..failures import DatabaseError

FOLDER = Path(__file__).parent
FORMATS = {path.stem.removeprefix("format_") for path in FOLDER.glob("versions/format_*.py")}
LATEST = max(FORMATS, key=int)
STAMP = sa.table("alembic_version", sa.column("version_num"))


def upgrade(connection: sa.Connection) -> None:
    """All in one transaction, under the write lock, since several servers may start at once."""
    with connection.begin():
        if connection.dialect.name == "sqlite":  # or copying a table would delete its children
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        take_write_lock(connection)
        is_stamped = sa.inspect(connection).has_table(STAMP.name)
        found = connection.scalar(STAMP.select()) if is_stamped else None
        if found and found not in FORMATS:
            raise DatabaseError(
                f"The database is in format {found}, and this release reads format {LATEST}. "
                "Upgrade Perceptron Lab."
            )
        if found != LATEST:
            _migrate(connection)


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
