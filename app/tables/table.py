"""A file's data, held out and standardised as asked, with notes on all that was done."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, Field

from ..learning.advice import Advice, Words
from ..learning.data.dataset import Dataset
from ..learning.data.preparation import STANDARD_DECIMALS, would_stall
from ..learning.data.source import Points
from ..learning.errors import InvalidInputError
from ..wording.numbers import counted
from .choices import Choices
from .files import file_text
from .reader import Reader, in_test_file
from .sheet import Sheet

FEWEST_JUDGED = 10  # rows; a smaller table is an exercise, whose numbers are meant
WOULD_STALL = "The inputs' scales would stall Adaline." + Advice(
    " To even them, {}.", "standardise"
)


class Table(BaseModel):
    """Data ready to train on. `notes` say what was assumed, left out or changed."""

    data: Points
    columns: list[str] = Field(description="The inputs' names.")
    target: str
    classes: list[str] = Field(description="The classes' names in order, the low one first.")
    notes: list[str]


@dataclass(frozen=True)
class Reading:
    """The same as arrays, which carry the names."""

    data: Dataset
    target: str
    notes: list[Words]

    @classmethod
    def by(cls, reader: Reader, test_text: str | None = None) -> Self:
        """Read a sheet, and a test file's text if there is one."""
        data = reader.dataset(test_text)
        return cls.of(data, reader.sheet.names[reader.target], reader.notes, reader.choices)

    @classmethod
    def of(cls, measured: Dataset, target: str, notes: Sequence[Words], choices: Choices) -> Self:
        """Prepare data as they were measured."""
        data, notes = choices.preparation.prepared(measured, choices.seed), list(notes)
        if choices.holdout and data.test:
            notes.append(f"Held out for testing: {counted(data.test.size, 'row')}.")
        if choices.standardise:
            basis = ", by the training rows alone" if data.test else ""
            notes.append(f"Each input was standardised{basis}, to {STANDARD_DECIMALS} decimals.")
        elif data.size >= FEWEST_JUDGED and would_stall(data):
            notes.append(WOULD_STALL)
        return cls(data, target, notes)

    def table(self) -> Table:
        """Written out. A layer's data keep their classes' names, for its verdict to use."""
        about = self.data.about
        names = {"columns": None, "classes": about.classes if self.data.outputs > 1 else None}
        return Table(
            data=Points.of(self.data).model_copy(update=names),
            columns=about.columns or [],
            target=self.target,
            classes=about.classes or [],
            notes=list(map(str, self.notes)),
        )


def read_files(content: bytes, choices: Choices, test: bytes | None = None) -> Reading:
    """The data in a file. A `test` file is read with its columns, classes and scaling."""
    text, file_notes = file_text(content, choices.encoding, choices.sheet)
    test_text, notes = None, list[Words](file_notes)
    if test is not None:
        with in_test_file(notes):
            test_text, test_notes = file_text(test, choices.encoding)
            notes += test_notes
    try:
        reading = Reading.by(Reader(Sheet(text, header=choices.header), choices), test_text)
    except InvalidInputError as error:  # the sheet or the encoding may be the cause
        reason = error.reason + "".join(f" {note}" for note in notes)
        raise InvalidInputError(*error.path, reason) from None
    reading.notes[:0] = notes
    return reading
