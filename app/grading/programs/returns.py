"""Finds the weights in whatever a program returns or keeps, and puts the bias first."""

from collections.abc import Mapping
from typing import Any

import numpy as np

WEIGHTS = ("w_", "weights_", "coef_", "weights", "w", "W", "weight", "theta", "_weights", "_w")
BIASES = ("b_", "bias_", "intercept_", "bias", "b", "w0", "_bias", "_b")


def plain(value: object) -> Any:
    """Lists, dictionaries and numbers, for arrays and tuples."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return {str(name): plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value if isinstance(value, int | float | str | None) else str(value)


def work_in(value: Any, width: int) -> Any:
    """The `width` weights, or a list of them for each step. Anything else is left as it is."""
    if weights := weights_in(value, width):
        return weights
    if isinstance(value, list | tuple):
        return [weights_in(row, width) or plain(row) for row in value]
    return plain(value)


def weights_in(value: Any, width: int) -> list[float] | None:
    """From a vector, `(w, b)`, `(b, w)`, `(w, anything)`, or attributes or keys named as usual."""
    if hasattr(value, "__dict__") or isinstance(value, Mapping):
        fields = value if isinstance(value, Mapping) else _attributes(value)
        if "trace" not in fields and "net" not in fields:
            w, b = (
                next((fields[n] for n in names if n in fields), None) for names in (WEIGHTS, BIASES)
            )
            if found := _joined(w, b, width):
                return found
    if len(whole := _numbers(value)) == width:
        return whole
    if isinstance(value, tuple | list) and 2 <= len(value) <= 4:
        first, second = value[:2]
        if isinstance(value, tuple) or len(_numbers(first)) != width:  # or it is a short history
            return _joined(first, second, width) or _joined(second, first, width)
    return None


def _attributes(model: object) -> dict[str, Any]:
    return {name: getattr(model, name) for name in WEIGHTS + BIASES if hasattr(model, name)}


def _joined(w: Any, b: Any, width: int) -> list[float] | None:
    weights, bias = _numbers(w), _numbers(b)
    if len(weights) == width:
        return weights
    return bias + weights if (len(bias), len(weights)) == (1, width - 1) else None


def _numbers(value: Any) -> list[float]:
    """A number, a vector, or a matrix of one row or column."""
    if value is None or isinstance(value, str):
        return []
    try:
        array = np.asarray(value, dtype=float).squeeze()
    except TypeError, ValueError:
        return []
    return list(array.ravel().tolist()) if array.ndim < 2 else []
