"""The lesson pages. They store nothing: a figure is drawn afresh from its address."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from ...lessons import back_matter
from ...lessons.beats import way_through
from ...lessons.catalogue import LECTURES, UNITS, lessons
from ...lessons.figure import Figure
from ...lessons.lesson import Part, Values
from ..rendering import environment, render
from . import embed
from .playground_link import playground_query
from .prose import paragraphs, plain, prose
from .query import course_of, lesson_named, part_meant, part_named, query_of
from .spelt_out import names_in

router = APIRouter()
router.include_router(embed.router)
environment.filters |= {
    each.__name__: each
    for each in (prose, paragraphs, plain, way_through, playground_query, back_matter.introduced)
}


class Shown(NamedTuple):
    """A part, with its controls set and its figure drawn."""

    part: Part
    values: Values
    figure: Figure


def show(part: Part, texts: Mapping[str, str]) -> Shown:
    """A part with the controls that an address sets."""
    values = part.read(texts)
    return Shown(part, values, part.draw(**values))


@router.get("/lessons")
def contents(request: Request) -> Response:
    """Every lesson, with its picture."""
    listed = {"lessons": lessons(), "units": UNITS, "lectures": LECTURES}
    return render(request, "lessons/contents.html", 200, **listed)


@router.get("/lessons/{name}")
def lesson_page(request: Request, name: str) -> Response:
    """The query may name a `part` and set its controls, so that a reload loses nothing.

    With `lessons`, Previous and Next follow that list. A link can gain anything on its way to a
    reader, so a name that means nothing here is pointed out, and does not cost them the page.
    """
    if name in back_matter.PAGES:
        sections = back_matter.page(name)
        return render(request, "lessons/back_matter.html", sections=sections, lessons=lessons())
    lesson, query = lesson_named(name), query_of(request)
    course = course_of(query.pop("lessons", None), name)
    named = query.pop("part", None)
    current = part_meant(lesson, named, query)
    texts = {key: text for key, text in query.items() if key in current.controls}
    shown = {
        key: show(part, texts if part is current else {}) for key, part in lesson.parts.items()
    }
    opens = current.name if named or texts else ""
    strays = [key for key in query if key not in texts]
    return _page(request, name, shown, course=course, opens=opens, strays=strays, meant=current)


@router.get("/embed/{name}")
def embedded_lesson(request: Request, name: str) -> Response:
    """One part alone, for a frame on another site. It has no Next, so `lessons` does nothing."""
    lesson, query = lesson_named(name), query_of(request)
    course_of(query.pop("lessons", None), name)
    hide = query.pop("hide", "")
    part = part_meant(lesson, query.pop("part", None), query)
    hidden = names_in(hide, "hide", ["question", "text", "point", "tour", *part.controls])
    shown = {part.name: show(part, query)}
    return _page(request, name, shown, embedded=True, hidden=hidden, opens=part.name)


@router.get("/lessons/{name}/{part}")
def figure(request: Request, name: str, part: str) -> Response:
    """The pieces of a figure that its controls change."""
    shown = show(part_named(lesson_named(name), part), request.query_params)
    return render(request, "lessons/update.html", figure=shown.figure)


def _page(request: Request, name: str, shown: dict[str, Shown], **options: Any) -> Response:
    options = {"embedded": False, "hidden": [], "course": [], "strays": []} | options
    return render(
        request, "lessons/lesson.html", 200, lessons=lessons(), name=name, shown=shown, **options
    )
