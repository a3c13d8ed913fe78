"""Options that several commands share, declared once as the fields of a dataclass."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Typer sees the fields of each dataclass parameter, and the command gets them together."""
    groups: dict[str, Any] = {}
    options: list[Parameter] = []
    for name, each in signature(command).parameters.items():
        if is_dataclass(each.annotation):
            groups[name] = each.annotation
        options += signature(groups[name]).parameters.values() if name in groups else [each]

    @wraps(command)
    def with_groups(**given: object) -> None:
        for name, group in groups.items():
            given[name] = group(**{field.name: given.pop(field.name) for field in fields(group)})
        command(**given)

    by_name = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in options]
    vars(with_groups)["__signature__"] = Signature(by_name)
    with_groups.__annotations__ = {each.name: each.annotation for each in options}
    return with_groups
