"""Turns the chosen columns of a sheet into data, and a test sheet likewise."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..learning.advice import Advice, Words
from ..learning.data.about import About
from ..learning.data.dataset import Dataset, Floats, Task
from ..learning.errors import InvalidInputError
from ..learning.fields import MAX_INPUTS
from ..limits import MAX_CELLS
from ..wording.numbers import counted, listed
from .choices import Choices
from .classes import Classes
from .excerpt import Excerpt
from .indicators import Indicators
from .numerals import NumberReader
from .sheet import Sheet
from .spellings import Key, key_of

MOST_NUMBER_NOTES = 3


class SheetValues(NamedTuple):
    """What one sheet gave, and how its numbers were written."""

    x: Floats
    y: Floats
    numbers: NumberReader


class Reader:
    """One reading of a sheet. The columns and classes can be asked for even if a cell is bad."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self.sheet, self.choices, self.notes = sheet, choices, list[Words](sheet.notes)
        last = len(sheet.names) - 1
        self.target = sheet.find("target", choices.target) if choices.target else last
        self.categorical = self._found("indicators", choices.indicators)
        self.inputs = self._found("inputs", choices.inputs) or self._usual_inputs()
        self.classes = Classes(sheet, self.target, choices.classes, choices.task)
        self.task: Task | None = choices.task  # or None, until the target has been read
        self.incomplete = 0  # rows, in both sheets

    def dataset(self, test_text: str | None = None) -> Dataset:
        """The data as they were measured, or an error that names the row and column at fault."""
        self._check_columns()
        excerpt = self._excerpt(self.sheet, self.inputs, self.target, self.classes)
        self.task = task = self.task or self._assumed_task()
        self._indicators = {
            place: Indicators(self.sheet.names[index], excerpt.columns.cells(index))
            for place, index in enumerate(self.inputs)
            if index in self.categorical
        }
        for place, each in self._indicators.items():
            name, count = self.sheet.names[self.inputs[place]], len(each.names)
            self.notes.append(f"“{name}” became {counted(count, 'indicator')}.")
        training, test = self._patterns(excerpt), None
        if test_text is not None:
            with in_test_file(self.notes):
                test = self._test(Sheet(test_text, header=self.choices.header), training.numbers)
        names = self.classes.names() if self._targets else {}
        classes = [names.get(key) or f"{key:g}" for key in self._targets]
        about = About(columns=self._input_names(), classes=classes or None)
        return Dataset(training.x, training.y, task, about, test)

    @cached_property
    def _targets(self) -> dict[Key, float]:
        return self.classes.targets(self.task) if self.task and self.task != "regression" else {}

    def _found(self, field: str, values: list[str]) -> list[int]:
        """Split lists such as `a,b`, but not a name that has a comma in it."""
        lists = ([value] if value in self.sheet.names else value.split(",") for value in values)
        return [self.sheet.find(field, name) for names in lists for name in names]

    def _usual_inputs(self) -> list[int]:
        """Every other column but the identifiers, unless that would leave none."""
        sheet = self.sheet
        others = [index for index in range(len(sheet.names)) if index != self.target]
        inputs = [i for i in others if i in self.categorical or not sheet.identifies_rows(i)]
        inputs = inputs or others
        if names := [f"“{sheet.names[index]}”" for index in sorted({*others} - {*inputs})]:
            self.notes.append(f"Left out, as identifying the rows: {listed(names)}.")
        if len(inputs) > 1 and sheet.counts_rows(inputs[0]):
            name = sheet.names[inputs[0]]
            self.notes.append(f"“{name}” is an input; leave it out if it only numbers the rows.")
        return inputs

    def _check_columns(self) -> None:
        names = self.sheet.names
        if self.target in self.inputs:
            raise InvalidInputError("inputs", f"“{names[self.target]}” is the target.")
        if not 0 < len(self.inputs) <= MAX_INPUTS:
            raise InvalidInputError("inputs", f"give from 1 to {MAX_INPUTS:,}, beside the target.")
        if strays := set(self.categorical).difference(self.inputs):
            raise InvalidInputError("indicators", f"“{names[min(strays)]}” is not an input.")
        if self.task == "regression" and self.choices.classes:
            raise InvalidInputError("classes", "a regression has none; leave them out.")

    def _excerpt(self, sheet: Sheet, inputs: list[int], target: int, classes: Classes) -> Excerpt:
        excerpt = Excerpt(sheet, inputs, target, classes)
        self.incomplete += excerpt.incomplete
        excerpt.check_complete(skip_missing=self.choices.skip_missing)
        self.notes += excerpt.notes
        return excerpt

    def _assumed_task(self) -> Task:
        task, name = self.classes.likely_task(), self.sheet.names[self.target]
        if task == "regression":
            self.notes.append(
                f"“{name}” was read as a quantity to fit, by regression. If you meant classes, "
                "choose another target" + Advice(", or {}", "task", "multiclass") + "."
            )
        elif task == "multiclass" and not self.choices.classes:
            keys = self.classes.names()
            note = f"“{name}” was read as {len(keys)} classes, with a neuron for each."
            advice = Advice(" If it is a quantity, {}.", "task", "regression")
            self.notes.append(note if any(isinstance(key, str) for key in keys) else note + advice)
        return task

    def _input_names(self) -> list[str]:
        names = [[self.sheet.names[index]] for index in self.inputs]
        for place, indicators in self._indicators.items():
            names[place] = indicators.names
        return [name for each in names for name in each]

    def _patterns(self, excerpt: Excerpt, like: NumberReader | None = None) -> SheetValues:
        columns, width = excerpt.columns, len(self._input_names())
        if width > MAX_INPUTS or width * len(columns.lines) > MAX_CELLS:
            raise InvalidInputError(
                "indicators",
                f"they make {width:,} inputs, and the limit is {MAX_INPUTS:,} inputs "
                f"and {MAX_CELLS:,} numbers; leave out a column that has many values.",
            )
        numeric = [i for place, i in enumerate(excerpt.inputs) if place not in self._indicators]
        numeric += [] if self._targets else [excerpt.target]
        numbers = NumberReader(columns, numeric, self.choices.decimal, like)
        y = self._classified(excerpt) if self._targets else numbers.values(excerpt.target)
        parts = [
            self._indicated(excerpt, place) if place in self._indicators else numbers.values(index)
            for place, index in enumerate(excerpt.inputs)
        ]
        self.notes += numbers.notes[:MOST_NUMBER_NOTES]
        return SheetValues(np.column_stack(parts) + 0.0, y, numbers)  # + 0.0 turns −0 into 0

    def _indicated(self, excerpt: Excerpt, place: int) -> Floats:
        index = excerpt.inputs[place]
        values = self._indicators[place].values(excerpt.columns.cells(index))
        if new := int(np.count_nonzero(~values.any(axis=1))):
            self.notes.append(
                f"In {counted(new, 'row')}, “{excerpt.sheet.names[index]}” has a value that no "
                "training row has, so all its indicators are 0."
            )
        return values

    def _classified(self, excerpt: Excerpt) -> Floats:
        cells = excerpt.columns.cells(excerpt.target)
        targets = {cell: self._targets.get(key_of(cell)) for cell in dict.fromkeys(cells)}
        if strangers := [cell for cell, target in targets.items() if target is None]:
            line = excerpt.columns.lines[cells.index(strangers[0])]
            raise InvalidInputError(
                excerpt.sheet.place(line, excerpt.target),
                f"no training row has the class "
                f"“{strangers[0][:40]}”; mend it, or choose the classes to keep.",
            )
        return np.array([targets[cell] for cell in cells], dtype=np.float64)

    def _test(self, sheet: Sheet, like: NumberReader) -> tuple[Floats, Floats]:
        self.notes += sheet.notes
        *inputs, target = sheet.counterparts(self.sheet, [*self.inputs, self.target])
        classes = Classes(sheet, target, self.choices.classes, self.task)
        excerpt = self._excerpt(sheet, inputs, target, classes)
        if not excerpt.columns.lines:
            raise InvalidInputError("it has no row of the classes chosen.")
        x, y, _ = self._patterns(excerpt, like)
        return x, y


@contextmanager
def in_test_file(notes: list[Words]) -> Iterator[None]:
    """Within this block, new notes and refusals say that they speak of the test file."""
    known = len(notes)
    try:
        yield
    except InvalidInputError as error:
        cause = error.reason if error.path == ("file",) else error.words
        raise InvalidInputError("test", cause) from None
    notes[known:] = ["Test file: " + note for note in notes[known:]]
