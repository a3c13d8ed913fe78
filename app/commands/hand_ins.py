"""The options that say whose work is where, and the reading of it from disk."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from .terminal import option, refusals
lazy from ..grading.answers.submissions import LARGEST_FILE, TOO_LARGE, File, is_work
lazy from ..grading.platforms.archives import unpack, unwrapped
lazy from ..grading.platforms.owners import collect
lazy from ..grading.platforms.rosters import Roster, read_roster
lazy from ..learning.errors import InvalidInputError
lazy from ..wording.numbers import listed

PANEL = "The class"

Column = Annotated[str | None, option("The roster's column of ids.", panel=PANEL, metavar="NAME")]


class ClassWork(NamedTuple):
    """Each student's files by id, and the paths of the files that are nobody's."""

    files: "dict[str, list[File]]"  # noqa: UP037 (quoted, or the lazy imports would load now)
    strays: list[str]
    roster: "Roster | None"  # noqa: UP037
    is_class: bool  # or else it is one student's work


@dataclass(frozen=True)
class ClassOptions:
    """Who the students are."""

    roster: Annotated[
        Path | None,
        option("A list of ids, or the export of Canvas or Moodle.", panel=PANEL, metavar="FILE"),
    ] = None
    column: Column = None
    student: Annotated[
        str | None,
        option("Whose work this is, if its name does not say.", panel=PANEL, metavar="ID"),
    ] = None

    def open_work(self, path: Path) -> ClassWork:
        """From a file, a folder or a zip."""
        if self.column and not self.roster:
            raise InvalidInputError("--column goes with --roster.")
        if self.student is not None and self.roster:
            raise InvalidInputError("Give either --roster or --student.")
        roster = open_roster(self.roster, self.column) if self.roster else None
        with refusals(path):
            files, is_class = _files(path), path.is_dir() or _is_zip(path)
            if self.student is not None:
                return ClassWork({self.student: files}, [], None, is_class=False)
            if not files:
                raise InvalidInputError("It holds no work.")
            work, strays = collect(files, roster)
            if not any(work.values()):
                raise InvalidInputError(
                    f"No name leads to a student on the roster: {listed(strays)}. "
                    "Is it the roster of this course and this assignment?"
                )
        wanted = {name: own for name, own in work.items() if own or is_class}
        return ClassWork(wanted, strays, roster, is_class)


def open_file(path: Path, name: str | None = None) -> File:
    """A file on disk. One that cannot be read comes with its fault."""
    name = (name or path.name).encode(errors="replace").decode()
    try:
        if path.stat().st_size > LARGEST_FILE:
            return File(name, fault=TOO_LARGE)
        return File(name, path.read_bytes())
    except OSError as error:
        return File(name, fault=f"The file cannot be opened: {error.strerror}.")


def open_roster(path: Path, column: str | None) -> Roster:
    """A fault ends the command."""
    with refusals(path):
        return read_roster(open_file(path).read(), column)


def _files(path: Path) -> list[File]:
    if _is_zip(path):
        return unwrapped(unpack(path.read_bytes()))
    if not path.is_dir():
        return [open_file(path)]
    names = {each: each.relative_to(path).as_posix() for each in sorted(path.rglob("*"))}
    return [
        open_file(each, name)
        for each, name in names.items()
        if is_work(name) and each.is_file() and not each.is_symlink()
    ]


def _is_zip(path: Path) -> bool:
    """By its name, since a workbook is a zip too."""
    return path.suffix.lower() == ".zip" and path.is_file()
