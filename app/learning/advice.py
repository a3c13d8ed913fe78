"""Words that suggest a setting: a field in the API, an option in a command, absent from a form."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Advice:
    """A clause with a gap for the setting, such as ", or {} if it is one".

    Add text to either side with `+`, which keeps the setting. `str` words it for the API.
    """

    clause: str
    field: str
    value: str = ""  # a switch has none
    before: str = ""
    after: str = ""

    def __add__(self, text: str) -> Self:
        return replace(self, after=self.after + text)

    def __radd__(self, text: str) -> Self:
        return replace(self, before=text + self.before)

    def __str__(self) -> str:
        return self.saying(f"set {self.field}{self.value and ' to '}{self.value}")

    def saying(self, setting: str) -> str:
        """All the words, with these in the gap."""
        return self.before + self.clause.format(setting) + self.after


Words = str | Advice


def with_options(words: Words) -> str:
    """For a command."""
    if isinstance(words, str):
        return words
    return words.saying(f"use --{words.field.replace('_', '-')} {words.value}".rstrip())


def without_settings(words: Words) -> str:
    """For a form that has none."""
    return words if isinstance(words, str) else words.before + words.after
