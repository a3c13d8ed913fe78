"""Finds the lessons, and groups them into lectures."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from .lesson import Lesson

FILE_NAME = re.compile(r"lesson_\d\d_(\w+)")
LECTURES = {
    "the two rules": ["neuron", "perceptron-rule", "xor", "descent", "adaline", "compared"],
    "theory and limits": [
        "layer", "three", "fixed-increment", "convergence", "beyond", "steepest-descent", "filter",
    ],
}  # fmt: skip


@cache
def lessons() -> dict[str, Lesson]:
    """Every lesson in order, by the name in its address."""
    names = sorted(module.name for module in iter_modules([str(Path(__file__).parent)]))
    return {
        match[1].replace("_", "-"): import_module(f".{match[0]}", __package__).lesson
        for match in map(FILE_NAME.fullmatch, names)
        if match
    }
