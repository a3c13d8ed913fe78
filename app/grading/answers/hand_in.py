"""Any form of hand-in, read into one shape. What cannot be read is refused, never guessed."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import pairwise
from math import isfinite
from typing import NamedTuple

from ...learning.conventions import PATTERN
from ...learning.errors import InvalidInputError
from ...wording import typed
from ..contract import WORKING, Answer, AnswerRow, Cell, is_blank
from ..problem import Problem, weight_names
from .csv_answers import read_csv

_typed_number = lru_cache(maxsize=4096)(partial(typed.number, ""))  # tables repeat themselves


class WrittenRow(NamedTuple):
    """What a student wrote for one step."""

    weights: list[float]
    net: float | None = None
    output: float | None = None
    error: float | None = None


@dataclass(frozen=True)
class HandIn:
    """One student's work. Rows are known by their step, unless the sheet `floats`."""

    rows: dict[int, WrittenRow] = field(default_factory=dict)
    weights: list[float] | None = None
    separable: bool | None = None
    updates_only: bool = False  # the steps that are left out changed nothing
    floats: bool = False  # updates only, with no step numbers: each row is the next update
    # The cells under a heading of several meanings, by row, until marking/notation.py settles it.
    lettered: dict[str, dict[int, float]] = field(default_factory=dict)

    @property
    def last_weights(self) -> list[float] | None:
        """The final weights, or else those of the last row."""
        return self.weights or (self.rows[max(self.rows)].weights if self.rows else None)

    def without_outputs(self) -> HandIn:
        """The same, but for that column."""
        return replace(self, rows={n: row._replace(output=None) for n, row in self.rows.items()})


def read_sheet(answer: Answer, problem: Problem) -> HandIn:
    """Raises `InvalidInputError`, with words for the student, if the work cannot be read."""
    columns: dict[str, list[Cell]] = {}
    if answer.csv is not None:
        if answer.trace:
            raise InvalidInputError("There are two tables, in trace and in csv; hand in one.")
        table, columns = read_csv(answer.csv, problem)
        given = {name: value for name, value in answer if value is not None and name != "csv"}
        answer = table.model_copy(update=given | ({"trace": table.trace} if table.trace else {}))
    weights = None
    if answer.weights is not None:
        weights = _weights("The final weights", answer.weights, problem.width)
    if not answer.trace:
        return HandIn(weights=weights, separable=answer.separable)

    written = [_row(f"Row {n}", row, problem.width) for n, row in enumerate(answer.trace, 1)]
    steps, start = _steps(answer.trace, problem.schedule.length), problem.start.w
    if _opens_with_start(written, steps, problem):
        written, steps = written[1:], steps and steps[1:]
    numbers = steps or list(range(1, len(written) + 1))
    rows = _by_step(numbers, written)
    lettered = {letter: _column(numbers, cells) for letter, cells in columns.items()}
    path = [start, *(row.weights for row in rows.values())]
    may_rest = problem.method.rule.is_mistake_driven or problem.method.book.timing != PATTERN
    updates_only = may_rest and _always_changes(path)
    if answer.updates_only is not None:
        updates_only = answer.updates_only
    is_whole = len(rows) == problem.steps or (
        len(rows) > problem.steps and len(rows) % problem.schedule.length == 0
    )
    floats = updates_only and not steps and not is_whole
    return HandIn(rows, weights, answer.separable, updates_only, floats, lettered)


def _column(numbers: list[int], cells: list[Cell]) -> dict[int, float]:
    """The cells that hold a number, by row. The first may be the start's, which is no row."""
    column = {}
    for number, cell in zip(reversed(numbers), reversed(cells), strict=False):
        with suppress(InvalidInputError):
            column[number] = read_number("", cell)
    return column


def _row(where: str, row: AnswerRow, width: int) -> WrittenRow:
    """A row's numbers. Only the weights are needed."""
    cells = {name: getattr(row, name) for name in WORKING}
    working = {n: read_number(f"{where}, {n}", c) for n, c in cells.items() if not is_blank(c)}
    return WrittenRow(_weights(where, row.weights or [], width), **working)


def _weights(where: str, cells: list[Cell], width: int) -> list[float]:
    if len(cells) != width:
        raise InvalidInputError(
            where, f"give {width} weights, the bias and then one for each input, not {len(cells)}."
        )
    pairs = zip(weight_names(width), cells, strict=True)
    return [read_number(f"{where}, {name}", cell) for name, cell in pairs]


def read_number(where: str, cell: Cell) -> float:
    """A number, which may be typed as text or as a fraction."""
    if isinstance(cell, float | int):
        if not isfinite(cell):
            raise InvalidInputError(where, f"{cell} is not a finite number.")
        return float(cell)
    if is_blank(cell):
        raise InvalidInputError(where, "the cell is empty; fill it in.")
    try:
        return _typed_number(cell)
    except InvalidInputError as error:
        raise InvalidInputError(where, error.reason) from None


def _steps(trace: list[AnswerRow], length: int) -> list[int]:
    """Each row's step; none if the rows are not numbered."""
    if all(is_blank(row.step) for row in trace):
        return []
    steps = [_count(f"Row {n}, step", row.step) for n, row in enumerate(trace, 1)]
    if len(set(steps)) == len(steps) or max(steps) > length or not any(r.epoch for r in trace):
        return steps
    epoch = 1  # the steps start again in each epoch, which may be named on its first row only
    for index, row in enumerate(trace):
        if steps[index] and not is_blank(row.epoch):
            epoch = _count(f"Row {index + 1}, epoch", row.epoch)
        if not epoch:
            raise InvalidInputError(f"Row {index + 1}, epoch: number the epochs from 1.")
        steps[index] += (epoch - 1) * length
    return steps


def _count(where: str, cell: Cell) -> int:
    number = read_number(where, cell)
    if number < 0 or not number.is_integer():
        raise InvalidInputError(where, "give a whole number, counting from 1.")
    return int(number)


def _opens_with_start(rows: list[WrittenRow], steps: list[int], problem: Problem) -> bool:
    """Whether the first row only copies down the starting weights."""
    if rows[0] != WrittenRow(problem.start.w):
        return False
    if steps:
        return steps[0] == 0
    if len(rows) > 1 and rows[1] != WrittenRow(rows[1].weights):  # the others show their working
        return True
    if _always_changes([row.weights for row in rows]) and len(rows) - 1 == problem.updates:
        return len(rows) != problem.steps
    # Step 1 may leave the weights as they were. If so, the first update shows which this is.
    key = problem.path[: len(rows)]
    is_late = _rest(rows[0].weights, [row.weights for row in rows]) > _rest(rows[0].weights, key)
    is_one_over = len(rows) - 1 == problem.steps or (len(rows) - 1) % problem.schedule.length == 0
    return is_late and is_one_over


def _rest(start: list[float], path: list[list[float]]) -> int:
    """How many rows go by before the weights first change."""
    return next((index for index, weights in enumerate(path) if weights != start), len(path))


def _by_step(steps: list[int], rows: list[WrittenRow]) -> dict[int, WrittenRow]:
    by_step: dict[int, WrittenRow] = {}
    for step, row in zip(steps, rows, strict=True):
        if step == 0:
            raise InvalidInputError(
                "Step 0 is the start, so it can only hold the starting weights; "
                "number the steps from 1."
            )
        if by_step.setdefault(step, row) != row:
            raise InvalidInputError(
                f"Two rows are numbered step {step}; count the steps on from epoch to epoch."
            )
    return dict(sorted(by_step.items()))


def _always_changes(path: list[list[float]]) -> bool:
    return all(before != after for before, after in pairwise(path))
