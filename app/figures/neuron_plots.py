"""Ready-made pictures of a neuron: among its patterns, and in the space of its weights."""

from collections.abc import Sequence
from math import floor, log10

import numpy as np

from ..learning.engine.neuron import Neuron
from ..learning.engine.run import Run
from ..learning.theory.geometry import error_axes
from ..wording.numbers import pattern_label
from .moment import Moment
from .plot import Plot, Span

CONTOURS = 10
PAPER = (-3.6, 3.6)


def plane(run: Run, step: int, span: Span, title: str = "") -> Plot:
    """A neuron's two regions and its patterns."""
    now, neuron = Moment(run, step), run.neuron
    plot = Plot(title, span, span).tint(now.line).boundary(now.line)
    return plot.patterns(neuron.data.x, neuron.targets == 1, now.mistakes)


def stepping(now: Moment, span: Span, up: Span | None = None) -> Plot:
    """A step under way: its pattern is ringed, and the line that it leaves is dashed."""
    neuron, plot = now.run.neuron, Plot("", span, up or span).tint(now.line)
    if now.previous_line:
        plot.line(now.previous_line)
    plot.boundary(now.line)
    if now.row:
        plot.ring(neuron.data.x[now.row.pattern])
    return plot.patterns(neuron.data.x, neuron.targets == 1, now.mistakes)


def squared_paper(neuron: Neuron | None = None, weights: Sequence[float] | None = None) -> Plot:
    """A grid to work on, with an exercise's numbered patterns and a line, where they are given."""
    plot = Plot("", PAPER, PAPER)
    if neuron is None:
        return plot
    unit = paper_unit(neuron)
    if weights:
        plot.line(np.multiply(neuron.boundary(list(weights))[:3], [1, unit, unit]), "ink", "solid")
    for number, at in enumerate(neuron.x / unit):
        plot.label(pattern_label(number), np.add(at, [0.3, 0.2]))
    return plot.patterns(neuron.x / unit, neuron.targets == 1)


def paper_unit(neuron: Neuron | None) -> float:
    """What one square of that grid stands for: 1, or a round number that fits the patterns in."""
    reach = float(np.abs(neuron.x).max()) / 3 if neuron else 1
    if not reach or 1 / 3 <= reach <= 1:
        return 1
    power = 10.0 ** floor(log10(reach))
    return next(each * power for each in (1, 2, 5, 10) if each * power >= reach)


def add_bowl(plot: Plot, run: Run, pair: Sequence[int] = (0, 1)) -> Plot:
    """Contours of the error in the plane of two weights, around their lowest point."""
    best, axes = run.theory.optimum[0][list(pair)], error_axes(run.theory.x[:, list(pair)])
    shares = (np.arange(1, CONTOURS + 1) / CONTOURS) ** 1.5
    return plot.ellipses(best, axes, shares * (plot.x[1] - plot.x[0])).diamond(best)
