"""Perceptron Lab: how one neuron learns, one pattern at a time."""

# Lazily, so that the command line starts without NumPy.
lazy from .grading.exercises.paper import exercise
lazy from .grading.programs.checker import check
lazy from .grading.questions.kinds import grade
lazy from .training import InvalidInputError, Result, train

__all__ = ["InvalidInputError", "Result", "check", "exercise", "grade", "train"]


def __dir__() -> list[str]:
    """What a notebook offers to complete."""
    return __all__
