"""The numbers in a table's columns. Each column is read one way, or the user is asked."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import FailFast, TypeAdapter

from ..learning.advice import Advice, Words
from ..learning.data.dataset import Floats
from ..learning.errors import InvalidInputError
from ..learning.fields import LARGEST
from ..wording.typed import Mark, plain, readings
from .columns import END, Columns
from .quantities import digits_and_unit, number_in

__all__ = ["Mark", "NumberReader", "decimal_mark", "readings"]

AS_A_PROGRAM_WRITES = re.compile(f"[-+0-9eE.,{END}]*")
FLOATS = TypeAdapter(Annotated[list[float], FailFast()])  # as exact as `float`, and much faster

SIGNS: dict[Mark, str] = {"point": ".", "comma": ","}
OTHER: dict[Mark, Mark] = {"point": "comma", "comma": "point"}
# These patterns find cells in a column's text. Only a cell such as 1.234 has two values.
_DOUBTFUL = rf"[^\d.,{END}]*(?!0)\d{{{{1,3}}}}[{{0}}]\d{{{{3}}}}[^\d{END}]*(?={END})"
DOUBTFUL = {mark: re.compile(END + _DOUBTFUL.format(sign)) for mark, sign in SIGNS.items()}
BEFORE_DECIMALS = {
    mark: re.compile(rf"{END}(?!{_DOUBTFUL.format(sign)})[^{sign}{END}]*[{sign}][^.,{END}]*{END}")
    for mark, sign in SIGNS.items()
}
BEFORE_THOUSANDS: dict[Mark, re.Pattern[str]] = {
    "point": re.compile(r"\.\d{3}[.,]"),
    "comma": re.compile(r",\d{3}[.,]|[$£¥₹]\d{1,3},\d{3}"),
}


class NumberReader:
    """Reads columns as numbers. `notes` say what was read as something else than it looks.

    A test file's are read `like` the training file's.
    """

    def __init__(
        self,
        columns: Columns,
        numeric: list[int],
        decimal: Mark | None,
        like: NumberReader | None = None,
    ) -> None:
        self.columns, self.numeric, self.decimal, self.like = columns, numeric, decimal, like
        self.notes: list[str] = []
        self.units: dict[int, str] = {}  # of the columns that have one

    def values(self, index: int) -> Floats:
        """A column's numbers, or an error that names the cell at fault."""
        text = self._text(index)
        values = _quickly(text)
        if values is None:
            values = self._carefully(index)
        for mark in (mark for mark, sign in SIGNS.items() if sign in text):
            if DOUBTFUL[mark].search(text) and self._groups_thousands(index, text, mark):
                cells = text.split(END)[1:-1]
                rows = [n for n, cell in enumerate(cells) if DOUBTFUL[mark].match(END + cell + END)]
                values[rows] = [number_in(cells[n].replace(SIGNS[mark], "")) for n in rows]
                self.notes.append(f"“{cells[rows[0]]}” was read as {values[rows[0]]:g}.")
        if (too_large := np.flatnonzero(abs(values) > LARGEST)).size:
            raise self._refusal(index, too_large[0], f"the limit is {LARGEST:g}")
        if self.like and values.any():
            self._check_unit(
                index, self.like.units.get(self.like.numeric[self.numeric.index(index)], "")
            )
        return values

    def _check_unit(self, index: int, trained: str) -> None:
        unit = self.units.get(index, "")
        if unit != trained and ("%" in (unit, trained) or (unit and trained)):
            reason = "the training file has this column in another unit; write both one way"
            raise self._refusal(index, 0, reason)

    def _text(self, index: int) -> str:
        text = self.columns.text(index)
        return text if text.isascii() else plain(text)

    def _carefully(self, index: int) -> Floats:
        cells, values, units = self.columns.cells(index), dict[str, float](), dict[str, str]()
        for cell in dict.fromkeys(cells):
            try:
                values[cell] = number_in(cell)
            except ValueError as error:
                raise self._refusal(index, cells.index(cell), self._mend(index, error)) from None
            if values[cell]:
                units.setdefault(digits_and_unit(cell)[1], cell)
        if "%" in units:
            self.notes.append(f"“{units['%']}” was read as a fraction of 1.")
        else:
            units.pop("", None)  # a price may go without its sign, but 85 may not be 85%
        if len(units) > 1:
            first, second, *_ = units.values()
            reason = f"“{second}” is not in the unit of “{first}”; write the column one way"
            raise self._refusal(index, cells.index(second), reason)
        self.units[index] = next(iter(units), "")
        return np.array([values[cell] for cell in cells])

    def _mend(self, index: int, fault: ValueError) -> Words:
        sheet = self.columns.sheet
        if self.like or index == self.columns.target or not sheet.holds_words(index):
            return f"{fault}; mend it, or leave this column out"
        texts = [i for i in self.numeric if i != self.columns.target and sheet.holds_words(i)]
        names = ",".join(
            sheet.names[i] if sheet.has_header else str(sheet.margin + i + 1) for i in texts
        )
        return f"{fault}; make this column the target, or leave out the text" + Advice(
            ", or {} to make a 0/1 input of each value", "indicators", f"“{names[:300]}”"
        )

    def _groups_thousands(self, index: int, text: str, mark: Mark) -> bool:
        """Settle a column's doubtful cells: by the user's word, its other cells, or the file's."""
        other = OTHER[mark]
        shown = _shown(text, mark)
        if self.decimal:
            shown.add(self.decimal)
        elif not shown and BEFORE_THOUSANDS[other].search(text):
            shown = {mark}
        elif not shown and SIGNS[other] not in text:
            shown = self._shown_in_file or self._usual(text, mark)
        if len(shown) == 1:
            return shown == {other}
        row = text.count(END, 0, next(DOUBTFUL[mark].finditer(text)).start())
        cell = self.columns.cells(index)[row]
        either = f"{number_in(cell.replace(SIGNS[mark], '')):g} or {number_in(cell):g}"
        mend: Words = "write it so that it is clear" + Advice(
            ", or {}", "decimal", "point or comma"
        )
        if self.decimal or len(_shown(text, mark)) > 1:
            mend = f"other cells use the {mark} differently, so write the column one way"
        raise self._refusal(index, row, f"“{cell}” could be {either}; " + mend)

    @cached_property
    def _shown_in_file(self) -> set[Mark]:
        texts = map(self._text, self.numeric)
        marks = {found for text in texts for mark in SIGNS for found in _shown(text, mark)}
        return marks or (self.like._shown_in_file if self.like else set())

    def _usual(self, text: str, mark: Mark) -> set[Mark]:
        """1.234 is a decimal, but for the signs of a country where it may not be."""
        is_european = self.columns.sheet.separator == ";" or "€" in text
        return {mark} if mark == "point" and not is_european else set()

    def _refusal(self, index: int, row: int, reason: Words) -> InvalidInputError:
        place = self.columns.sheet.place(self.columns.lines[row], index)
        return InvalidInputError(place, reason + ".")


def decimal_mark(cells: Iterable[str]) -> Mark | None:
    """The mark that the clear cells agree on, if they do."""
    text = END.join(["", *filter(readings, set(cells)), ""])
    if "," not in text:
        return "point"
    marks = _shown(text, "point") | _shown(text, "comma")
    return marks.pop() if len(marks) == 1 else None


def _shown(text: str, mark: Mark) -> set[Mark]:
    """The decimal marks that a column's clear uses of this mark imply."""
    if SIGNS[mark] not in text:
        return set()
    uses = {mark: BEFORE_DECIMALS[mark], OTHER[mark]: BEFORE_THOUSANDS[mark]}
    return {implied for implied, pattern in uses.items() if pattern.search(text)}


def _quickly(text: str) -> Floats | None:
    """What `number_in` gives, if no cell has a unit, two marks or a fault."""
    if AS_A_PROGRAM_WRITES.fullmatch(text):
        with suppress(ValueError):
            return np.array(FLOATS.validate_python(text[1:-1].replace(",", ".").split(END)))
    return None
