"""A table as a student saves or pastes it. Columns are known by name, so any order will do."""

import re
import unicodedata
from collections import Counter
from itertools import zip_longest

from ..learning import typed
from ..learning.errors import InvalidInputError
from ..tables.cells import split
from .problem import weight_names
from .records import LONGEST_CELL, MOST_ROWS, Answer, AnswerRow, Cell

Table = list[list[str]]

HEADER_WITHIN = 20  # rows, below any title
SPELLINGS = {
    "step": "step steps iteration iter",
    "net": "net netinput n z yin sum weightedsum",
    "output": "output out o a prediction predicted yhat ŷ",
    "error": "error err e",
    "bias": "bias b w0 weight0 biasweight wb",
    "weights": "weights w",
}
COLUMNS = {word: name for name, words in SPELLINGS.items() for word in words.split()}
UNCHANGED = {"same", "no change", "unchanged", '"', "〃"}
NO_WEIGHTS = {"none", "not separable", "no weights"}


def read_csv(text: str, width: int, *, has_bias: bool) -> Answer:
    """A table of steps; one row of final weights; or the word none."""
    text = text.removeprefix("\ufeff")
    if text.strip().strip('".').casefold() in NO_WEIGHTS:
        return Answer(separable=False)
    names, rows = _find_table(text, width)
    _check_columns(names, width, has_bias=has_bias)
    trace: list[AnswerRow] = []
    for row in rows:
        cells = {name: cell for name, cell in zip_longest(names, row, fillvalue="") if name}
        cells = {n: cell if n == "weights" else cell[:LONGEST_CELL] for n, cell in cells.items()}
        if _is_heading(row, names) or not any(cell for n, cell in cells.items() if n != "step"):
            continue
        where = f"Row {len(trace) + 1}"
        if any(row[len(names) :]):
            raise InvalidInputError(
                f"{where} has more cells than the header; write decimals with a point."
            )
        if len(trace) == MOST_ROWS:
            raise InvalidInputError(f"The table has more than {MOST_ROWS:,} rows.")
        working: dict[str, Cell] = {n: cells.get(n) for n in ("step", "net", "output", "error")}
        weights = _weights(where, cells, width, trace[-1].weights if trace else None)
        trace.append(AnswerRow.model_validate(working | {"weights": weights}))
    if len(trace) == 1 and not any((trace[0].step, trace[0].net, trace[0].output, trace[0].error)):
        return Answer(weights=trace[0].weights)
    return Answer(trace=trace)


def _find_table(text: str, width: int) -> tuple[list[str], Table]:
    """The header that names the most columns, across the top or down the side, and its rows."""
    table = [row.cells for row in split(text) if any(cell.strip(":-") for cell in row.cells)]
    margin = min((next(i for i, cell in enumerate(row) if cell) for row in table), default=0)
    table = [row[margin:] for row in table]
    if any(len(row) > MOST_ROWS for row in table):
        raise InvalidInputError(f"The table has more than {MOST_ROWS:,} columns.")
    readings = [(row, table[index + 1 :]) for index, row in enumerate(table[:HEADER_WITHIN])]
    sideways = [row for row in table[: width + HEADER_WITHIN] if _column(row[0]) and row[1:]]
    if sideways and len(table) <= width + HEADER_WITHIN:
        side, *columns = [list(column) for column in zip_longest(*sideways, fillvalue="")]
        readings.append((side, columns))
    named = [([_column(cell) for cell in header], rows) for header, rows in readings]
    return max(named, key=lambda reading: len(set(reading[0]) - {""}), default=([], []))


def _column(heading: str) -> str:
    """The column that a heading names, such as w1 for “New W₁”; empty if it names none."""
    if not any(map(str.isalpha, heading)):
        return ""
    plain = unicodedata.normalize("NFKC", heading[:40]).casefold().partition("=")[0]
    word = re.sub(r"new|after|final|[\W_]", "", plain)
    if numbered := re.fullmatch(r"w(?:eight)?([1-9][0-9]*)", word):
        return f"w{numbered[1]}"
    return COLUMNS.get(word, "")


def _is_heading(row: list[str], names: list[str]) -> bool:
    """A caption such as “Epoch 2”, or the header again."""
    is_caption = not any(row[1:]) and row[0].casefold().startswith(("epoch", "#"))
    return is_caption or [_column(cell) for cell in row] == names


def _check_columns(names: list[str], width: int, *, has_bias: bool) -> None:
    wanted, found = weight_names(width), Counter(name for name in names if name)
    if twice := [name for name, count in found.items() if count > 1]:
        raise InvalidInputError(f"Two columns stand for {twice[0]}; keep one.")
    missing = [name for name in wanted[0 if has_bias else 1 :] if name not in found]
    if missing and "weights" not in found:
        example = ",".join(["step", "net", "output", "error", *wanted[:4]])
        raise InvalidInputError(
            f"The table has no column named {missing[0]}; start it with a header such as {example}."
        )
    if extra := sorted(set(found) - set(wanted) - set(SPELLINGS)):
        raise InvalidInputError(f"The table has a column {extra[0]}, but no such weight exists.")


def _weights(where: str, cells: dict[str, str], width: int, above: list[Cell] | None) -> list[Cell]:
    names = weight_names(width) if "w1" in cells else ["weights"]
    written = {cells.get(name, "").casefold() for name in names} - {""}
    if above and written and written <= UNCHANGED:
        return above
    if "w1" in cells:
        return [cells.get(name, "0") for name in names]
    return [*([cells["bias"]] if "bias" in cells else []), *typed.numbers(where, cells["weights"])]
