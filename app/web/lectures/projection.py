"""What is on screen. The projector and the phones get the same, and it holds nothing to come."""

from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple

import numpy as np

from ...figures.moment import Moment, Phase
from ...figures.neuron_plots import stepping
from ...learning.data.dataset import Floats
from ...lectures.questions import POPULAR
from ...lectures.room import FIELD
from ...lectures.sitting import Sitting
from ...lectures.slides import heading_of
from ...lessons.figure import Figure
from ...wording.arithmetic import Line
from ...wording.notations import NOTATIONS, PLAIN
from ..rendering import fill
from . import drawn_lines
from .example_figures import example_figure
from .example_plots import field

Viewer = Literal["projector", "phone", "reader"]

LETTERS = "ABCDEF"
PHONE_LINES = 200  # a small screen shows no more, and the whole room's network would carry them


class Offered(NamedTuple):
    """One choice. Its votes and its mark are None until they are shown."""

    letter: str
    text: str
    votes: int | None
    share: int | None  # per cent
    earlier_share: int | None
    is_right: bool | None


class Projection:
    """For templates/lectures/screen.html."""

    FIELD = FIELD

    def __init__(self, sitting: Sitting, viewer: Viewer) -> None:
        self.viewer = viewer
        self.sitting, self.poll, self.part = sitting, sitting.room.poll, sitting.part
        self.is_answered = bool(self.poll and self.poll.stage == "answer")

    @property
    def heading(self) -> str:
        """The question, or else the slide's name."""
        slide = self.sitting.example or self.sitting.slide
        if self.poll:
            return self.sitting.question
        return heading_of(slide) if slide else self.sitting.lecture.title

    @cached_property
    def moment(self) -> Moment | None:
        """The step on screen. A question's answer takes it as far as that answer."""
        now, asked = self.sitting.moment, self.sitting.room.asked
        if now and asked and self.is_answered:
            return replace(now, phase=Phase.NET if asked.kind == "net" else Phase.UPDATE)
        return now

    @cached_property
    def figure(self) -> Figure | None:
        """The plots, and what stands beside them."""
        sitting, now = self.sitting, self.moment
        if self.poll and self.poll.kind == "point":
            return Figure([field()], "")
        figure = sitting.figure
        if sitting.example and now:
            figure = example_figure(sitting, sitting.example.live(), now)
        if not (figure and now and sitting.room.asked):
            return figure
        plot = figure.plots[0]
        if sitting.part:  # its own figure stays at the phase of the question
            plot = stepping(now, plot.x, plot.y)
        if sitting.room.asked.kind == "line":
            plot = drawn_lines.with_room_for_answer(plot, now)
        if len(self.lines_drawn):
            every = ceil(len(self.lines_drawn) / PHONE_LINES) if self.viewer == "phone" else 1
            drawn_lines.add_sheaf(plot, self.lines_drawn[::every])
        return Figure([plot], "", worked=now)

    @property
    def working(self) -> tuple[list[str], list[Line]] | None:
        """Beside a question's choices, there is room for only what the step is given."""
        if not (self.figure and self.figure.worked):
            return None
        example = self.sitting.example
        notation = NOTATIONS[example.setup.notation] if example else PLAIN
        given, lines = self.figure.worked.given(notation), self.figure.worked.working(notation)
        if self.poll and self.is_answered:
            return given, [lines[0 if self.poll.kind == "net" else -1]]
        return given, [] if self.sitting.choice else lines

    @property
    def lines_drawn(self) -> Floats:
        """The room's, once they are shown."""
        if self.poll and self.poll.kind == "line" and self.poll.shows_tally:
            return self.sitting.votes[self.poll.number]
        return np.empty(0)

    @cached_property
    def choices(self) -> list[Offered]:
        """Of the question on screen."""
        poll, choice = self.poll, self.sitting.choice
        if not (poll and choice):
            return []
        now, earlier = (
            self.sitting.tally(number) if number and poll.shows_tally else []
            for number in (poll.number, poll.earlier)
        )
        is_marked = self.is_answered and choice.answer is not None
        return [
            Offered(
                LETTERS[index],
                text,
                now[index] if now else None,
                _share(now, index),
                _share(earlier, index),
                is_right=index == choice.answer if is_marked else None,
            )
            for index, text in enumerate(choice.choices)
        ]

    def remarks(self, chosen: int | None = None) -> list[tuple[str, str]]:
        """With the answer: a lead and its words, on the mistake behind a popular wrong one."""
        choice, now, figure = self.sitting.choice, self.moment, self.figure
        if not self.is_answered:
            return []
        if not choice:
            assert now is not None
            assert figure is not None
            return drawn_lines.remarks_on(self.lines_drawn, figure.plots[0], now)
        wrong = [index for index in range(len(choice.choices)) if index != choice.answer]
        popular = [index for index in wrong if (self.choices[index].share or 0) >= 100 * POPULAR]
        most = max(popular, key=lambda index: self.choices[index].votes or 0, default=None)
        told = [choice.answer, most if chosen is None or chosen == choice.answer else chosen]
        return [
            (f"{'Why' if index == choice.answer else 'If you chose'} {LETTERS[index]}:", reply)
            for index in told
            if index is not None and choice.replies and (reply := choice.replies[index])
        ]

    @property
    def handles(self) -> list[list[float]]:
        """Where a phone's line starts out."""
        assert self.figure is not None
        assert self.moment is not None
        return drawn_lines.handles(self.figure.plots[0], self.moment)

    def html(self, root: str, chosen: int | None = None) -> str:
        """Only the ways to answer or to act differ from one viewer to another."""
        return fill(root, "lectures/screen.html", shown=self, viewer=self.viewer, chosen=chosen)


def _share(tally: list[int], index: int) -> int | None:
    return round(100 * tally[index] / (sum(tally) or 1)) if tally else None
