"""How to call a student's function or class, going by the names of its parameters."""

import inspect
import re
from collections.abc import Callable, Mapping
from inspect import Parameter
from typing import Any

# What a parameter is for, by its name in lower case without underscores.
ROLES = {
    "x": r"(train(ing)?)?(xs?|inputs?|data|features|samples|patterns|points)(train)?",
    "y": r"(train(ing)?)?(ys?|[td]|targets?|labels?|classes|desired)(train|true)?",
    "weights": r"(init(ial)?|start(ing)?)?(ws?|weights?|theta|coef)(0|init|start)?",
    "bias": r"(init(ial)?|start(ing)?)?(b|bias|intercept)(0|init|start)?",
    "rate": r"(l|learn(ing)?)?rate|lr|eta0?|η|alpha|mu|stepsize",
    "epochs": r"(n|num|no|nb|number|max)?(of)?(epochs?|iters?|iterations?|passes)",
    "inputs": r"(n|num|no|nb|number)(of)?(inputs?|features?|dims?)|input(size|dim|length)|dim",
    "shuffle": r"shuffle",
    "seed": r"(random)?(seed|state)",
}
IN_ORDER = ("x", "y", "weights", "rate", "epochs")  # for a function whose names say nothing
TRAINING_METHODS = ("fit", "train")


class InterfaceError(Exception):
    """The program cannot be called. That is no sign that it is wrong."""


class Interface:
    """`roles` are what the program takes. It may leave out the rate if the course fixes one."""

    def __init__(self, program: Any, *, needs_rate: bool = True) -> None:
        self.program, self.is_class = program, inspect.isclass(program)
        if self.is_class:
            self._method = next((name for name in TRAINING_METHODS if hasattr(program, name)), "")
            if not self._method:
                raise InterfaceError(f"The class {program.__name__} has no method fit(X, y).")
            self._making = _by_name(_parameters(program))
            self._training = _with_data(_parameters(getattr(program, self._method))[1:])
        else:
            self._making, self._training = [], _of_function(_parameters(program))
        slots = self._making + self._training
        self.roles = {role for _, role in slots}
        for parameter, role in slots:
            if role is None and parameter.default is Parameter.empty:
                raise InterfaceError(
                    f"It is not known what to pass as “{parameter.name}”. Give it a default, "
                    "or use the names x, y, weights, rate and epochs."
                )
        needed = ["x", "y", "epochs", *(["rate"] if needs_rate else [])]
        if missing := [role for role in needed if role not in self.roles]:
            raise InterfaceError(
                f"Your program has no parameter for {missing[0]}. It needs x, y, rate and epochs."
            )

    def train(self, given: Mapping[str, Any]) -> tuple[Any, Any]:
        """The trained object, if the program is a class; and what training returned."""
        if not self.is_class:
            return None, _call(self.program, self._training, given)
        model = _call(self.program, self._making, given)
        return model, _call(getattr(model, self._method), self._training, given)


Slots = list[tuple[Parameter, str | None]]  # each parameter, and its role


def _parameters(function: Any) -> list[Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except TypeError, ValueError:
        raise InterfaceError("This is not a function or a class written in Python.") from None


def _by_name(parameters: list[Parameter]) -> Slots:
    """Each role goes to one parameter: the last, as scikit-learn has `alpha` before `eta0`."""
    named = [
        each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    takers = {
        role: each.name
        for each in named
        for role, names in ROLES.items()
        if re.fullmatch(names, each.name.lower().replace("_", ""))
    }
    roles = {name: role for role, name in takers.items()}
    return [(each, roles.get(each.name)) for each in named]


def _with_data(parameters: list[Parameter]) -> Slots:
    """Unless they are named elsewhere, the inputs come first and the targets second."""
    slots = _by_name(parameters)
    for index, role in enumerate(IN_ORDER[: min(2, len(slots))]):
        if slots[index][1] is None and role not in {taken for _, taken in slots}:
            slots[index] = slots[index][0], role
    return slots


def _of_function(parameters: list[Parameter]) -> Slots:
    """By position, if it takes five arguments and no name says otherwise."""
    slots = _with_data(parameters)
    try:
        inspect.Signature(parameters).bind(*IN_ORDER)
    except TypeError:
        return slots
    if any(role not in (None, usual) for (_, role), usual in zip(slots, IN_ORDER, strict=False)):
        return slots
    return [(Parameter(role, Parameter.POSITIONAL_ONLY), role) for role in IN_ORDER]


def _call(function: Callable[..., Any], slots: Slots, given: Mapping[str, Any]) -> Any:
    ordered = [
        given[role] if role else each.default
        for each, role in slots
        if each.kind == each.POSITIONAL_ONLY
    ]
    named = {
        each.name: given[role] for each, role in slots if role and each.kind != each.POSITIONAL_ONLY
    }
    return function(*ordered, **named)
