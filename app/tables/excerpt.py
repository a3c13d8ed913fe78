"""The part of a sheet that is learned from. No row is ever left out in silence."""

from collections.abc import Iterator
from operator import itemgetter

from ..learning.advice import Advice, Words
from ..learning.data.source import MAX_POINTS
from ..learning.errors import InvalidInputError
from ..limits import MAX_CELLS
from ..wording.numbers import counted
from .cells import Row
from .classes import Classes
from .columns import Columns
from .quantities import MISSING, is_missing
from .sheet import Sheet


class Excerpt:
    """These columns, in the rows that are complete and of a class that is wanted."""

    def __init__(self, sheet: Sheet, inputs: list[int], target: int, classes: Classes) -> None:
        self.sheet, self.inputs, self.target, self.classes = sheet, inputs, target, classes
        self.incomplete = self.unwanted = 0
        self._first_incomplete: Row | None = None
        self.columns = Columns(sheet, self._kept_rows(), inputs, target)

    @property
    def notes(self) -> list[str]:
        """What was left out."""
        counts = {"of other classes": self.unwanted, "with missing values": self.incomplete}
        return [f"Left out: {counted(rows, 'row')} {why}." for why, rows in counts.items() if rows]

    def check_complete(self, *, skip_missing: bool) -> None:
        """Refuse a missing value, unless its row may go and others are left."""
        row, has_rows = self._first_incomplete, bool(self.columns.lines)
        if row is None or (skip_missing and has_rows):
            return
        index = next(each for each in (self.target, *self.inputs) if is_missing(row.cells[each]))
        what = "target" if index == self.target else "cell"
        fault = f"“{row.cells[index]}” is no value" if row.cells[index] else f"the {what} is empty"
        mend: Words = (
            ", or leave out the columns that are at fault, since every row has a missing value"
        )
        if has_rows:
            rows = counted(self.incomplete, "row")
            mend = Advice(f", or {{}} to leave out the {rows} with missing values", "skip_missing")
        place = self.sheet.place(row.line, index)
        raise InvalidInputError(place, f"{fault}; fill it in" + mend + ".")

    def _kept_rows(self) -> Iterator[Row]:
        """Reading stops at the first that is past a limit."""
        used = itemgetter(self.target, *self.inputs)
        room = min(MAX_POINTS, MAX_CELLS // len(self.inputs))
        for row in self.sheet.rows():
            label = row.cells[self.target]
            if MISSING.isdisjoint(map(str.casefold, used(row.cells))):
                self.classes.count(label, row.line)
            elif is_missing(label) or self.classes.wants(label):
                self.incomplete += 1
                self._first_incomplete = self._first_incomplete or row
                continue
            if not self.classes.wants(label):
                self.unwanted += 1
            elif (room := room - 1) >= 0:
                yield row
            else:
                raise InvalidInputError(
                    "file",
                    f"the limit is {MAX_POINTS:,} rows and {MAX_CELLS:,} numbers, and row "
                    f"{row.line} is past it; choose two classes or fewer inputs, or cut the file.",
                )
