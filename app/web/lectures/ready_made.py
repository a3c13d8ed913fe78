"""The built-in lectures: the lessons' parts and questions, with examples for the room to work."""

import re
from collections.abc import Iterator
from functools import cache

from ...learning.data.source import BuiltIn
from ...learning.learner import Learner
from ...lectures.slides import ClassData, Cue, Example, Lecture, LessonPart, MultipleChoice, Slide
from ...lessons.catalogue import LECTURES, lessons
from ...lessons.passages import QuizQuestion
from ...sessions.setup import SessionRequest
from ..lessons.prose import plain

EMPHASIS = re.compile(r"[*`]")
INDEX = re.compile(r"(?<=\b[wx])\d\b")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
CHECKS = 1  # from each lesson, which is what a lecture has time for

AFTER: dict[str, list[Slide]] = {
    "perceptron-rule": [
        Example(
            title="Your turn: learn AND",
            setup=SessionRequest(
                data=BuiltIn(name="and"), learners=[Learner(rate=0.5, weights=[-1, 2, 0.5])]
            ),
            steps=4,
            unfolded=1,
            ask=[Cue(step=2, kind="net"), Cue(step=3, kind="line"), Cue(step=4, kind="change")],
        ),
        ClassData(collect="Add a point. Can the class defeat the perceptron?"),
    ],
    "fixed-increment": [
        Example(
            title="Your turn: learn OR",
            setup=SessionRequest(
                data=BuiltIn(name="or"),
                learners=[Learner(rule="fixed_increment", rate=1, weights=[-3.0, 1, 2])],
            ),
            steps=4,
            unfolded=1,
            ask=[Cue(step=2, kind="change"), Cue(step=3, kind="line")],
        ),
    ],
}


@cache
def ready_made() -> dict[str, Lecture]:
    """By the name in each one's address."""
    return {
        title.replace(" ", "-"): Lecture(
            title=title.capitalize(), slides=[slide for name in names for slide in _slides(name)]
        )
        for title, names in LECTURES.items()
    }


def _slides(name: str) -> Iterator[Slide]:
    lesson = lessons()[name]
    for part in lesson.parts.values():
        yield LessonPart(lesson=name, part=part.name)
    # A prediction leans on the prose before it, which a room does not see.
    checks = [each for each in lesson.questions if each.kind == "check"]
    yield from map(_put_to_a_room, checks[-CHECKS:])
    yield from AFTER.get(name, [])


def _put_to_a_room(asked: QuizQuestion) -> MultipleChoice:
    return MultipleChoice(
        question=_bare(asked.text),
        choices=[*map(_bare, asked.choices)],
        answer=asked.answer,
        replies=[*map(_bare, asked.replies)],
    )


def _bare(words: str) -> str:
    bare = EMPHASIS.sub("", plain(words))
    return INDEX.sub(lambda found: found[0].translate(SUBSCRIPTS), bare)
