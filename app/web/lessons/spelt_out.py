"""Reads a run that an address spells out a setting at a time, as in `data=xor&rate=0.5`."""

import re
from collections.abc import Sequence
from typing import Any

from ...learning.data.built_in import GENERATORS
from ...learning.data.schedule import Plan
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner
from ...wording import typed

GENERATOR = ("size", "noise")
SHARED = (*Plan.model_fields, "notation")
VIEW = ("setup", "step", "show", "hide", "projector")  # what else an address may hold


def session_request(settings: dict[str, str]) -> dict[str, Any]:
    """What `POST /sessions` would take. Each setting applies to every learner in `rule`."""
    rules = settings.pop("rule", "perceptron,adaline").replace(",", " ").split()
    if "points" in settings and "data" in settings:
        raise InvalidInputError("points", "give points or data, not both.")
    data: dict[str, Any] = {"name": settings.pop("data", "separable")}
    if "points" in settings:
        rows = [
            _numbers("points", row)
            for row in re.split("[;|]", settings.pop("points"))
            if row.strip()
        ]
        data = {"x": [row[:-1] for row in rows], "y": [row[-1] for row in rows]}
    request: dict[str, Any] = {"data": data}
    learner: dict[str, Any] = {}
    for name, text in settings.items():
        fields = data if name in GENERATOR else request if name in SHARED else learner
        if fields is learner and name not in Learner.model_fields:
            known = ("data", "points", *GENERATOR, *SHARED, *Learner.model_fields, *VIEW)
            raise InvalidInputError(name[:60], f"no such setting; choose from {', '.join(known)}.")
        fields[name] = _value(name, text)
    if "seed" in request and data.get("name") in GENERATORS:
        data["seed"] = request["seed"]
    return request | {"learners": [learner | {"rule": rule} for rule in rules]}


def names_in(text: str, field: str, known: Sequence[str]) -> list[str]:
    """The names in `a,b`, each of which must be known."""
    names = text.replace(",", " ").split()
    if strays := [name for name in names if name not in known]:
        raise InvalidInputError(
            field, f"there is no {strays[0][:60]}; choose from {', '.join(known)}."
        )
    return names


def _value(name: str, text: str) -> object:
    """A word, a number or a list of numbers."""
    if name == "coding":  # in an address, the plus of "-1/+1" reads as a space
        return text.replace(" ", "+")
    if text.isalpha() or "_" in text:
        return text
    return _numbers(name, text) if name in typed.LIST_OR_WORDS else typed.number(name, text)


def _numbers(name: str, text: str) -> list[float]:
    return typed.numbers(name, text.replace(", ", ","))  # that space was the plus of "0,1,+1"
