"""A lecture as it is prepared: a title and a list of slides."""

from contextlib import suppress
from functools import lru_cache
from operator import is_none
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, StringConstraints, Tag, model_validator

from ..exports.plain_text import printable
from ..learning.errors import InvalidInputError, blaming
from ..learning.fields import WHOLE, Count, Model, Whole
from ..lessons.beats import Beat, step_beats
from ..lessons.catalogue import lessons
from ..lessons.lesson import Part, Values
from ..sessions.setup import SessionRequest, Setup

MAX_SLIDES = 200
MAX_CHOICES = 6
MAX_BYTES = 2_000_000  # of a lecture as JSON
FIGURE_SECONDS = 0.1  # the cost of a lesson's figure


def _one_line(text: str) -> str:
    """Pasted text may bring tabs and line breaks."""
    line = " ".join(text.split())
    if printable(line) != line:
        raise ValueError("holds a control character; type it again")
    return line


RunQuestion = Literal["change", "net", "line"]
Index = Annotated[Whole, Field(ge=0), WHOLE]
Few = Annotated[Whole, Field(ge=0, le=1000), WHOLE]
ONE_LINE = AfterValidator(_one_line)
Caption = Annotated[str, StringConstraints(max_length=120), ONE_LINE]
Phrase = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120), ONE_LINE
]
Remark = Annotated[str, StringConstraints(max_length=600), ONE_LINE]
Sentence = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=600), ONE_LINE
]
ControlTexts = Annotated[dict[Phrase, Caption], Field(max_length=20)]


class Cue(Model):
    """A question that the clicker puts to the room when it reaches a step."""

    step: Annotated[Count, Field(ge=1)]
    kind: RunQuestion


class Example(Model):
    """A run, as the playground has it."""

    setup: SessionRequest
    title: Caption = ""
    step: Count = Field(default=0, description="The step at which it opens.")
    steps: Few = Field(
        default=12, description="How many the clicker takes singly, before the verdict."
    )
    unfolded: Few = Field(default=2, description="How many of those it shows in phases.")
    ask: list[Cue] = Field(default=[], max_length=50)

    def live(self) -> Setup:
        """Its learners, set up on its data."""
        return _live(self.setup.model_dump_json())

    def beats(self, *, in_phases: bool) -> list[Beat]:
        """A few steps one at a time, any that have a question, and each learner's verdict."""
        first, verdicts = self.step, self.live().verdict_steps()
        if not verdicts:
            return [Beat()]
        # An example that opens at its verdict has been prepared to show just that.
        singly = range(first, max(first, min(first + self.steps, max(verdicts))) + 1)
        asked = [cue.step for cue in self.ask]
        steps = {*singly, *asked, *(step for step in verdicts if step > first)}
        return step_beats(steps, {*singly[1 : 1 + self.unfolded * in_phases], *asked})


class LessonPart(Model):
    """One part of a lesson."""

    lesson: Phrase
    part: Phrase
    values: ControlTexts = Field(default={}, description="Controls, as in the lesson's address.")

    def found(self) -> Part | None:
        """A stored lecture may outlive a part."""
        lesson = lessons().get(self.lesson)
        return lesson.parts.get(self.part) if lesson else None

    def prepared(self, part: Part) -> Values:
        """Each control's value. A stored lecture may outlive a control too, or its range."""
        values = part.read({})
        for name, text in self.values.items():
            with suppress(InvalidInputError):
                values[name] = part.read({name: text})[name]
        return values


class MultipleChoice(Model):
    """A question of the lecturer's own. Without an `answer` it only asks for opinions."""

    question: Sentence
    choices: list[Sentence] = Field(min_length=2, max_length=MAX_CHOICES)
    answer: Index | None = Field(default=None, exclude_if=is_none)
    replies: list[Remark] = Field(default=[], description="Why each choice is right or wrong.")

    @model_validator(mode="after")
    def _fits_the_choices(self) -> Self:
        if self.answer is not None and self.answer >= len(self.choices):
            raise ValueError(f"answer is an index: give 0 to {len(self.choices) - 1}")
        if len(self.replies) not in (0, len(self.choices)):
            raise ValueError("give one of the replies for each choice, or none")
        return self


class ClassData(Model):
    """Each phone adds a point, and then a perceptron tries them."""

    collect: Phrase = Field(description="What the room is asked to do.")


KINDS = {"setup": Example, "lesson": LessonPart, "question": MultipleChoice, "collect": ClassData}


def _kind(slide: object) -> str | None:
    fields = slide if isinstance(slide, dict) else getattr(slide, "__dict__", {})
    return next((f"<{name}>" for name in KINDS if name in fields), None)


Slide = Annotated[
    Annotated[Example, Tag("<setup>")]
    | Annotated[LessonPart, Tag("<lesson>")]
    | Annotated[MultipleChoice, Tag("<question>")]
    | Annotated[ClassData, Tag("<collect>")],
    Discriminator(
        _kind,
        custom_error_type="slide",
        custom_error_message=f"a slide needs one of the fields {', '.join(KINDS)}",
    ),
]


class Lecture(Model):
    """Slides in order, under a name."""

    title: Phrase
    slides: list[Slide] = Field(max_length=MAX_SLIDES)


def cost_of(slide: Slide | None) -> float:
    """Of drawing a slide, as far as its verdict."""
    if isinstance(slide, Example):
        return slide.setup.extent.drawing(slide.step)
    return FIGURE_SECONDS


def heading_of(slide: Slide) -> str:
    """What a slide is called."""
    match slide:
        case Example():
            return slide.title or "A worked example"
        case LessonPart():
            part = slide.found()
            return part.question if part else f"A part of the lesson “{slide.lesson}”"
        case MultipleChoice():
            return slide.question
    return slide.collect


def check_part(slide: LessonPart) -> None:
    """Refuse a part, or a value, that the lessons do not have."""
    if slide.lesson not in lessons():
        raise InvalidInputError("lesson", f"give one of {', '.join(lessons())}.")
    if not (part := slide.found()):
        raise InvalidInputError("part", f"give one of {', '.join(lessons()[slide.lesson].parts)}.")
    with blaming("values"):
        part.read(slide.values)


@lru_cache(maxsize=8)
def _live(request: str) -> Setup:
    return Setup.of(SessionRequest.model_validate_json(request))
