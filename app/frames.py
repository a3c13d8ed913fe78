"""Inputs as Python users hold them: data frames, and arrays with gaps."""

from collections import Counter
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .learning.data.about import LONGEST_LABEL
from .learning.errors import InvalidInputError
from .wording.typed import readings


def column_names(x: object) -> list[str] | None:
    """A data frame's, if they are names."""
    names = list(getattr(x, "columns", ()))
    return names if names and all(map(_is_name, names)) else None


def in_order(x: Any, names: list[str] | None) -> Any:
    """A data frame's numbers, by the names trained on if there are any; anything else as it is."""
    if not hasattr(x, "columns"):
        return unmasked(x)
    given = list(x.columns)
    if twice := [name for name, count in Counter(given).items() if count > 1]:
        raise InvalidInputError("x", f"two columns are named {twice[0]!r}; rename one.")
    if missing := set(names or ()).difference(given):
        raise InvalidInputError("x", f"the column {min(missing)!r} is missing.")
    columns = [_numbers(name, np.asarray(x[name])) for name in names or given]
    return np.array(columns).T if columns else np.empty((len(x), 0))


def check_target_is_no_input(x: Any, y: Any) -> None:
    """A neuron that is shown the answer learns nothing, and looks perfect."""
    name = getattr(y, "name", None)
    is_column = _is_name(name) and name in getattr(x, "columns", ())
    if is_column and np.array_equal(x[name], y):
        raise InvalidInputError("x", f"the column {name!r} is the target itself; leave it out.")


def unmasked(values: Any) -> Any:
    """A masked cell is a missing one, whatever lies under the mask."""
    mask = getattr(values, "recordmask", None)
    return np.where(mask, None, values) if mask is not None and mask.any() else values


def _numbers(name: object, column: NDArray[Any]) -> NDArray[Any]:
    if (gaps := np.flatnonzero(are_missing(column))).size:
        raise InvalidInputError(
            "x",
            f"the column {name!r} has no value in row {gaps[0]}, counted from 0. "
            "Fill in such cells, or leave out their rows.",
        )
    if column.dtype.kind in "biuf":
        return column
    if all(isinstance(cell, Real | Decimal | np.bool_) for cell in column) and column.dtype == "O":
        return column.astype(np.float64)
    raise InvalidInputError("x", f"the column {name!r} holds {_instead_of_numbers(column)}.")


def _instead_of_numbers(column: NDArray[Any]) -> str:
    texts = {row: cell for row, cell in enumerate(column.tolist()) if isinstance(cell, str)}
    words = [row for row, cell in texts.items() if not readings(cell.strip())]
    if texts and not words:
        return "numbers as text. Convert it, as with astype(float)"
    if words and 2 * len(words) < len(column):
        return f"{texts[words[0]][:40]!r} in row {words[0]}, counted from 0, which is no number"
    return f"{'text' if words else 'no plain numbers'}. Leave it out, or turn it into indicators"


def are_missing(values: NDArray[Any]) -> NDArray[np.bool_]:
    """None, NaN, or pandas' NA, which is neither equal nor unequal to itself."""
    if values.dtype != "O":
        return np.asarray(values != values)
    whole = [
        cell is not None and isinstance(same := cell == cell, bool | np.bool_) and same
        for cell in values.flat
    ]
    return ~np.array(whole, dtype=np.bool_).reshape(values.shape)


def _is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= LONGEST_LABEL
