"""A lesson is a few parts, each a question, a live figure and the point, with prose around them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ..figures.plot import Plot
from ..learning.errors import InvalidInputError
from .controls import Control
from .figure import Figure
from .manuscript import Section, read_sections
from .passages import Prose, QuizQuestion

Values = dict[str, Any]
Draw = Callable[..., Figure]
Stop = tuple[str, Values]  # one without a label is for the clicker alone


@dataclass(frozen=True)
class Part:
    """`draw` takes a keyword for each control. The clicker visits each stop of the `tour`."""

    words: Section
    draw: Draw
    controls: Mapping[str, Control]
    tour: Sequence[Stop]

    @property
    def name(self) -> str:
        """The name in its address."""
        return self.words.name

    @property
    def question(self) -> str:
        """Its heading."""
        return self.words.heading

    def read(self, texts: Mapping[str, str]) -> Values:
        """Each control's value, from an address or else its default."""
        values = {name: control.default for name, control in self.controls.items()}
        for name, text in texts.items():
            if name not in self.controls:
                known = ", ".join(self.controls)
                raise InvalidInputError(name[:60], f"no such control; this figure has {known}.")
            try:
                values[name] = self.controls[name].read(text)
            except ValueError:
                raise InvalidInputError(name, f"give {self.controls[name].wanted}.") from None
        return values


class Lesson:
    """Its words are in the Markdown file beside `module`, whose first paragraph is the summary.

    Its picture is a plot of the part named in `cover`, drawn with those values.
    """

    def __init__(self, module: str, cover: Stop, cover_plot: int = 0) -> None:
        self.file, self.cover, self.cover_plot = Path(module).with_suffix(".md"), cover, cover_plot
        opening, *self.sections = read_sections(self.file)
        match opening.lead:
            case [Prose(summary), *introduction]:
                self.title, self.summary, self.introduction = opening.heading, summary, introduction
            case _:
                raise ValueError(f"{self.file.name}: put a summary under the title.")
        self._figures: dict[str, tuple[Draw, Mapping[str, Control], Sequence[Stop]]] = {}

    def part(self, tour: Sequence[Stop] = (), **controls: Control) -> Callable[[Draw], Draw]:
        """Make the decorated function the figure of the section that has its name."""

        def add(draw: Draw) -> Draw:
            self._figures[draw.__name__.replace("_", "-")] = draw, controls, tour
            return draw

        return add

    @cached_property
    def parts(self) -> dict[str, Part]:
        """In the order of their sections."""
        named = [section for section in self.sections if section.name]
        if sorted(section.name for section in named) != sorted(self._figures):
            wanted = ", ".join(f"{{#{name}}}" for name in self._figures)
            raise ValueError(f"{self.file.name}: end one heading with each of {wanted}.")
        return {each.name: Part(each, *self._figures[each.name]) for each in named}

    @property
    def questions(self) -> list[QuizQuestion]:
        """Its predictions and checks, in order."""
        return [question for section in self.sections for question in section.questions]

    @property
    def goals(self) -> list[str]:
        """What a browser counts as progress: each task done, and each check answered rightly."""
        return [*self.parts, *(each.key for each in self.questions if each.kind == "check")]

    @cached_property
    def picture(self) -> Plot:
        """For the list of lessons."""
        name, values = self.cover
        part = self.parts[name]
        return part.draw(**part.read({}) | values).plots[self.cover_plot]
