"""Reads the editor's forms into slides."""

from collections.abc import Mapping
from typing import Any, get_args

from pydantic import TypeAdapter

from ...learning.errors import InvalidInputError
from ...lectures.slides import MAX_CHOICES, Example, RunQuestion, Slide
from ...wording import typed
from ..playground.presets import DATA_PRESETS

Fields = Mapping[str, str]
SLIDE: TypeAdapter[Slide] = TypeAdapter(Slide)


def slide_from(form: Fields, before: Slide | None = None) -> Slide:
    """The slide that a form describes. An example keeps the run that it had `before`."""
    if "question" in form:
        return SLIDE.validate_python(_question(form))
    if "collect" in form:
        return SLIDE.validate_python({"collect": form["collect"]})
    if "part" in form:
        lesson, _, part = form["part"].partition("/")
        return SLIDE.validate_python({"lesson": lesson, "part": part})
    if isinstance(before, Example):
        return SLIDE.validate_python(dict(before) | _pacing(form))
    if before:  # a lesson's part has no fields
        return before
    setup = {"data": {"name": form.get("data")}, "learners": [{"rule": form.get("rule")}]}
    labels: Fields = {each.name: each.label for each in DATA_PRESETS.values()}
    title = form.get("title", "").strip() or labels.get(form.get("data", ""), "")
    return SLIDE.validate_python({"setup": setup, "title": title})


def place_from(form: Fields, count: int) -> int:
    """The index that a form gives a slide, which it counts from 1."""
    place = typed.number("place", form.get("place", ""))
    if place not in range(1, count + 1):
        raise InvalidInputError("place", f"give 1 to {count}.")
    return int(place) - 1


def _question(form: Fields) -> dict[str, Any]:
    """Rows that are left empty are no choices."""
    rows = [str(row) for row in range(MAX_CHOICES) if form.get(f"choice{row}", "").strip()]
    right = form.get("answer", "")
    if len(rows) < 2:
        raise InvalidInputError("choices", "write at least two.")
    if right and right not in rows:
        raise InvalidInputError("answer", "the choice that is marked right is empty.")
    replies = [form.get(f"reply{row}", "").strip() for row in rows]
    return {
        "question": form["question"],
        "choices": [form[f"choice{row}"] for row in rows],
        "answer": rows.index(right) if right else None,
        "replies": replies if any(replies) else [],
    }


def _pacing(form: Fields) -> dict[str, Any]:
    counts = {
        name: typed.number(name, form.get(name) or "0") for name in ("step", "steps", "unfolded")
    }
    ask = [
        {"step": typed.number("ask", step), "kind": kind}
        for kind in get_args(RunQuestion)
        for step in form.get(kind, "").replace(",", " ").split()
    ]
    return {"title": form.get("title", ""), "ask": ask, **counts}
