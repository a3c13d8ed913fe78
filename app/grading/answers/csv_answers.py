"""A table as a student saves or pastes it. Columns are known by name, so any order will do."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ...learning.errors import InvalidInputError
from ...tables.cells import left_margin, split
from ...tables.numerals import decimal_mark, readings
from ...wording import typed
from ..contract import LONGEST_CELL, MOST_ROWS, WORKING, Answer, AnswerRow, Cell, is_blank
from ..problem import Problem
from . import headings

Table = list[list[str]]
Cells = dict[str, str]  # by column; blank ones are left out

HEADER_WITHIN = 20  # rows, below any title
COUNTERS = ("step", "epoch")
UNMARKED = {*COUNTERS, *headings.MEANINGS}  # alone, they make no row
START, END = ("start", "init"), ("final", "end")  # how such rows' labels begin
UNCHANGED = {"same", "no change", "unchanged", '"', "〃"}
NONE = r"(?:(?:there (?:are|is) )?none|not (?:linearly )?separable|no weights|no line)"
NO_WEIGHTS = re.compile(rf"\W*{NONE}\b\D*", re.IGNORECASE)
IN_A_SENTENCE = re.compile(r"(?:.*[:=])?[\s\"]*([(\[][^()\[\]]*[)\]])\D*")  # Answer: (3, −1, 3).
# Of a list that is spread over several cells. A number in a pair of its own may be negative.
LONE_BRACKET = re.compile(r"[(\[]([^)\]]*)$|([^(\[]*)[)\]]$")


class Transcript(NamedTuple):
    """`lettered` holds the cells under each heading of several meanings, one for each row."""

    answer: Answer
    lettered: dict[str, list[Cell]]


def read_csv(text: str, problem: Problem) -> Transcript:
    """A table of steps; one row of final weights; or the word none."""
    text = text.removeprefix("\ufeff")
    names, rows = _find_table(text, problem.width)
    is_headed = any(map(headings.is_weight, names)) and bool(rows)
    lines = [" ".join(row) for row in rows] if is_headed else text.strip().splitlines()
    if len(lines) == 1 and NO_WEIGHTS.fullmatch(lines[0]):
        return Transcript(Answer(separable=False), {})
    if len(lines) == 1 and not is_headed and (weights := _bare_weights(lines[0], problem)):
        return Transcript(Answer(weights=weights), {})
    names = _by_the_problem(names, rows, problem)
    _check_columns(names, problem)
    return _transcribe(names, rows, problem)


def _transcribe(names: list[str], rows: Table, problem: Problem) -> Transcript:
    trace, final = list[AnswerRow](), None
    lettered = {name: list[Cell]() for name in names if name in headings.MEANINGS}
    weights: list[Cell] = [*problem.start.w]
    for where, cells in _written(names, rows):
        weights = _weights(where, cells, names, problem) if _has_weights(cells) else weights
        label = cells.get("step", "").casefold()
        is_bare = not cells.keys() & set(WORKING)
        if is_bare and label.startswith(END):
            final = weights
            continue
        if is_bare and label.startswith(START):
            cells["step"] = "0"
        working = {name: cells.get(name) for name in (*COUNTERS, *WORKING)}
        trace.append(AnswerRow.model_validate(working | {"weights": weights}))
        for letter, column in lettered.items():
            column.append(cells.get(letter))
    if len(trace) == 1 and not any(getattr(trace[0], name) for name in ("step", *WORKING)):
        return Transcript(Answer(weights=trace[0].weights), {})
    return Transcript(Answer(trace=trace, weights=final), lettered)


def _bare_weights(line: str, problem: Problem) -> list[Cell]:
    """The numbers of a line with no header, as a key prints them; none if it holds words."""
    found = IN_A_SENTENCE.fullmatch(line[: LONGEST_CELL * problem.width])
    listed = found[1] if found else line
    is_numbers = not re.search(r"[^\W\d_eE]", listed)
    numbers = typed.numbers("The weights", listed, problem.width) if is_numbers else []
    if found and len(names := _names_before(line[: found.start(1)])) == len(numbers):
        by_name = dict(zip(names, numbers, strict=True))
        return [by_name.get(name) for name in problem.weight_names]
    return [*problem.notation.bias_first(numbers)]


def _names_before(words: str) -> list[str]:
    """The order that a sentence gives for itself, as in (w1, w2, b) = (2, 1, −3)."""
    names = map(headings.column, re.findall(r"\w+", words))
    return [name for name in names if headings.is_weight(name) and name != "weights"]


def _find_table(text: str, width: int) -> tuple[list[str], Table]:
    """The header that names the most columns, across the top or down the side, and its rows."""
    table = [row.cells for row in split(text)]
    if any(len(row) > MOST_ROWS for row in table):
        raise InvalidInputError(f"The table has more than {MOST_ROWS:,} columns.")
    margin = left_margin(table)
    table = [row[margin:] for row in table]
    top = table[:HEADER_WITHIN]
    layouts = [
        (headings.stacked(upper, lower), table[index + 2 :])
        for index, (upper, lower) in enumerate(pairwise(top))
        if upper[1:] and any(map(headings.is_weight, map(headings.column, lower)))
    ]
    layouts += [(row, table[index + 1 :]) for index, row in enumerate(top)]
    if len(table) <= width + HEADER_WITHIN and (
        sideways := [row for row in table if headings.column(row[0]) and row[1:]]
    ):
        side, *columns = [list(column) for column in zip_longest(*sideways, fillvalue="")]
        layouts.append((side, columns))
    named = [(headings.columns(header), rows) for header, rows in layouts]
    return max(named, key=lambda layout: len(set(layout[0]) - {""}), default=([], []))


def _by_the_problem(names: list[str], rows: Table, problem: Problem) -> list[str]:
    """A letter that counts on past an epoch is the step; θ is the weight of an input of −1."""
    names = list(names)
    for index, name in enumerate(names):
        if name == "threshold" and problem.method.book.bias_input == -1 and "bias" not in names:
            names[index] = "bias"
        if "step" in headings.MEANINGS.get(name, ()) and "step" not in names:
            cells = (cell for row in rows for cell in row[index : index + 1])
            counts = [value for cell in cells for value in {*readings(cell).values()}]
            rises = all(a < b and b.is_integer() for a, b in pairwise([-1, *counts]))
            if rises and len(counts) > problem.schedule.length:
                names[index] = "step"
    return [name if name not in ("target", "threshold") else "" for name in names]


def _check_columns(names: list[str], problem: Problem) -> None:
    wanted, found = problem.weight_names, Counter(name for name in names if name)
    if twice := [name for name, count in found.items() if count > 1]:
        raise InvalidInputError(
            f"Two columns stand for {twice[0]}; keep one, or call the later one “new {twice[0]}”."
        )
    needed = wanted if problem.method.book.bias_input else wanted[1:]
    missing = [name for name in needed if name not in found]
    if missing and "weights" not in found:
        example = ",".join([*([] if problem.is_search else ["step", *WORKING]), *wanted[:4]])
        raise InvalidInputError(
            f"The table has no column named {missing[0]}; start it with a header such as {example}"
            + ("." if problem.is_search else ", for the weights after each step.")
        )
    if extra := sorted(set(found) - set(wanted) - set(headings.SPELLINGS) - UNMARKED):
        raise InvalidInputError(f"The table has a column {extra[0]}, but no such weight exists.")


def _written(names: list[str], rows: Table) -> Iterator[tuple[str, Cells]]:
    """Each row that holds work, and what to call it. A remark at a row's end is passed over."""
    rows = [row for row in rows if not _is_heading(row, names)]
    every = [cell for row in rows for cell in row]
    has_commas = "," in "".join(every) and decimal_mark(every) == "comma"
    count = 0
    for row in rows:
        cells = {n: cell for n, cell in zip(names, row, strict=False) if n and not is_blank(cell)}
        if not cells.keys() - UNMARKED:
            continue
        count += 1
        if count > MOST_ROWS:
            raise InvalidInputError(f"The table has more than {MOST_ROWS:,} rows.")
        if any(cell[:1].isdigit() or readings(cell) for cell in row[len(names) :]):
            raise InvalidInputError(
                f"Row {count} has more cells than the header; write decimals with a point."
            )
        for name in cells.keys() - {"weights"}:
            cell = cells[name][:LONGEST_CELL]
            if lone := LONE_BRACKET.match(cell):
                cell = lone[1] or lone[2] or ""
            cell = cell.strip()
            cells[name] = cell.replace(",", ".") if has_commas and readings(cell) else cell
        yield f"Row {count}", cells


