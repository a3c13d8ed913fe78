"""The kind and the book, as Practice and the form that sets homework offer them."""

from typing import Any

from ...grading.contract import Kind
from ...learning.errors import InvalidInputError
from ..playground.books import CONVENTIONS, Convention

KINDS: dict[Kind, str] = {
    "perceptron_trace": "Trace the perceptron",
    "adaline_trace": "Trace Adaline",
    "separating_weights": "Find separating weights",
    "line_or_proof": "Find a line, or prove there is none",
    "converging_rate": "Choose a rate that converges",
}


def convention_named(name: str) -> Convention:
    """A book, by the name that a form gives."""
    if name not in CONVENTIONS:
        raise InvalidInputError("convention", f"choose one of {', '.join(CONVENTIONS)}.")
    return CONVENTIONS[name]


def exercise_fields(kind: str, convention: str) -> dict[str, Any]:
    """What a generated problem takes, under a book's conventions."""
    book, is_linear = convention_named(convention), kind in ("adaline_trace", "converging_rate")
    return {
        "kind": kind,
        "learner": {"coding": book.coding, **(book.adaline if is_linear else book.perceptron)},
        "order": book.order or "listed",
        "notation": book.notation,
    }
