"""A lecture's example as a figure, holding only what its phase has reached."""

from dataclasses import replace

from ...figures.moment import Moment
from ...lectures.sitting import Sitting
from ...lessons.figure import Figure
from ...sessions.setup import Setup
from ..playground.overlays import overlay
from ..playground.panel import Panel
from ..playground.why import Reasons
from ..playground.world import kind_of
from .example_plots import curve, field, picture

SIDE_BY_SIDE = 2


def example_figure(sitting: Sitting, setup: Setup, now: Moment) -> Figure:
    """Two learners side by side; or one, with its arithmetic, its curve or its proof."""
    if not setup.data.size:
        return Figure([field()], "There are no points.")
    if sitting.is_side_by_side:
        return _side_by_side(setup, now)
    adjusted = sitting.room.adjusted
    panel = Panel(setup, adjusted.learner or 0, now.reached, adjusted.neuron or 0, now.phase)
    plot, said = picture(panel.layer, now), panel.message if now.step else ""
    plot.title = panel.name if len(setup.runs) > 1 or adjusted.aside == "curve" else ""
    if adjusted.aside == "curve":
        return Figure([plot, curve(panel.layer, now.reached)], said)
    if adjusted.aside == "proof":
        why = Reasons(now.run, now.reached)
        plot.marks += overlay(now.run, now.reached, why.best) * (kind_of(setup.data) == "plane")
        first, *rest = why.sentences() or [said]
        return Figure([plot], first, lines=rest[:2])
    good = panel.succeeded if panel.verdict and not now.is_unfolding else None
    return Figure([plot], said, good, worked=now)


def _side_by_side(setup: Setup, now: Moment) -> Figure:
    panels = [Panel(setup, index, now.step) for index in range(SIDE_BY_SIDE)]
    plots = [
        replace(picture(panel.layer, Moment(panel.run, now.step)), title=panel.name)
        for panel in panels
    ]
    said = [f"{panel.name}: {panel.message}" for panel in panels if now.step]
    return Figure(plots, "", lines=said)
