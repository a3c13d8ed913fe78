"""Bounds what a zipped workbook unpacks to, before it is opened.

Calamine takes room for a sheet's whole rectangle, so one stray cell in a tiny file can cost
gigabytes. The XML is therefore measured first, as a stream.
"""

import io
import re
import zipfile
import zlib
from functools import cache
from xml.parsers import expat

from ..learning.errors import InvalidInputError

MOST_UNPACKED_BYTES = 150_000_000
MOST_SHEET_CELLS = 2_500_000  # the largest table, with room for its names and classes
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, expat.ExpatError)
ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")


def check_zip(content: bytes) -> None:
    """Refuse an xlsx or ods file that would take too much memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise InvalidInputError(
                "file",
                f"a workbook may unpack to {MOST_UNPACKED_BYTES:,} bytes; save the sheet as CSV.",
            )
        if any(part.filename == "xl/workbook.bin" for part in parts):
            raise InvalidInputError("file", "xlsb is not read; save the sheet as CSV or xlsx.")
        for part in parts:
            if part.filename.lower().endswith(".xml") and part.file_size:
                parser = expat.ParserCreate()
                parser.StartElementHandler = SheetExtent().meet
                with archive.open(part) as stream:
                    parser.ParseFile(stream)


def check_area(rows: int, columns: int) -> None:
    """Refuse a sheet that reaches too far."""
    if rows * columns > MOST_SHEET_CELLS:
        raise InvalidInputError(
            "file",
            f"the workbook reaches {rows:,} rows by {columns:,} columns, and the limit is "
            f"{MOST_SHEET_CELLS:,} cells; delete any stray cell, or save the sheet as CSV.",
        )


class SheetExtent:
    """How far the filled cells in one XML file reach. An ods file's sheets count together."""

    def __init__(self) -> None:
        self.row = self.column = 0  # of the cell being read
        self.rows = self.columns = 0  # of the rectangle so far

    def meet(self, tag: str, attributes: dict[str, str]) -> None:
        """Follow an element: first those of xlsx, and then those of ods."""
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if address := ADDRESS.fullmatch(attributes.get("r", "")):
                    self.row, self.column = int(address[2]), _column_number(address[1])
            case "v" | "is":
                self._fill()
            case "row":
                self.row, self.column = _count(attributes.get("r"), self.row + 1), 0
            case "table":
                self.row = self.rows
            case "table-row":
                self.row += _count(attributes.get("table:number-rows-repeated"), 1)
                self.column = 0
            case "table-cell" | "covered-table-cell":
                self.column += _count(attributes.get("table:number-columns-repeated"), 1)
                if "office:value-type" in attributes or "office:value" in attributes:
                    self._fill()

    def _fill(self) -> None:
        if self.row > self.rows or self.column > self.columns:
            self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
            check_area(self.rows, self.columns)


def _count(text: str | None, default: int) -> int:
    return int(text[:18]) if text and text.isdecimal() else default


@cache
def _column_number(letters: str) -> int:
    return sum(26**place * (int(letter, 36) - 9) for place, letter in enumerate(letters[::-1]))
