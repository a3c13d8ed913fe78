"""What the address of a lesson asks for."""

import re
from collections.abc import Mapping

from fastapi import HTTPException, Request

from ...learning.errors import InvalidInputError
from ...lessons.catalogue import lessons
from ...lessons.lesson import Lesson, Part
from .spelt_out import names_in

# What mail programs, social sites and analytics add to a link.
TRACKING = re.compile(r"(utm|mc|mtm|pk|hsa|gad)?_\w+|\w+clid|[gw]braid|igsh(id)?|mkt_tok|srsltid")


def query_of(request: Request) -> dict[str, str]:
    """Without tracking tags, or `projector`, which the page's script reads."""
    asked = request.query_params.items()
    return {
        name: text for name, text in asked if name != "projector" and not TRACKING.fullmatch(name)
    }


def lesson_named(name: str) -> Lesson:
    """The lesson at an address."""
    if name not in lessons():
        raise HTTPException(404)
    return lessons()[name]


def part_named(lesson: Lesson, name: str) -> Part:
    """One of its parts."""
    if name not in lesson.parts:
        raise InvalidInputError("part", f"give one of {', '.join(lesson.parts)}.")
    return lesson.parts[name]


def part_meant(lesson: Lesson, name: str | None, settings: Mapping[str, str]) -> Part:
    """The part that is named, or else the first of those that have most of these controls."""
    if name is not None:
        return part_named(lesson, name)
    return max(lesson.parts.values(), key=lambda part: len(settings.keys() & part.controls.keys()))


def course_of(text: str | None, name: str) -> list[str]:
    """The lessons that `lessons=a,b` lists, if it is there."""
    if text is None:
        return []
    names = names_in(text, "lessons", list(lessons()))
    if name not in names or len(set(names)) < len(names):
        raise InvalidInputError("lessons", f"name each lesson once, and {name} among them.")
    return names
