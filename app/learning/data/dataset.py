"""Patterns and their targets, checked once and held as arrays."""

from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..conventions import LOW_TARGET, Coding
from ..errors import InvalidInputError, blaming
from ..fields import LARGEST, MAX_CLASSES
from .about import UNDESCRIBED, About
from .decimals import whole_inputs

Floats = NDArray[np.float64]
Task = Literal["classification", "multiclass", "regression"]

EMPTY_WIDTH = 2


class Dataset:
    """`x` has a row for each pattern, and `y` a target or a row of targets.

    The patterns in `test` are never trained on. `rows` says where these patterns stood in the
    data that they were drawn from.
    """

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        task: Task = "classification",
        about: About | None = None,
        test: tuple[ArrayLike, ArrayLike] | None = None,
    ) -> None:
        self.x, self.y, self.task = _array("x", x), _array("y", y), task
        self.about = about or UNDESCRIBED
        self.rows: NDArray[np.intp] | None = None
        if self.x.shape == (0,):
            self.x = self.x.reshape(0, EMPTY_WIDTH)
        self._check_shapes()
        self.squares = squared_lengths(self.x)
        if not self.squares.max(initial=0) < LARGEST**2:  # or else every input is small enough
            _check_range("x", self.x)
        self.size, self.width = self.x.shape
        self.test = self._read_test(*test) if test else None
        self.coding = self._read_coding()
        self.about.check(self.width if self.size else None, self.class_count)

    @property
    def outputs(self) -> int:
        """How many different targets a neuron can be given: columns of `y`, or classes."""
        if self.task == "multiclass":
            return self.class_count
        return 1 if self.y.ndim == 1 else self.y.shape[1]

    @cached_property
    def class_count(self) -> int:
        """Two, unless the task is multiclass."""
        if self.task != "multiclass":
            return 2
        in_test = self.test.class_count if self.test else 2
        return max(in_test, len(self.about.classes or ()), int(self.y.max(initial=0)) + 1)

    @cached_property
    def whole_x(self) -> tuple[Floats, int] | None:
        """`x` times the smallest power of ten that makes it whole, and that power."""
        return whole_inputs(self.x)

    def targets(self, output: int, coding: Coding | None) -> Floats:
        """One column of `y`, or one class against the rest, as a rule with this coding sees it."""
        column = self.y if self.y.ndim == 1 else self.y[:, output]
        if coding is None:
            return np.ascontiguousarray(column)
        is_high = column == (output if self.task == "multiclass" else 1)
        targets: Floats = is_high * (1.0 - LOW_TARGET[coding]) + LOW_TARGET[coding]
        return targets

    def class_indices(self, output: int = 0) -> NDArray[np.intp]:
        """Each pattern's class, from 0. Of two classes, the low one is 0."""
        classes = self.y if self.task == "multiclass" else self.targets(output, "0/1")
        return classes.astype(np.intp)

    def _read_test(self, x: ArrayLike, y: ArrayLike) -> Dataset | None:
        with blaming("test"):
            test = Dataset(x, y, self.task, self.about)
        if test.size and (test.width, test.y.shape[1:]) != (self.width, self.y.shape[1:]):
            raise InvalidInputError(
                "test", f"give each pattern {self.width} inputs, and targets like those in y."
            )
        return test if test.size else None

    def _check_shapes(self) -> None:
        if self.x.ndim == 1:
            raise InvalidInputError(
                "x",
                "give a row of inputs for each pattern, not a flat list: [[0, 1]] is one pattern "
                "of two inputs, and [[0], [1]] is two patterns of one.",
            )
        if self.x.ndim != 2 or self.x.shape[1] == 0:
            raise InvalidInputError(
                "x", "give a row of one or more inputs for each pattern, such as [[0, 1], [1, 1]]."
            )
        if self.y.ndim not in (1, 2) or 0 in self.y.shape[1:]:
            raise InvalidInputError("y", "give a target for each pattern, or a row of targets.")
        if len(self.x) != len(self.y):
            raise InvalidInputError(
                "y",
                f"its length is {len(self.y):,} but that of x is {len(self.x):,}; "
                "give one target for each pattern.",
            )

    def _read_coding(self) -> Coding | None:
        low = low_class(self.y)
        coding: Coding = "-1/+1" if low else "0/1"
        if self.task == "classification" and are_two_classes(self.y, low):
            return coding
        _check_range("y", self.y)
        if self.task == "regression":
            return None
        if self.task == "multiclass":
            self._check_class_indices()
            return "0/1"
        strays = (self.y != 1) & (self.y != low)
        raise InvalidInputError(
            _first("y", strays),
            f"{self.y[strays][0]:g} is not one of the classes {coding}. "
            'Write all classes as 0/1 or all as -1/+1, or set task to "multiclass" or '
            '"regression".',
        )

    def _check_class_indices(self) -> None:
        if self.y.ndim != 1:
            raise InvalidInputError("y", "give one class for each pattern.")
        strays = (self.y != np.floor(self.y)) | (self.y < 0) | (self.y >= MAX_CLASSES)
        if strays.any():
            raise InvalidInputError(
                _first("y", strays),
                f"{self.y[strays][0]:g} is not a class. Number them from 0; "
                f"there may be {MAX_CLASSES} at most.",
            )


