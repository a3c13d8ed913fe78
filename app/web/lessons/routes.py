"""The lesson pages. They store nothing: a figure is drawn afresh from its address."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from ...learning.errors import InvalidInputError
from ...lessons.catalogue import LECTURES, lessons
from ...lessons.figure import Figure
from ...lessons.lesson import Lesson, Part, Values
from ..rendering import environment, render
from . import embed
from .prose import plain, prose
from .runs import arithmetic, playground_query
from .spelt_out import names_in

router = APIRouter()
router.include_router(embed.router)
environment.filters |= {
    each.__name__: each for each in (prose, plain, arithmetic, playground_query)
}


class Shown(NamedTuple):
    """A part, with its controls set and its figure drawn."""

    part: Part
    values: Values
    figure: Figure


@router.get("/lessons")
def contents(request: Request) -> Response:
    """Every lesson, with its picture."""
    return render(request, "lessons/contents.html", lessons=lessons(), lectures=LECTURES)


@router.get("/lessons/{name}")
def lesson_page(request: Request, name: str) -> Response:
    """The query may name a `part` and set its controls, so that a reload loses nothing.

    With `lessons`, Previous and Next follow that list.
    """
    lesson, query = _lesson(name), _query(request)
    course = _course(query.pop("lessons"), name) if "lessons" in query else []
    current = _part(lesson, query.pop("part")) if "part" in query else None
    shown = [_show(part, query if part is current else {}) for part in lesson.parts.values()]
    return _page(request, name, shown, embedded=False, hidden=[], course=course)


@router.get("/embed/{name}")
def embedded_lesson(request: Request, name: str) -> Response:
    """One part alone, for a frame on another site."""
    lesson, query = _lesson(name), _query(request)
    part = _part(lesson, query.pop("part", next(iter(lesson.parts))))
    hideable = ["question", "text", "point", "tour", *part.controls]
    hidden = names_in(query.pop("hide", ""), "hide", hideable)
    page = _page(request, name, [_show(part, query)], embedded=True, hidden=hidden, course=[])
    return embed.framed(page)


@router.get("/lessons/{name}/{part}")
def figure(request: Request, name: str, part: str) -> Response:
    """The pieces of a figure that its controls change."""
    shown = _show(_part(_lesson(name), part), request.query_params)
    return render(request, "lessons/update.html", figure=shown.figure)


def _page(request: Request, name: str, shown: list[Shown], **options: Any) -> Response:
    return render(
        request, "lessons/lesson.html", lessons=lessons(), name=name, shown=shown, **options
    )


def _query(request: Request) -> dict[str, str]:
    """Without `projector`, which the page's script reads."""
    return {name: text for name, text in request.query_params.items() if name != "projector"}


def _lesson(name: str) -> Lesson:
    if name not in lessons():
        raise HTTPException(404)
    return lessons()[name]


def _course(text: str, name: str) -> list[str]:
    names = names_in(text, "lessons", list(lessons()))
    if name not in names or len(set(names)) < len(names):
        raise InvalidInputError(f"lessons: name each lesson once, and {name} among them.")
    return names


def _part(lesson: Lesson, name: str) -> Part:
    if name not in lesson.parts:
        raise InvalidInputError(f"part: give one of {', '.join(lesson.parts)}.")
    return lesson.parts[name]


def _show(part: Part, texts: Mapping[str, str]) -> Shown:
    values = part.read(texts)
    return Shown(part, values, part.draw(**values))
