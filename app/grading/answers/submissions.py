"""The files that students hand in, and the answer that one holds."""

import json
from pathlib import PurePosixPath
from typing import NamedTuple

from ...learning.errors import InvalidInputError, explained
from ...tables.cells import unfenced
from ...tables.files import file_text
from ..contract import MOST_CHARACTERS, Answer

LARGEST_FILE = 10_000_000  # bytes; a notebook keeps its pictures
TOO_LARGE = f"The file is larger than {LARGEST_FILE:,} bytes."
LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
ANSWER_ENDINGS = (".csv", ".tsv", ".json", ".xlsx", ".xls", ".ods", ".txt", ".md")


class File(NamedTuple):
    """A file from a folder, a zip or a form. `fault` says why it has no content."""

    path: str  # with / between its parts; never opened
    content: bytes = b""
    fault: str | None = None

    @property
    def name(self) -> str:
        """Without its folders."""
        return PurePosixPath(self.path).name

    def read(self) -> bytes:
        """The content; or else the fault is raised."""
        if self.fault:
            raise InvalidInputError(self.fault)
        return self.content

    def text(self) -> str:
        """What it says, in any encoding or as a workbook."""
        content = self.read()
        try:
            text = unfenced(file_text(content).text) if content.strip() else ""
        except InvalidInputError as error:
            cause = str(error.reason)  # without the field, which only a request has
            raise InvalidInputError(cause[:1].upper() + cause[1:]) from None
        if not text.strip():
            raise InvalidInputError("The file is empty.")
        return text


def is_work(path: str) -> bool:
    """Not a folder, nor what systems and editors leave behind, nor a path that climbs out."""
    parts = path.removeprefix("./").split("/")
    return not any(not part or part.startswith((".", "~$")) or part in LITTER for part in parts)


def only_file(files: list[File], endings: tuple[str, ...]) -> File:
    """The one file to mark. Beside one with such an ending, others are passed over."""
    if not files:
        raise InvalidInputError("Nothing was handed in.")
    files = [file for file in files if file.name.lower().endswith(endings)] or files
    if len(files) > 1:
        names = ", ".join(repr(file.name) for file in files[:5])
        raise InvalidInputError(f"Hand in exactly one file; found {names}.")
    return files[0]


def read_json(text: str) -> object:
    """JSON, or a refusal that says where it goes wrong."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(f"This is not JSON: {error}.") from None


def read_answer(files: list[File]) -> Answer:
    """A student's one file: an answer or its rows in JSON, or a table."""
    text = only_file(files, ANSWER_ENDINGS).text()
    if len(text) > MOST_CHARACTERS:
        raise InvalidInputError(f"The file has more than {MOST_CHARACTERS:,} characters.")
    if not text.lstrip().startswith(("{", "[")):
        return Answer(csv=text)
    value = read_json(text)
    if isinstance(value, list):
        value = {"trace" if value and isinstance(value[0], dict) else "weights": value}
    with explained():
        return Answer.model_validate(value)
