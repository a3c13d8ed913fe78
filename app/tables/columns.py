"""The cells of the rows that are kept, by column."""

from collections.abc import Iterable
from itertools import islice

from .cells import Row
from .sheet import Sheet

END = "\0"  # stands between cells, and in no file
BATCH_CELLS, BATCH_ROWS = 50_000, 100  # holding more rows at once gives the garbage collector work


class Columns:
    """A column is held as a few long strings: a string for each cell takes ten times the room."""

    def __init__(self, sheet: Sheet, rows: Iterable[Row], inputs: list[int], target: int) -> None:
        self.sheet, self.target, self.lines = sheet, target, list[int]()
        self._pieces = {index: list[str]() for index in (*inputs, target)}
        rows, most = iter(rows), min(BATCH_ROWS, BATCH_CELLS // len(sheet.names))
        while batch := list(islice(rows, most)):
            self.lines += [row.line for row in batch]
            columns = list(zip(*(row.cells for row in batch), strict=True))
            for index, pieces in self._pieces.items():
                pieces.append(END.join(columns[index]))

    def text(self, index: int) -> str:
        """A column's cells, with END before and after each."""
        return END.join(["", *self._pieces[index], ""])

    def cells(self, index: int) -> list[str]:
        """A column's cells."""
        return self.text(index).split(END)[1:-1]
