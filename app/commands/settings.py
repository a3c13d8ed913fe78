"""Opens the database that the environment names, for the commands that need it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NoReturn

import typer
lazy from pydantic import ValidationError

lazy from ..config import PREFIX, Config
lazy from ..learning.errors import explain
lazy from ..storage.database import Database
lazy from ..storage.failures import DatabaseError


@contextmanager
def open_database() -> Iterator[tuple[Config, Database]]:
    """The settings and their database. A fault ends the command, with its cause and the mend."""
    try:
        config = Config()
        with closing(Database(config.database, config.storage_limit)) as database:
            yield config, database
    except ValidationError as error:
        named = [{**each, "loc": [f"{PREFIX}{each['loc'][0]}".upper()]} for each in error.errors()]
        _fail(explain(named))
    except DatabaseError as error:
        _fail(f"{PREFIX}DATABASE: {error}")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
