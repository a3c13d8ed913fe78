"""Refusals that name the field and the mend."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from .advice import Words

MOST_EXPLAINED = 5


class InvalidInputError(ValueError):
    """Input that cannot be used. Give the path to the field at fault, if any, and then why."""

    @property
    def path(self) -> tuple[str | int, ...]:
        """Such as ("learners", 0, "rate")."""
        return self.args[:-1]

    @property
    def reason(self) -> Words:
        """What is wrong, and the mend."""
        reason: Words = self.args[-1]
        return reason

    @property
    def words(self) -> Words:
        """The field, and then the reason."""
        field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return f"{field.removeprefix('.')}: " + self.reason if field else self.reason

    def __str__(self) -> str:
        return str(self.words)


@contextmanager
def explained() -> Iterator[None]:
    """Within this block, pydantic's refusal becomes an `InvalidInputError`."""
    try:
        yield
    except ValidationError as error:
        raise _refusal(error.errors()) from None


@contextmanager
def blaming(*path: str | int) -> Iterator[None]:
    """Within this block, a refusal speaks of a part of the field at `path`."""
    try:
        yield
    except InvalidInputError as error:
        raise InvalidInputError(*path, *error.args) from None


def explain(errors: Sequence[Mapping[str, Any]]) -> str:
    """Turn pydantic's list of errors into one message."""
    return str(_refusal(errors))


def _refusal(errors: Sequence[Mapping[str, Any]]) -> InvalidInputError:
    first, *others = (
        InvalidInputError(*_path_to(error), f"{_mend(error)}.") for error in errors[:MOST_EXPLAINED]
    )
    lines = [str(first.reason), *map(str, others)]
    if len(errors) > MOST_EXPLAINED:
        lines.append(f"And {len(errors) - MOST_EXPLAINED:,} more.")
    return InvalidInputError(*first.path, " ".join(lines))


def _path_to(error: Mapping[str, Any]) -> list[str | int]:
    """Without the <tags> that name a union's branches."""
    return [
        part if isinstance(part, int) else part[:60]
        for part in error["loc"]
        if not (isinstance(part, str) and part.startswith("<") and part.endswith(">"))
    ] or ["body"]


def _mend(error: Mapping[str, Any]) -> str:
    if error["type"] == "extra_forbidden":
        return "no such field; check its spelling, or leave it out"
    message: str = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return message[0].lower() + message[1:]
