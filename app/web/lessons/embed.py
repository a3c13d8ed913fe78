"""The playground for a frame on another site, set up by its address."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from ...learning.datasets import GENERATORS
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner
from ...learning.schedule import Plan
from ...sessions.session import Session
from ..guard import HEADERS
from ..page.presets import starter
from ..page.view import View
from ..rendering import render

router = APIRouter()

HIDEABLE = ("tools", "setup", "transport", "timeline", "speed", "working", "message", "details")
GENERATOR = ("size", "noise")
VIEW = ("setup", "step", "show", "hide", "projector")
POLICY = "Content-Security-Policy"


@router.get("/embed")
def embedded_playground(
    request: Request,
    setup: str = "",
    step: Annotated[int, Query(ge=0)] = 0,
    show: Literal["all", "overlay"] = "all",
    hide: str = "",
) -> Response:
    """The run is `setup` in JSON, or else is spelt out a setting at a time."""
    settings = {name: text for name, text in request.query_params.items() if name not in VIEW}
    if setup and settings:
        raise InvalidInputError(
            f"{next(iter(settings))[:60]}: put it inside setup, or leave setup out."
        )
    link = json.dumps(_session_request(settings)) if settings else setup
    view = View(Session.start(starter(link)).at(step))
    options: dict[str, Any] = {"hidden": hidden(hide, HIDEABLE), "show": show}
    return framed(render(request, "embed.html", view=view, watch_id="", starter=link, **options))


def hidden(text: str, known: Sequence[str]) -> set[str]:
    """The names in `hide=a,b`."""
    names = set(text.replace(",", " ").split())
    if strays := names.difference(known):
        raise InvalidInputError(
            f"hide: there is no {min(strays)[:60]}; choose from {', '.join(known)}."
        )
    return names


def framed(response: Response) -> Response:
    """Let any site frame this page. It has no stored edit id that a framing site could abuse."""
    response.headers[POLICY] = re.sub(r";\s*frame-ancestors[^;]*", "", HEADERS[POLICY])
    return response


def _session_request(settings: dict[str, str]) -> dict[str, Any]:
    """What `POST /sessions` would take. Each setting applies to every learner in `rule`."""
    rules = settings.pop("rule", "perceptron,adaline").replace(",", " ").split()
    if "points" in settings and "data" in settings:
        raise InvalidInputError("points: give points or data, not both.")
    data: dict[str, Any] = {"name": settings.pop("data", "separable")}
    if "points" in settings:
        rows = [
            _numbers("points", row)
            for row in re.split("[;|]", settings.pop("points"))
            if row.strip()
        ]
        data = {"x": [row[:-1] for row in rows], "y": [row[-1] for row in rows]}
    request: dict[str, Any] = {"data": data}
    learner: dict[str, Any] = {}
    for name, text in settings.items():
        fields = data if name in GENERATOR else request if name in Plan.model_fields else learner
        if fields is learner and name not in Learner.model_fields:
            known = ("data", "points", *GENERATOR, *Plan.model_fields, *Learner.model_fields, *VIEW)
            raise InvalidInputError(
                f"{name[:60]}: no such setting; choose from {', '.join(known)}."
            )
        fields[name] = _value(name, text)
    if "seed" in request and data.get("name") in GENERATORS:
        data["seed"] = request["seed"]
    return request | {"learners": [learner | {"rule": rule} for rule in rules]}


def _value(name: str, text: str) -> object:
    """A word, a number or a list of numbers."""
    if name == "coding":  # in an address, the plus of "-1/+1" reads as a space
        return text.replace(" ", "+")
    if text.isalpha() or "_" in text:
        return text
    numbers = _numbers(name, text)
    return numbers[0] if len(numbers) == 1 else numbers


def _numbers(name: str, text: str) -> list[float]:
    try:
        return [float(each) for each in text.replace("−", "-").split(",")]
    except ValueError:
        raise InvalidInputError(
            f"{name}: give numbers with commas between them, not “{text[:60]}”."
        ) from None
