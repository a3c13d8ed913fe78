"""Perceptron Lab: how one neuron learns, one pattern at a time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .learning.training import InvalidInputError, Result, train

__all__ = ["InvalidInputError", "Result", "train"]


def __getattr__(name: str) -> object:
    """Load NumPy on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .learning import training

    return getattr(training, name)
