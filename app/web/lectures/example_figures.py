"""A lecture's example as a figure, holding only what its phase has reached."""

from dataclasses import replace

import numpy as np

from ...figures.moment import Moment, Phase
from ...figures.neuron_plots import stepping
from ...figures.plot import Plot, Span, chart
from ...learning.data.dataset import Floats
from ...learning.engine.layer import Layer
from ...lectures.room import FIELD
from ...lectures.sitting import Sitting
from ...lessons.figure import Figure
from ...sessions.setup import Setup
from ...wording.layer_verdicts import layer_text
from ..playground.overlays import overlay
from ..playground.panel import Panel
from ..playground.why import Reasons

CURVE_POINTS = 100
SIDE_BY_SIDE = 2
WHOLE_FIELD = (-FIELD - 0.3, FIELD + 0.3)


def example_figure(sitting: Sitting, setup: Setup, now: Moment) -> Figure:
    """Two learners side by side; or one, with its arithmetic, its curve or its proof."""
    adjusted, step = sitting.room.adjusted, now.step
    index = adjusted.learner or 0
    layer, panel = setup.layers[index], Panel(setup, index, step)
    if not setup.data.size:
        return Figure([field()], "There are no points.")
    if len(layer.runs) > 1:
        # A line stays plain text, as it must with a user's names for the classes in it.
        said = [layer_text(layer, step)] if layer.kind(step) else []
        return Figure([curve(layer, step)], "", lines=said)
    if sitting.is_side_by_side:
        return _side_by_side(setup, now)
    plot = picture(layer, now, panel.name if len(setup.runs) > 1 else "")
    if adjusted.aside == "curve":
        return Figure([replace(plot, title=panel.name), curve(layer, step)], _said(panel, now))
    if adjusted.aside == "proof":
        why = Reasons(now.run, step)
        plot.marks += overlay(now.run, step, why.best) if plot.kind == "plane" else []
        first, *rest = why.sentences() or [_said(panel, now)]
        return Figure([plot], first, lines=rest[:2])
    good = panel.succeeded if panel.verdict and now.phase == Phase.UPDATE else None
    return Figure([plot], _said(panel, now), good, worked=now)


def picture(layer: Layer, now: Moment, title: str = "") -> Plot:
    """The plane, where the data lie in one; or else the error so far."""
    data = layer.data
    if data.width != 2 or not now.run.neuron.coding or len(layer.runs) > 1:
        return replace(curve(layer, now.reached), title=title or "mse")
    x, y = _square_around(data.x)
    plot = stepping(now, (min(*x, *y), max(*x, *y)))
    across, up = data.about.columns or (plot.across, plot.up)
    return replace(plot, title=title, x=x, y=y, across=across, up=up)


def field() -> Plot:
    """Where the class puts its points."""
    return Plot("", WHOLE_FIELD, WHOLE_FIELD)


def curve(layer: Layer, step: int) -> Plot:
    """The mean squared error up to a step."""
    steps = np.unique(np.linspace(0, step, CURVE_POINTS).round().astype(int))
    errors = [layer.score(each).mse for each in steps.tolist()]
    plot = chart("Mean squared error", "step", (0, max(step, 4)), (0, 1.1 * max(errors) or 1))
    return plot.curve(steps, errors).dots([step, errors[-1]])


def _side_by_side(setup: Setup, now: Moment) -> Figure:
    panels = [Panel(setup, index, now.step) for index in range(SIDE_BY_SIDE)]
    plots = [
        picture(layer, replace(now, run=panel.run), panel.name)
        for layer, panel in zip(setup.layers, panels, strict=False)
    ]
    said = [f"{panel.name}: {_said(panel, now)}" for panel in panels if _said(panel, now)]
    return Figure(plots, "", lines=said)


def _said(panel: Panel, now: Moment) -> str:
    return panel.message if now.step and now.phase == Phase.UPDATE else ""


def _square_around(points: Floats) -> tuple[Span, Span]:
    low, high = points.min(axis=0), points.max(axis=0)
    reach = float((high - low).max() or 2) * (0.62 if len(points) > 6 else 1.1)
    across, up = ((middle - reach, middle + reach) for middle in ((low + high) / 2).tolist())
    return across, up
