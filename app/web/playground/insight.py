"""Answers that store nothing: the analysis on screen, and previews of a drag."""

from functools import partial
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from ...figures.marks import Mark
from ...limits import check_work
from ...sessions.session import Session
from ..rendering import fill
from . import forms, probing, scene
from .desk import AtDesk
from .overlays import overlay
from .view import View
from .weight_space import Space, planes, weight_name, weight_space
from .why import Reasons

router = APIRouter(prefix="/page")
router.include_router(probing.router)


class Insight(BaseModel):
    """`html` holds partials for htmx. `frame` is what a drag would lead to."""

    html: str
    frame: scene.Frame | None
    overlays: list[list[Mark]]
    spaces: list[Space]


@router.post("/insight")
async def insight(
    desk: AtDesk,
    *,
    tab: Literal["why", "scores", "spaces", "rates", ""] = "",
    plane: int = 0,
    point: int | None = None,
    line: int | None = None,
    panels: bool = False,
) -> Insight:
    """The open tab, as it would be if this `point`, or this learner's `line`, were dropped."""
    shown = partial(_insight, desk.root, desk.form, tab, plane, point, line, panels=panels)
    return await desk.ask(shown, explores=tab == "rates" or (point, line) != (None, None))


def _insight(
    root: str,
    form: forms.Form,
    tab: str,
    plane: int,
    point: int | None,
    line: int | None,
    session: Session,
    *,
    panels: bool,
) -> Insight:
    if point is not None:
        session = forms.move_point(session, form, point)
    elif line is not None:
        session = forms.set_line(session, form, line)
    setup, step = session.setup, session.step
    check_work(setup.data, "data", 0)
    view = View(session)
    runs = [layer.runs[view.neuron] for layer in setup.layers if setup.data.size]
    why = [Reasons(run, step) for run in runs]
    choices = min((planes(run.neuron) for run in setup.runs), key=len)
    axes = choices[plane % len(choices)]
    spaces = [weight_space(run, step, axes) for run in runs if tab == "spaces"]
    html = fill(
        root,
        "insight.html",
        view=view,
        tab=tab,
        why=why,
        spaces=spaces,
        planes=[" and ".join(map(weight_name, pair)) for pair in choices],
        plane=choices.index(axes),
        with_panels=panels,
    )
    return Insight(
        html=html,
        frame=None if point is None and line is None else scene.frame(setup, step),
        overlays=[overlay(each.run, step, each.best) for each in why if tab == "why"],
        spaces=spaces,
    )
