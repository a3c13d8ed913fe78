"""Perceptron Lab: how one neuron learns, one pattern at a time."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .grading.exercises.paper import exercise
    from .grading.programs.checker import check
    from .grading.questions.kinds import grade
    from .training import InvalidInputError, Result, train

__all__ = ["InvalidInputError", "Result", "check", "exercise", "grade", "train"]

_GRADING = {
    "check": ".grading.programs.checker",
    "exercise": ".grading.exercises.paper",
    "grade": ".grading.questions.kinds",
}


def __dir__() -> list[str]:
    """What a notebook offers to complete."""
    return __all__


def __getattr__(name: str) -> object:
    """Load NumPy on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(_GRADING.get(name, ".training"), __name__)
    return globals().setdefault(name, getattr(module, name))
