"""perceptron-lab prune."""

import time
from typing import Annotated

import typer

from .settings import open_database
lazy from ..assignments.queries import room_taken
lazy from ..lectures.lecture_store import lectures_stored
lazy from ..sessions.pruning import prune_sessions, unchanged_since, usage
lazy from ..wording.numbers import counted

cli = typer.Typer()

DAY = 86_400
WARNING = "Their links will stop working for good, even if people still open them."
FROZEN_GO = "That includes frozen copies, which students may have handed in."
FROZEN_STAY = "Frozen copies, which students may have handed in, are kept unless you add --frozen."


@cli.command()
def prune(
    older_than: Annotated[
        int, typer.Option(min=0, max=100_000, metavar="DAYS", help="Days since the last change.")
    ],
    *,
    frozen: Annotated[
        bool, typer.Option("--frozen", help="Also delete shared copies, such as work handed in.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Make room by deleting sessions that have not changed for a while."""
    with open_database() as (config, database):
        which = unchanged_since(int(time.time()) - older_than * DAY + 1, with_frozen=frozen)
        every, old = usage(database), usage(database, which)
        with database.reading() as connection:
            assignments, their_size = room_taken(connection)
            lectures, lectures_size = lectures_stored(connection)
        typer.echo(
            f"Stored: {counted(every.sessions, 'session')}, {_megabytes(every.size)} of the "
            f"{_megabytes(config.storage_limit)} allowed.\n"
            f"Also {counted(assignments, 'assignment')}, {_megabytes(their_size)}, and "
            f"{counted(lectures, 'lecture')}, {_megabytes(lectures_size)}, which only "
            "their teachers can delete.\n"
            f"To delete, as unchanged for {counted(older_than, 'day')}: "
            f"{counted(old.sessions, 'session')}, {_megabytes(old.size)}.\n"
            f"{FROZEN_GO if frozen else FROZEN_STAY}"
        )
        if dry_run or not old.sessions:
            typer.echo("Nothing was deleted.")
            return
        if not yes:
            typer.confirm(f"{WARNING} Delete them?", abort=True)
        typer.echo(f"Deleted {counted(prune_sessions(database, which), 'session')}.")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
