"""Two weights as a plane: Adaline's error contours, or the perceptron's constraints."""

from typing import Any

import numpy as np
from pydantic import BaseModel

from ...figures.neuron_plots import add_bowl
from ...figures.plot import Plot
from ...learning.data.dataset import Floats
from ...learning.engine.neuron import Neuron
from ...learning.engine.run import Run
from ...learning.theory import retrospect
from ...learning.theory.geometry import intersection
from ...wording.arithmetic import number_style

MOST_CONSTRAINTS = 40
MOST_AXES = 4
PIXELS = 500  # about as many as a picture has across


class Space(BaseModel):
    """A square slice. A click at (a, b) stands for `through`, with those two weights replaced."""

    axes: tuple[int, int]
    through: list[float]
    drawing: dict[str, Any]
    caption: str


def weight_name(index: int) -> str:
    """The name of a weight: b, w1, w2."""
    return f"w{index}" if index else "b"


def planes(neuron: Neuron) -> list[tuple[int, int]]:
    """The pairs of weights that can be drawn, the usual one first."""
    indices = range(0 if neuron.settings.bias_input else 1, min(neuron.width, MOST_AXES) + 1)
    pairs = [(i, j) for i in indices for j in indices if i < j]
    return sorted(pairs, key=lambda pair: pair[0] == 0) or [(0, 1)]


def weight_space(run: Run, step: int, axes: tuple[int, int]) -> Space:
    """The picture at `step`. Its bounds take in the whole run, so they hold still."""
    neuron, pair = run.neuron, list(axes)
    verdict = run.first_verdict()
    travelled = retrospect.path(run, step)
    whole = retrospect.path_to_verdict(run)
    through = run.theory.optimum[0] if neuron.rule.is_linear else travelled[-1]
    if verdict.kind == "diverged":  # show the bowl that it leaves, not where it ends up
        whole = whole[: neuron.schedule.length + 1]
    seen = np.vstack([whole, through if neuron.rule.is_linear else np.zeros(len(through))])
    seen = (seen if verdict.kind == "diverged" else np.vstack([seen, travelled]))[:, pair]
    centre = (seen.max(axis=0) + seen.min(axis=0)) / 2
    reach = max(0.75 * float(np.ptp(seen, axis=0).max()), 1e-6 * float(np.abs(seen).max())) or 1.0

    x, y = ((middle - reach, middle + reach) for middle in centre)
    plot = Plot("", x, y, weight_name(axes[0]), weight_name(axes[1]))
    is_bowl = neuron.rule.is_linear
    caption = _bowl(plot, run, pair) if is_bowl else _constraints(plot, run, pair, through)
    plot.path(_thinned(travelled[:, pair], plot), width=1.5).diamond(travelled[-1, pair], "ink")
    return Space(
        axes=axes,
        through=through.tolist(),
        drawing=plot.drawing(),
        caption=f"{caption} {_slice(neuron, pair, through)}",
    )


def _thinned(path: Floats, plot: Plot) -> Floats:
    """Without the points that fall on the same pixel as the one before, as most do near the end."""
    pixels = np.round(path * (PIXELS / (plot.x[1] - plot.x[0])))
    moves: Floats = path[np.diff(pixels, axis=0, prepend=np.nan).any(axis=1)]
    return moves


def _slice(neuron: Neuron, pair: list[int], through: Floats) -> str:
    first = 0 if neuron.settings.bias_input else 1
    others = [index for index in range(first, len(through)) if index not in pair]
    if not others:
        return "This plane is the whole of weight space."
    show, whose = number_style(neuron), "optimal" if neuron.rule.is_linear else "current"
    held = f"{weight_name(others[0])} = {show(through[others[0]])}, its {whose} value"
    if len(others) > 1:
        held = f"the other weights at their {whose} values"
    return f"This is the slice with {held}; paths are projected onto it."


def _bowl(plot: Plot, run: Run, pair: list[int]) -> str:
    add_bowl(plot, run, pair).label("optimum", run.theory.optimum[0][pair], above=True)
    plot.path(_thinned(retrospect.steepest_descent(run)[:, pair], plot), "proof", "dashed", 1.8)
    return (
        "Each contour joins weights of equal mse. The solid path is this Adaline’s, "
        "and the dashed one is steepest descent from the same start."
    )


def _constraints(plot: Plot, run: Run, pair: list[int], through: Floats) -> str:
    theory, settings = run.theory, run.neuron.settings
    others = through.copy()
    others[pair] = 0
    constants = theory.signs * (theory.x @ others - settings.threshold) - settings.band
    lines = np.column_stack([constants, theory.signs[:, np.newaxis] * theory.x[:, pair]])
    region = intersection(plot.corners(), lines)
    if len(region):
        middle = plot.corners().mean(axis=0)  # a wide canvas shows more than the square
        plot.area(intersection(middle + 3 * (plot.corners() - middle), lines))
    for line, sign in zip(lines[:MOST_CONSTRAINTS], theory.signs, strict=False):
        plot.line(line, "high" if sign > 0 else "low", "solid", width=0.6)
    which = (
        "Each pattern"
        if len(lines) <= MOST_CONSTRAINTS
        else f"Each of the first {MOST_CONSTRAINTS} patterns"
    )
    solutions = (
        "Shaded weights get every pattern right."
        if len(region)
        else "No weights in view get every pattern right."
    )
    return f"{which} is a line, and is correct on one side of it. {solutions}"
