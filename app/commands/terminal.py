"""What the commands share in talking to their user."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer
lazy from rich.console import Console
lazy from rich.progress import track

lazy from ..exports.plain_text import printable
lazy from ..learning.advice import with_options
lazy from ..learning.errors import InvalidInputError, explained


def option(text: str, *names: str, panel: str | None = None, **more: Any) -> Any:
    """An option whose help says its default in words, where that needs saying."""
    return typer.Option(*names, help=text, show_default=False, rich_help_panel=panel, **more)


@contextmanager
def refusals(source: object = None) -> Iterator[None]:
    """Bad input ends the command with its cause, not a traceback."""
    try:
        with explained():
            yield
    except InvalidInputError as error:
        cause = with_options(error.words)
    except BrokenPipeError:  # as with `| head`, which Typer ends quietly
        raise
    except OSError as error:
        source, cause = error.filename, f"{error.strerror}."
    else:
        return
    typer.echo(printable(f"{source}: {cause}" if source else cause), err=True)
    raise typer.Exit(2)


def tracked[T](students: list[T], doing: str) -> Iterable[T]:
    """A progress bar, where there is a terminal to show it and a class to wait for."""
    if len(students) < 2 or not sys.stderr.isatty():
        return students
    return track(students, doing, console=Console(stderr=True), transient=True)


def write(text: str | bytes, path: Path | None = None) -> None:
    """Text as UTF-8, to a file or to standard output."""
    content = text.encode(errors="replace") if isinstance(text, str) else text
    if path is None:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
