"""Opens the database that the environment names, for the commands that need it."""

from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from ..config import Config
    from ..sessions.store import Store


def open_store() -> tuple["Config", "Store"]:
    """The settings and their store. A bad setting ends the command, with its name and the mend."""
    from pydantic import ValidationError

    from ..config import PREFIX, Config
    from ..learning.errors import explain
    from ..sessions.errors import DatabaseError
    from ..sessions.store import Store

    try:
        config = Config()
        return config, Store(config.database)
    except ValidationError as error:
        named = [{**each, "loc": [f"{PREFIX}{each['loc'][0]}".upper()]} for each in error.errors()]
        _fail(explain(named))
    except DatabaseError as error:
        _fail(f"{PREFIX}DATABASE: {error}")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