def _is_heading(row: list[str], names: list[str]) -> bool:
    """A caption such as “Epoch 2”, or the header again."""
    is_caption = not any(row[1:]) and row[0].casefold().startswith(("epoch", "#"))
    return is_caption or headings.columns(row) == names


def _has_weights(cells: Cells) -> bool:
    """Weights that stay as they were may be given as “same”, or left out beside an error of 0."""
    written = {cells[name].casefold() for name in cells if headings.is_weight(name)}
    if written:
        return not written <= UNCHANGED
    return 0 not in readings(cells.get("error", "")).values()


def _weights(where: str, cells: Cells, names: list[str], problem: Problem) -> list[Cell]:
    own = [name for name in names if name in problem.weight_names]
    if "w1" not in names:
        bias, count = [cells.get("bias")] if own else [], problem.width - len(own)
        listed = typed.numbers(where, cells.get("weights", ""), count)
        is_short = len(listed) == count - 1 and not problem.method.book.bias_input
        if own or is_short:
            return [*bias, *listed] if own else [0, *listed]
        return [*problem.notation.bias_first(listed)]
    if cells.keys() & own == {own[0]} and not readings(cells[own[0]]):  # all of them in one cell
        listed = typed.numbers(where, cells[own[0]], len(own))
        cells = dict(zip(own, map(str, listed), strict=True)) if len(listed) == len(own) else cells
    return [cells.get(name) if name in names else 0 for name in problem.weight_names]
