"""The playground for a frame on another site, set up by its address."""

import json
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from ...learning.errors import InvalidInputError
from ..dependencies import Work
from ..playground.pages import unsaved, whole_page
from ..rendering import root_of
from .query import query_of
from .spelt_out import VIEW, names_in, session_request

router = APIRouter()

HIDEABLE = ("tools", "setup", "transport", "timeline", "speed", "working", "message", "details")


@router.get("/embed")
async def embedded_playground(
    request: Request,
    work: Work,
    setup: str = "",
    step: Annotated[int, Query(ge=0)] = 0,
    show: Literal["all", "overlay"] = "all",
    hide: str = "",
) -> Response:
    """The run is `setup` in JSON, or else is spelt out a setting at a time."""
    settings = {name: text for name, text in query_of(request).items() if name not in VIEW}
    if setup and settings:
        raise InvalidInputError(
            next(iter(settings))[:60], "put it inside setup, or leave setup out."
        )
    link = json.dumps(session_request(settings)) if settings else setup
    record = await unsaved(work, link, step)
    options: dict[str, Any] = {"hidden": names_in(hide, "hide", HIDEABLE), "show": show}
    options |= {"watch_id": "", "starter": link}
    return await whole_page(work, root_of(request), "embed.html", record, **options)
