"""Where a lecture has got to. It is small, and is stored apart from the slides."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field, StringConstraints, Tag

from ..learning.data.built_in import Name
from ..learning.errors import InvalidInputError
from ..learning.fields import WHOLE, Model, Number, Positive, Whole
from ..lessons.beats import Beat
from ..sessions.refusals import NothingToDoError
from .slides import ControlTexts, Index, RunQuestion

FIELD = 5  # the class's points lie within this of the origin, on each axis
PollKind = Literal["choice", "point", RunQuestion]
PollStage = Literal["open", "closed", "tally", "answer"]
Pair = tuple[Number, Number]
OnField = Annotated[Number, Field(ge=-FIELD, le=FIELD)]


class DrawnLine(Model):
    """A line, by two of its points."""

    through: tuple[Pair, Pair]


class PlacedPoint(Model):
    """A pattern for the class's data."""

    x: tuple[OnField, OnField]
    y: Annotated[Whole, Field(ge=0, le=1), WHOLE]


def _shape(answer: object) -> str:
    fields = answer if isinstance(answer, dict) else getattr(answer, "__dict__", None)
    return "<index>" if fields is None else "<line>" if "through" in fields else "<point>"


Reply = Annotated[
    Annotated[Index, Tag("<index>")]
    | Annotated[DrawnLine, Tag("<line>")]
    | Annotated[PlacedPoint, Tag("<point>")],
    Discriminator(_shape),
]


class Vote(Model):
    """One phone's answer. It holds numbers only, so no text from a phone can reach the screen."""

    voter: Annotated[str, StringConstraints(min_length=16, max_length=64)]
    answer: Reply
    poll: Index | None = Field(
        default=None, description="The room's `poll`, so that a late vote counts for no other."
    )


class Poll(Model):
    """One vote of the room. Polls are numbered from 1 through a lecture's whole life."""

    number: int
    kind: PollKind
    choices: int = 0  # how many there are
    stage: PollStage = "open"
    earlier: int | None = None  # the first vote, if this is a second

    @property
    def shows_tally(self) -> bool:
        """Whether the room has been shown how it voted."""
        return self.stage in ("tally", "answer")

    def admit(self, vote: Vote) -> None:
        """Refuse a vote that is late, or is no answer to this question."""
        if self.stage != "open" or vote.poll not in (None, self.number):
            raise NothingToDoError("The vote has closed, so that answer was not counted.")
        match self.kind, vote.answer:
            case "line", DrawnLine(through=(start, end)) if start != end:
                return
            case "line", _:
                wanted = 'two different points, as in {"through": [[0, 1], [1, 0]]}'
            case "point", PlacedPoint():
                return
            case "point", _:
                wanted = 'a point and its class, as in {"x": [1, 2], "y": 0}'
            case _, int(index) if index < self.choices:
                return
            case _:
                wanted = f"the index of a choice, from 0 to {self.choices - 1}"
        raise InvalidInputError("answer", f"give {wanted}.")


class Adjustment(Model):
    """What the lecturer has changed in class. It lasts until the slide is left."""

    data: Name | None = None
    rate: Positive | None = Field(
        default=None, description="The first learner's. The others' keep in proportion."
    )
    learner: Index | None = Field(default=None, description="The one to show alone.")
    neuron: Index | None = Field(default=None, description="Of a layer, whose arithmetic to show.")
    aside: Literal["curve", "proof"] | None = None
    values: ControlTexts = Field(default={}, description="For a lesson's controls.")


class Room(Model):
    """`slide` is -1 before the first slide, and their count after the last."""

    slide: int = -1
    beat: Beat = Beat()
    adjusted: Adjustment = Adjustment()
    asked: Poll | None = None  # about the step on screen
    polls: dict[int, Poll] = Field(default={})  # the slides' own, which outlast a visit elsewhere
    count: int = 0  # of the polls so far

    @property
    def poll(self) -> Poll | None:
        """The one on screen. The class's points stop being one when they become an example."""
        own = self.polls.get(self.slide)
        return self.asked or (None if own and own.kind == "point" and own.stage != "open" else own)

    def but(self, **changes: object) -> Room:
        """With some fields replaced."""
        return self.model_copy(update=changes)

    def with_poll(self, poll: Poll) -> Room:
        """With a poll in its proper place."""
        is_own = poll.kind in ("choice", "point")
        placed = self.but(polls=self.polls | {self.slide: poll}) if is_own else self.but(asked=poll)
        return placed.but(count=max(self.count, poll.number))