def low_class(y: NDArray[Any]) -> int:
    """−1 if any target is, and else 0."""
    return -1 if np.count_nonzero(y == -1) else 0


def are_two_classes(y: NDArray[Any], low: int) -> bool:
    """Whether every target is `low` or 1."""
    return bool(np.count_nonzero(y == 1) + np.count_nonzero(y == low) == y.size)


def squared_lengths(x: Floats) -> Floats:
    """Each row's ‖x‖². NumPy is slow along short rows, so those are read down the columns."""
    order: Literal["F", "C"] = "F" if x.shape[1] < 4 else "C"
    squares: Floats = np.einsum("ij,ij->i", x, x, order=order)
    return squares


def _array(name: str, values: ArrayLike) -> Floats:
    """A private copy, so that the caller may go on to change the original."""
    if isinstance(values, np.ndarray) and values.dtype.kind in "cmM":  # NumPy would cast these
        raise InvalidInputError(name, f"give real numbers, not {values.dtype}.")
    try:
        return np.array(values, dtype=np.float64, order="C")
    except (TypeError, ValueError, OverflowError) as error:
        raise _why_no_array(name, values) from error


def _check_range(name: str, array: Floats) -> None:
    if array.size and not -LARGEST <= array.min() <= array.max() <= LARGEST:
        strays = ~(np.abs(array) <= LARGEST)
        stray = "NaN" if np.isnan(array[strays][0]) else f"{array[strays][0]:g}"
        raise InvalidInputError(
            _first(name, strays), f"give a finite number of size {LARGEST:g} at most, not {stray}."
        )


def _why_no_array(name: str, values: object) -> InvalidInputError:
    rows = values.tolist() if isinstance(values, np.ndarray) else values
    if not isinstance(rows, list | tuple):
        return InvalidInputError(name, f"give a list or an array, not a {type(rows).__name__}.")
    lengths = [len(row) if isinstance(row, list | tuple) else "no row" for row in rows]
    for index, length in enumerate(lengths):
        if length != lengths[0]:
            return InvalidInputError(
                name,
                index,
                "every row needs the same length, "
                f"but this has {length} and {name}[0] has {lengths[0]}.",
            )
    for index, row in enumerate(rows):
        is_row = isinstance(row, list | tuple)
        for column, cell in enumerate(row if is_row else [row]):
            try:
                np.float64(cell)
            except TypeError, ValueError, OverflowError:
                place = (index, column) if is_row else (index,)
                return InvalidInputError(name, *place, f"give a number, not {cell!r:.40}.")
    return InvalidInputError(name, "give numbers only, in rows of one length.")


def _first(name: str, mask: NDArray[np.bool_]) -> str:
    return name + "".join(f"[{index}]" for index in np.argwhere(mask)[0])
