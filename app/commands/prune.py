"""perceptron-lab prune."""

import time
from contextlib import closing
from typing import Annotated

import typer

from .settings import open_store

cli = typer.Typer()

DAY = 86_400
WARNING = (
    "Their links will stop working for good. That includes shared links to frozen copies, such as "
    "work handed in: those never change, and being opened does not count as a change."
)


@cli.command()
def prune(
    older_than: Annotated[
        int, typer.Option(min=0, max=100_000, metavar="DAYS", help="Days since the last change.")
    ],
    *,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete sessions that have not changed for a while, shared and handed-in links included."""
    from ..learning.notation import counted

    config, store = open_store()
    with closing(store):
        before = int(time.time()) - older_than * DAY + 1
        every, old = store.storage.usage(), store.storage.usage(before)
        typer.echo(
            f"Stored: {counted(every.sessions, 'session')}, {_megabytes(every.size)} of the "
            f"{_megabytes(config.storage_limit)} allowed.\n"
            f"Unchanged for {counted(older_than, 'day')}: {counted(old.sessions, 'session')}, "
            f"{_megabytes(old.size)}."
        )
        if old.sessions:
            typer.echo(WARNING)
        if dry_run or not old.sessions:
            typer.echo("Nothing was deleted.")
            return
        if not yes:
            typer.confirm("Delete them?", abort=True)
        typer.echo(f"Deleted {counted(store.storage.prune(before), 'session')}.")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
