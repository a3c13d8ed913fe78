"""perceptron-lab links."""

from typing import Annotated

import typer

from .results import LOCAL_PLAYGROUND
from .settings import open_database
lazy from ..assignments.queries import overview
lazy from ..exports.plain_text import printable
lazy from ..web.work.coursework import TEACHERS
lazy from ..wording.numbers import counted

cli = typer.Typer()


@cli.command()
def links(title: Annotated[str, typer.Argument(help="Any part of the title.")] = "") -> None:
    """Find a teacher's lost link to an assignment. Whoever has it can see and change every mark."""
    with open_database() as (config, database), database.reading() as connection:
        every = overview(connection, None)
    found = [each for each in every if title.casefold() in each[0].homework.title.casefold()]
    for issued, students, with_work in found:
        set_on = issued.moment(issued.created_at)
        typer.echo(
            f"{printable(issued.homework.title)}: set on {set_on:%d %b %Y} "
            f"for {counted(students, 'student')}, {with_work:,} handed in\n"
            f"  {TEACHERS.link(config.public_url or LOCAL_PLAYGROUND, issued.id)}"
        )
    if not found:
        typer.echo("No assignment has such a title.", err=True)
        raise typer.Exit(1)
