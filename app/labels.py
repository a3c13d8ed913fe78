"""Targets as Python users hold them: any labels."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .frames import are_missing, unmasked
from .learning.data.about import LONGEST_LABEL
from .learning.data.dataset import Task, are_two_classes, low_class
from .learning.errors import InvalidInputError
from .learning.fields import MAX_CLASSES


@dataclass(frozen=True)
class Labels:
    """The user's own classes, sorted. `are_codes` if `y` can be learned from as it stands."""

    task: Task
    values: NDArray[Any]
    are_codes: bool
    are_signs: bool = False  # so that the low class is learned as −1

    @classmethod
    def of(cls, y: ArrayLike, task: Task | None, classes: ArrayLike | None = None) -> Self:
        """Two labels are the low and the high class, and more make a layer."""
        if classes is not None:
            return cls._listed(_array(classes), task)
        given = _array(y)
        is_numeric = given.dtype.kind in "biuf"
        if task == "regression":
            return cls(task, given[:0], are_codes=True)
        if is_numeric and task != "multiclass":
            low = low_class(given)
            if given.ndim != 1 or are_two_classes(given, low):
                return cls("classification", np.array([low, 1]).astype(given.dtype), are_codes=True)
        values = _distinct(given)
        if task == "multiclass" and is_numeric and np.isin(values, range(MAX_CLASSES)).all():
            return cls(
                task, np.arange(max(values.max(initial=0), 1) + 1, dtype=int), are_codes=True
            )
        _check_classes(values)
        may_be_mixed_codings = task is None and values.tolist() == [-1, 0, 1]
        if may_be_mixed_codings or (task == "classification" and len(values) > 2):
            raise InvalidInputError(
                "y",
                f"it has {len(values)} classes. Write two as 0/1 or as -1/+1, "
                'or set task to "multiclass".',
            )
        is_layer = task == "multiclass" or len(values) > 2
        return cls("multiclass" if is_layer else "classification", values, are_codes=False)

    @classmethod
    def _listed(cls, values: NDArray[Any], task: Task | None) -> Self:
        if task == "regression":
            raise InvalidInputError("classes", "a regression has none; leave them out.")
        most = 2 if task == "classification" else MAX_CLASSES
        if not 2 <= len(_distinct(values)) == len(values) <= most:
            count = "one class" if len(values) == 1 else f"{len(values):,}"
            raise InvalidInputError("classes", f"give from 2 to {most}, each once, not {count}.")
        is_layer = task == "multiclass" or len(values) > 2
        are_signs = values.dtype.kind in "if" and values.tolist() == [-1, 1] and not is_layer
        return cls(
            "multiclass" if is_layer else "classification",
            values,
            are_codes=False,
            are_signs=are_signs,
        )

    @property
    def names(self) -> list[str] | None:
        """The classes' names, unless they are only their codes."""
        return None if self.are_codes else [str(each)[:LONGEST_LABEL] for each in self.values]

    def codes(self, y: ArrayLike) -> ArrayLike:
        """Labels as the numbers that a neuron learns."""
        given = _array(y)
        if self.are_codes:
            return given
        matches = given[..., np.newaxis] == self.values
        if strangers := given[~matches.any(axis=-1)][:1].tolist():
            raise InvalidInputError(
                "y", f"{strangers[0]!r} is not among the classes trained on; name it in classes."
            )
        codes: NDArray[np.intp] = matches.argmax(axis=-1)
        return 2 * codes - 1 if self.are_signs else codes


def check_not_one_hot(codes: ArrayLike) -> None:
    """A row of targets teaches one neuron its own column, which is not what one-hot rows mean."""
    y = np.asarray(codes)
    if y.ndim == 2 and y.shape[1] > 2 and ((y == 1).sum(axis=1) == 1).all():
        raise InvalidInputError(
            "y",
            "it is one-hot. To learn every class, give each pattern its label, as argmax(axis=1) "
            "does; to learn one column, set output.",
        )


def _array(y: ArrayLike) -> NDArray[Any]:
    try:
        given = np.asarray(unmasked(y))
    except ValueError:
        raise InvalidInputError(
            "y", "give one target, or an equal row, for each pattern."
        ) from None
    if given.dtype.kind == "U" and isinstance(y, list | tuple):
        cells = np.array(y, dtype=object)  # NumPy spells a NaN among words as “nan”
        given = given if all(isinstance(each, str) for each in cells.flat) else cells
    if given.ndim and given.dtype.kind not in "biu" and (gaps := are_missing(given)).any():
        row = np.argwhere(gaps)[0][0]
        raise InvalidInputError(
            "y", f"a label is missing in row {row}, counted from 0; fill it in, or drop it."
        )
    if given.dtype == "O" and all(isinstance(each, Real | np.bool_) for each in given.flat):
        given = np.array(given.tolist())
    return given[:, 0] if given.shape[1:] == (1,) else given


def _distinct(labels: NDArray[Any]) -> NDArray[Any]:
    if labels.ndim != 1:
        raise InvalidInputError("y", "give one label for each pattern.")
    try:
        return np.unique(labels)
    except TypeError:  # they cannot be sorted
        raise InvalidInputError("y", "a label is of another type than the rest.") from None


def _check_classes(values: NDArray[Any]) -> None:
    are_measurements = values.dtype.kind == "f" and len(values) > 2 and (values % 1).any()
    if are_measurements or len(values) > MAX_CLASSES:
        raise InvalidInputError(
            "y",
            f"it has {len(values):,} different values. To fit numbers, set task to "
            f'"regression"; classes are whole numbers or names, and {MAX_CLASSES} at most.',
        )
    if len(values) < 2:
        raise InvalidInputError("y", "it has one class only, and a neuron needs two to tell apart.")
