"""From text to rows of cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..learning.errors import InvalidInputError

SEPARATORS = "\t;,| "  # the first that splits most rows wins: a comma may also be a decimal mark
EXCEL_HINT = re.compile(r'\s{0,99}"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
FENCE = re.compile(r"^```\w*[ \t]*(?=[\r\n]|\Z)", re.MULTILINE)
LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")
DASHES = re.compile(r"[-:]*|[-+=]{3,}")
SAMPLE_CHARACTERS, SAMPLE_LINES = 100_000, 200
LONGEST_ROW = 500_000  # characters
MOST_LINES = 1_100_000  # a spreadsheet may save every one of its 1,048,576


class Row(NamedTuple):
    """A row's line in the file, and its cells without the empty ones at its end."""

    line: int
    cells: list[str]
    has_blank_end: bool = False

    @property
    def is_dashes(self) -> bool:
        """Whether it is like the rule under a Markdown header."""
        return all(map(DASHES.fullmatch, self.cells))


def unfenced(text: str) -> str:
    """Text pasted from Markdown, without the marks around its code. Each line keeps its number."""
    return FENCE.sub("", text) if "```" in text else text


def split(text: str) -> list[Row]:
    """The rows that hold something: not blank ones, nor those of dashes alone."""
    return [row for row in each_row(text, separator_of(text)) if not row.is_dashes]


def separator_of(text: str) -> str:
    """The character that parts the cells."""
    if hint := EXCEL_HINT.match(text):
        return hint[1]
    top = text[:SAMPLE_CHARACTERS]
    for separator in filter(top.__contains__, SEPARATORS):
        sample = list[Row]()
        with suppress(InvalidInputError):  # the sample may end within quotation marks
            sample.extend(islice(each_row(top, separator), SAMPLE_LINES))
        sample = [row for row in sample if not row.is_dashes]
        parted = sum(len(row.cells) > 1 for row in sample)
        padded = sum(len(row.cells) == 1 and row.has_blank_end for row in sample)
        if parted and 2 * (parted + padded * (separator != " ")) > len(sample):
            return separator
    return ","


def each_row(text: str, separator: str) -> Iterator[Row]:
    """The rows that are not blank, one at a time, so that a large file takes little memory."""
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise InvalidInputError("file", f"the limit is {MOST_LINES:,} lines.")
    if "\0" in text:
        raise InvalidInputError("file", "this is not a text file; save the sheet as CSV.")
    hint = EXCEL_HINT.match(text)
    line, lines = 1 + (hint[0].count("\n") if hint else 0), list[str]()  # of the row being read

    def feed() -> Iterator[str]:
        length = 0
        for found in LINE.finditer(text, hint.end() if hint else 0):
            length = found.end() - found.start() + (length if lines else 0)
            if length > LONGEST_ROW:
                raise InvalidInputError(f"row {line}", f"the limit is {LONGEST_ROW:,} characters.")
            lines.append(unfenced(found[0]))
            yield lines[-1]

    try:
        for raw in csv.reader(feed(), delimiter=separator, skipinitialspace=True):
            if len(lines) > 1:
                _check_quoted_lines(lines, separator)
            cells = list(map(str.strip, raw))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(line, cells, len(cells) < len(raw))
            line += len(lines)
            lines.clear()
    except csv.Error:
        raise InvalidInputError(
            f"row {line}",
            "a quotation mark opens a cell that does not end; close it, or delete it.",
        ) from None


def left_margin(rows: list[list[str]]) -> int:
    """How many columns are empty before the table starts."""
    columns = zip(*filter(None, rows), strict=False)
    return next((index for index, cells in enumerate(columns) if any(cells)), 0)


def _check_quoted_lines(lines: list[str], separator: str) -> None:
    """A quoted cell may run over several lines, but must close, and may not swallow whole rows."""
    cells = next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    if all(line.count(separator) >= len(cells) - 1 for line in lines if line.strip()):
        raise csv.Error
