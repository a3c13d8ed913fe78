"""A lecture as it is being given: its slides, its room, and the votes that have closed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..figures.moment import Moment
from ..learning.data.dataset import Floats
from ..learning.data.source import BuiltIn, Points
from ..learning.learner import Learner
from ..lessons.beats import Act, Beat, part_beats, values_at
from ..lessons.figure import Figure
from ..lessons.lesson import Part, Values
from ..sessions.setup import SessionRequest
from .questions import ASKING, what_is_the_net, will_it_change
from .room import Room
from .slides import ClassData, Example, Lecture, LessonPart, MultipleChoice, Slide, cost_of


@dataclass(frozen=True)
class Sitting:
    """It holds no secret id, but it does hold later slides and answers: send only views of it."""

    lecture: Lecture
    room: Room = field(default_factory=Room)
    votes: Mapping[int, Floats] = field(default_factory=dict)  # by poll, a row of numbers each
    watch_id: str = ""
    version: int = 0

    def within(self, room: Room) -> Sitting:
        """The same lecture at another place."""
        return replace(self, room=room)

    @property
    def slide(self) -> Slide | None:
        """None before the first and after the last."""
        slides, index = self.lecture.slides, self.room.slide
        return slides[index] if 0 <= index < len(slides) else None

    @property
    def cost(self) -> float:
        """Of drawing it."""
        if isinstance(self.slide, Example):
            return self.slide.setup.extent.drawing(self.room.beat.step)
        return cost_of(self.slide)

    @cached_property
    def example(self) -> Example | None:
        """The run on screen, with the lecturer's changes. The prepared one is never touched."""
        example = self._class_data() if isinstance(self.slide, ClassData) else self.slide
        if not isinstance(example, Example):
            return None
        setup, adjusted = example.setup, self.room.adjusted
        if adjusted.rate is None and adjusted.data is None:
            return example
        prepared = example.live()
        learners, title = prepared.definition.learners, example.title
        if adjusted.rate:
            rates = [layer.first.settings.rate for layer in prepared.layers]
            learners = [
                each.changed(rate=float(f"{adjusted.rate * (rate / rates[0]):.15g}"))
                for each, rate in zip(learners, rates, strict=True)
            ]
        if adjusted.data:
            learners = [each.changed(weights="zeros") for each in learners]
            data, title = BuiltIn(name=adjusted.data), ""
            setup = SessionRequest(data=data, notation=setup.notation, max_epochs=setup.max_epochs)
        setup = setup.model_copy(update={"learners": learners})
        return example.model_copy(update={"setup": setup, "title": title, "step": 0, "ask": []})

    @property
    def is_side_by_side(self) -> bool:
        """Whether two learners share the screen, which leaves no room for a step's phases."""
        adjusted = self.room.adjusted
        is_alone = adjusted.learner is not None or adjusted.aside or self.room.asked
        return bool(self.example and len(self.example.live().runs) > 1 and not is_alone)

    @cached_property
    def part(self) -> Part | None:
        """The lesson's part on screen."""
        return self.slide.found() if isinstance(self.slide, LessonPart) else None

    @cached_property
    def values(self) -> Values:
        """How that part's controls stand."""
        if not (self.part and isinstance(self.slide, LessonPart)):
            return {}
        values = self.slide.prepared(self.part) | values_at(self.part, self.room.beat)
        texts = {name: str(value) for name, value in values.items()}
        return self.part.read(texts | self.room.adjusted.values)

    @cached_property
    def figure(self) -> Figure | None:
        """That part's figure, once its question has been left."""
        is_due = self.room.beat.act != Act.QUESTION
        return self.part.draw(**self.values) if self.part and is_due else None

    @property
    def beats(self) -> list[Beat]:
        """Where the clicker stops on this slide."""
        if self.example:
            return self.example.beats(in_phases=not self.is_side_by_side)
        return part_beats(self.part) if self.part else [Beat()]

    @property
    def moment(self) -> Moment | None:
        """The step on screen, of the learner that questions are about."""
        if self.example:
            adjusted = self.room.adjusted
            run = self.example.live().layers[adjusted.learner or 0].runs[adjusted.neuron or 0]
            return Moment(run, self.room.beat.step, self.room.beat.phase)
        return self.figure.worked if self.figure and self.part and not self.part.tour else None

    @cached_property
    def choice(self) -> MultipleChoice | None:
        """The question on screen, if it has choices."""
        if not self.room.asked:
            return self.slide if isinstance(self.slide, MultipleChoice) else None
        make = {"change": will_it_change, "net": what_is_the_net}.get(self.room.asked.kind)
        return make(self.moment) if make and self.moment else None

    @property
    def question(self) -> str:
        """What the room is being asked."""
        if self.choice:
            return self.choice.question
        if isinstance(self.slide, ClassData) and not self.room.asked:
            return self.slide.collect
        return ASKING["line"]

    def tally(self, poll: int) -> list[int]:
        """How many took each choice, in a poll that has closed."""
        count = len(self.choice.choices) if self.choice else 0
        return list(np.bincount(self.votes[poll].ravel().astype(int), minlength=count).tolist())

    def _class_data(self) -> Example | None:
        poll = self.room.polls.get(self.room.slide)
        if not poll or poll.stage == "open":
            return None
        rows = self.votes[poll.number].tolist() if poll.number in self.votes else []
        data = Points(x=[row[:2] for row in rows], y=[int(row[2]) for row in rows])
        setup = SessionRequest(data=data, learners=[Learner()], max_epochs=200)
        return Example(setup=setup, title="The class’s own data", steps=4, unfolded=0)
