"""Finds the table in a file's rows: the title above it, its header and its identifiers."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ..learning.data.about import LONGEST_LABEL
from ..learning.errors import InvalidInputError
from ..learning.fields import MAX_INPUTS
from ..wording.numbers import listed
from .cells import Row, each_row, left_margin, separator_of
from .headers import are_codes, are_units, counts_rows, is_header, is_identifier
from .quantities import is_missing, is_number

SAMPLE_ROWS, SAMPLE_CELLS = 200, 100_000
WORD_SAMPLE = 9
MOST_COLUMNS = MAX_INPUTS + 2  # with an identifier and the target


class Sheet:
    """A table's layout, as its first rows show it. `notes` say what was taken as something else."""

    def __init__(self, text: str, *, header: bool | None = None) -> None:
        self._text, self.separator, self.notes = text, separator_of(text), list[str]()
        top = self._top()
        rows = [row for row in top if not row.is_dashes]
        if not rows:
            raise InvalidInputError("file", "it is empty; give a row for each pattern.")
        width = _usual_width(rows)
        if width < 2:
            raise InvalidInputError(
                "file",
                "it has one column; give the inputs and then the target, "
                "parted by commas, semicolons or tabs.",
            )
        self._above = 0  # the last line above the data
        rows = self._below_title(rows, width)
        self.has_header = _starts_with_header(rows) if header is None else header
        names = self._header(rows, top, width) if self.has_header else []
        rows = [row for row in rows if row.line > self._above]
        if not rows:
            raise InvalidInputError(
                "file", "it has a header and no rows; give a row for each pattern."
            )
        self._width = max(width, len(names))
        self.margin = left_margin([names, *(row.cells for row in rows)])
        self._given_names = (names + [""] * self._width)[self.margin : self._width]
        self.names = [
            " ".join(name.split())[:LONGEST_LABEL] or f"column {number}"
            for number, name in enumerate(self._given_names, self.margin + 1)
        ]
        self._sample = [(row.cells + [""] * self._width)[self.margin :] for row in rows]

    def rows(self) -> Iterator[Row]:
        """The rows of data, one at a time, each with a cell for every column."""
        for row in self._written():
            cells = row.cells
            if row.line <= self._above:
                continue
            if row.is_dashes:
                raise InvalidInputError(
                    f"row {row.line}", "it holds only dashes; fill it in, or delete the row."
                )
            if len(cells) > self._width == len(cells) - cells.count("") and self.separator == "\t":
                cells[:] = filter(None, cells)  # tabs that were doubled to line the columns up
            if len(cells) > self._width:
                raise InvalidInputError(
                    f"row {row.line}, column {len(cells)}",
                    f"the row has {len(cells)} cells, "
                    f"and the table {self._width}; is there a stray separator?",
                )
            if self.margin and any(cells[: self.margin]):
                raise InvalidInputError(f"row {row.line}", "it starts to the left of the table.")
            cells += [""] * (self._width - len(cells))
            del cells[: self.margin]
            yield row

    def identifies_rows(self, index: int) -> bool:
        """Whether a column holds row numbers or other identifiers."""
        cells, name = [row[index] for row in self._sample], self._given_names[index]
        if self.has_header and (name or index == 0):
            return is_identifier(name, cells)
        return index == 0 and len(cells) > 2 and (counts_rows(cells) or are_codes(cells))

    def counts_rows(self, index: int) -> bool:
        """Whether a column counts for long enough that it may only number the rows."""
        return len(self._sample) >= 10 and counts_rows([row[index] for row in self._sample])

    def holds_words(self, index: int) -> bool:
        """Whether a column is mostly text, and not numbers with a slip among them."""
        filled = (row[index] for row in self._sample if not is_missing(row[index]))
        cells = list(islice(filled, WORD_SAMPLE))
        return 2 * sum(map(is_number, cells)) < len(cells)

    def counterparts(self, other: Sheet, indices: list[int]) -> list[int]:
        """Where the other sheet's columns are in this one: by name, or without names by place."""
        if self.has_header and other.has_header and self.names != other.names:
            names, wanted = (
                [name.casefold() for name in self.names],
                [other.names[i] for i in indices],
            )
            if absent := [name for name in wanted if names.count(name.casefold()) != 1]:
                raise InvalidInputError(
                    f"it needs one column named “{absent[0]}”, as the training file has."
                )
            return [names.index(name.casefold()) for name in wanted]
        if len(self.names) != len(other.names):
            raise InvalidInputError(
                f"it has {len(self.names)} columns, and the training file {len(other.names)}; "
                "give both the same columns, or a header each."
            )
        return indices

    def find(self, field: str, wanted: str) -> int:
        """The index of the column with this name, or this number, counted from 1."""
        wanted = wanted.strip()
        for same in (str, str.casefold):
            matches = [i for i, name in enumerate(self.names) if same(name) == same(wanted)]
            if len(matches) == 1:
                return matches[0]
        numbers = [str(self.margin + i + 1) for i in range(len(self.names))]
        if wanted.removeprefix("#") in numbers:
            return numbers.index(wanted.removeprefix("#"))
        raise InvalidInputError(
            field,
            f"“{wanted[:40]}” does not name one column; give its number, or one of "
            f"{', '.join(self.names[:12])}.",
        )

    def place(self, line: int, index: int) -> str:
        """Where a cell is, for a message."""
        name = f" ({self.names[index]})" if self.has_header else ""
        return f"row {line}, column {self.margin + index + 1}{name}"

    def _written(self) -> Iterator[Row]:
        """Every row but blank ones, and lines that are drawn across the page."""
        for row in each_row(self._text, self.separator):
            if len(row.cells) > MOST_COLUMNS:
                raise InvalidInputError(f"row {row.line}", f"the limit is {MAX_INPUTS:,} inputs.")
            if len(row.cells) > 1 or len(row.cells[0]) < 3 or not row.is_dashes:
                yield row

    def _top(self) -> list[Row]:
        rows, cells = list[Row](), 0
        for row in self._written():
            rows.append(row)
            cells += len(row.cells)
            if len(rows) == SAMPLE_ROWS or cells > SAMPLE_CELLS:
                break
        return rows

    def _below_title(self, rows: list[Row], width: int) -> list[Row]:
        for start, row in enumerate(rows):
            filled = [cell for cell in row.cells if cell]
            is_short = len(filled) < max(2, width - 1) and len(row.cells) < width
            is_remark = row.cells[0].startswith("#") and len(row.cells) != width
            is_title = is_remark or (is_short and not is_number(filled[0]))
            below = rows[start + 1 : start + 50]
            if not is_title and not (len(row.cells) != width and _starts_with_header(below)):
                if titles := [each.line for each in rows[:start]]:
                    self._above = titles[-1]
                    were = "Row {} was" if len(titles) == 1 else "Rows {} were"
                    self.notes.append(f"{were.format(listed(titles))} read as a title.")
                return rows[start:]
        raise InvalidInputError(
            "file", "no table was found; give a row of numbers for each pattern."
        )

    def _header(self, rows: list[Row], top: list[Row], width: int) -> list[str]:
        """A name for each column. A rule or a row of units under the header is no data."""
        header, *below = rows
        self._above = header.line
        rule = next((row for row in top if row.line > header.line), None)
        if rule and rule.is_dashes:
            self._above = rule.line
            self.notes.append(f"Row {rule.line} was read as a rule under the header.")
        if below and are_units(below[0].cells, [row.cells for row in below[1:]]):
            self._above = below.pop(0).line
            self.notes.append(f"Row {self._above} was read as units.")
        last = header.cells[-1].casefold()
        if any(map(is_number, header.cells)) or any(r.cells[-1].casefold() == last for r in below):
            self.notes.append(f"Row {header.line} was read as the columns' names.")
        labels = [row.cells[0] for row in below]
        are_labels = counts_rows(labels) or not any(map(is_number, labels))
        if len(header.cells) == width - 1 and not header.has_blank_end and are_labels:
            self.notes.append(f"Row {header.line} lacks a name, taken to be the first column's.")
            return ["", *header.cells]  # as R writes the rows' names
        return header.cells


def _usual_width(rows: list[Row]) -> int:
    """The commonest length of the rows that hold a number, so that titles have no say."""
    numeric = [row for row in rows if any(map(is_number, row.cells[:8]))] or rows
    counts = Counter(len(row.cells) for row in numeric)
    return max(counts, key=lambda width: (counts[width], width))


def _starts_with_header(rows: list[Row]) -> bool:
    return bool(rows) and is_header(rows[0].cells, [row.cells for row in rows[1:]])
