"""A lecture's example as a figure, holding only what its phase has reached."""

from dataclasses import replace

from ...figures.moment import Moment
from ...lectures.sitting import Sitting
from ...lectures.slides import ClassData
from ...lessons.figure import Figure
from ...sessions.setup import Setup
from ...wording.numbers import rounded
from ..playground.overlays import overlay
from ..playground.panel import Panel
from ..playground.why import Reasons
from ..playground.world import class_names, kind_of
from .example_plots import curve, field, picture

SIDE_BY_SIDE = 2


def example_figure(sitting: Sitting, setup: Setup, now: Moment) -> Figure:
    """Two learners side by side; or one, with its arithmetic, its curve or its proof."""
    if not setup.data.size:
        way_out = " Go back, for the room to add some." * isinstance(sitting.slide, ClassData)
        return Figure([field()], f"There are no points.{way_out}")
    if sitting.is_side_by_side:
        return _side_by_side(setup, now)
    adjusted = sitting.room.adjusted
    panel = Panel(setup, adjusted.learner or 0, now.reached, adjusted.neuron or 0, now.phase)
    plot, said = picture(panel.layer, now), panel.message if now.step else ""
    if len(setup.runs) > 1 or adjusted.aside == "curve":
        plot.title = _title(panel)
    if adjusted.aside == "curve":
        return Figure([plot, curve(panel.layer, now.reached)], said)
    if adjusted.aside == "proof":
        why = Reasons(now.run, now.reached)
        plot.marks += overlay(now.run, now.reached, why.best) * (kind_of(setup.data) == "plane")
        first, *rest = why.sentences() or [said]
        if panel.layer.is_multiclass:
            first = f"“{class_names(panel.layer)[adjusted.neuron or 0]}” against the rest: {first}"
        return Figure([plot], first, lines=rest[:2])
    good = panel.succeeded if panel.verdict and not now.is_unfolding else None
    return Figure([plot], said, good, worked=now)


def _side_by_side(setup: Setup, now: Moment) -> Figure:
    panels = [Panel(setup, index, now.step) for index in range(SIDE_BY_SIDE)]
    plots = [
        replace(picture(panel.layer, Moment(panel.run, now.step)), title=_title(panel))
        for panel in panels
    ]
    said = [f"{panel.name}: {panel.message}" for panel in panels if now.step]
    return Figure(plots, "", lines=said)


def _title(panel: Panel) -> str:
    return f"{panel.name}, ${panel.symbols.rate}$ = {rounded(panel.settings.rate)}"
