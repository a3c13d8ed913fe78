"""From a file's bytes to rows of text."""

import csv
import io
import re
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from ..learning.errors import InvalidInputError

ENCODINGS = ["utf-8", "windows-1252"]  # tried in order, where no byte-order mark decides
SEPARATORS = "\t;,| "  # the first that splits most rows wins: a comma may also be a decimal mark
EXCEL_HINT = re.compile(r'\s*"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
FENCE = re.compile(r"^```\w*[ \t]*(?=[\r\n]|\Z)", re.MULTILINE)
SAMPLE_CHARACTERS = 200_000


class Row(NamedTuple):
    """A row's cells, without empty ones at its end, and its line in the file."""

    line: int
    cells: list[str]


def decode(content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or the Windows encoding."""
    text = UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or ""
    if "\0" in text:
        raise InvalidInputError("file: this is not a text file; save the sheet as CSV.")
    return text


def unfenced(text: str) -> str:
    """Text pasted from Markdown, without the marks around its code. Each line keeps its number."""
    return FENCE.sub("", text) if "```" in text else text


def split(text: str) -> list[Row]:
    """The rows that hold something: not blank ones, nor the rule under a Markdown header."""
    text = unfenced(text)
    if hint := EXCEL_HINT.match(text):
        return _rows("\n" * hint[0].count("\n") + text[hint.end() :], hint[1])
    for separator in SEPARATORS:
        sample = _rows(text[:SAMPLE_CHARACTERS], separator, strict=False)
        if 2 * sum(len(row.cells) > 1 for row in sample) > len(sample):
            return _rows(text, separator)
    return _rows(text, ",")


def left_margin(rows: list[list[str]]) -> int:
    """How many columns are empty before the table starts."""
    columns = zip(*filter(None, rows), strict=False)
    return next((index for index, cells in enumerate(columns) if any(cells)), 0)


def _rows(text: str, separator: str, *, strict: bool = True) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for raw in reader:
            cells = list(map(str.strip, raw))
            while cells and not cells[-1]:
                cells.pop()
            if "".join(cells).strip(":-"):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InvalidInputError(f"row {line}: {error}; is a quotation mark missing?") from None
    return rows
