"""The tabs that analyse a run. One is sent whole, and then each step sends only what it changes."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel

from ...figures.marks import Mark
from ...learning.engine.run import Run
from ..rendering import fill
from .overlays import overlay
from .scene import Frame
from .view import View
from .weight_space import Slice, Space, planes, weight_name
from .why import Reasons

Tab = Literal["why", "scores", "spaces", "rates", ""]
STEP_TABS: tuple[Tab, ...] = ("why", "scores", "spaces")  # the rates are the same at every step


class Insight(BaseModel):
    """`html` holds partials for htmx. `frame` is what a drag would lead to."""

    html: str
    frame: Frame | None = None
    overlays: list[list[Mark]]
    spaces: list[Space]
    paths: list[list[list[float]]]


class Sequel(BaseModel):
    """How a tab differs from the step before. What is left out is unchanged."""

    tab: Tab
    plane: int
    html: str = ""
    overlays: list[list[Mark]] | None = None
    spaces: list[Space | None] = []
    tips: list[list[float]] = []  # the next point of each path


def insight(root: str, view: View, tab: Tab, plane: int, *, with_panels: bool) -> Insight:
    """A tab at the view's step. `plane` counts the pairs of weights that can be drawn."""
    why = [Reasons(run, view.step) for run in _runs(view)]
    choices = _planes(view)
    axes = choices[plane % len(choices)]
    slices = [Slice.at(run, view.step, axes) for run in _runs(view) if tab == "spaces"]
    names = [" and ".join(map(weight_name, pair)) for pair in choices]
    menu = {"planes": names, "plane": choices.index(axes)}
    return Insight(
        html=_html(root, view, tab, why=why, with_panels=with_panels, **menu),
        overlays=_overlays(why) if tab == "why" else [],
        spaces=[each.space() for each in slices],
        paths=[each.path(view.step) for each in slices],
    )


def sequel(root: str, view: View, opened: Collection[str], plane: int) -> Sequel | None:
    """What the view's step has changed in the open tab, if that is one of these."""
    tab, step = next((each for each in STEP_TABS if each in opened), None), view.step
    if tab is None:
        return None
    news = Sequel(tab=tab, plane=plane)
    if tab == "spaces":
        choices = _planes(view)
        axes = choices[plane % len(choices)]
        for run in _runs(view):
            before, now = Slice.at(run, step - 1, axes), Slice.at(run, step, axes)
            news.spaces.append(None if now == before else now.space())
            news.tips.append(now.tip(step))
        return news
    why = [Reasons(run, step) for run in _runs(view)]
    if tab == "scores" or view.is_layer or any(each.have_changed for each in why):
        news.html = _html(root, view, tab, why=why, with_panels=False)
        news.overlays = _overlays(why) if tab == "why" else None
    return news


def _runs(view: View) -> list[Run]:
    return [layer.runs[view.neuron] for layer in view.setup.layers if view.data.size]


def _planes(view: View) -> list[tuple[int, int]]:
    return min((planes(run.neuron) for run in view.setup.runs), key=len)


def _overlays(why: list[Reasons]) -> list[list[Mark]]:
    return [overlay(each.run, each.step, each.best) for each in why]


def _html(root: str, view: View, tab: Tab, **context: object) -> str:
    return fill(root, "insight.html", view=view, tab=tab, **context)
