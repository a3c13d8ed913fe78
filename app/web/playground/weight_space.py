"""Two weights as a plane: Adaline's error contours, or the perceptron's constraints."""

from math import ceil, floor, log2, log10
from operator import itemgetter
from typing import Any, NamedTuple, Self

import numpy as np
from pydantic import BaseModel

from ...figures.neuron_plots import add_bowl
from ...figures.plot import DIGITS, FAR, Plot
from ...learning.data.dataset import Floats
from ...learning.engine.neuron import Neuron
from ...learning.engine.run import Run
from ...learning.theory import retrospect
from ...learning.theory.geometry import intersection
from ...wording.arithmetic import number_style

MOST_CONSTRAINTS = 40
MOST_AXES = 4
ROOM = 0.95  # of the square, within which the weights are kept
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


class Slice(NamedTuple):
    """All that decides a picture, apart from the path on it. Most steps leave it as it was."""

    run: Run
    axes: tuple[int, int]
    centre: list[float]
    reach: float
    through: list[float]  # with 0 for the two that are drawn

    @classmethod
    def at(cls, run: Run, step: int, axes: tuple[int, int]) -> Self:
        """The square holds the run as far as its verdict, and doubles to hold any later weights."""
        weights, spans = run.weights(step), itemgetter(*axes)(_spans(run))
        centre = [(low + high) / 2 for low, high in spans]
        reach = max(max(0.75 * (high - low), 1e-6 * max(high, -low)) for low, high in spans) or 1.0
        if run.first_verdict().kind != "diverged":
            furthest = max(abs(weights[i] - middle) for i, middle in zip(axes, centre, strict=True))
            reach *= 2 ** ceil(log2(max(furthest / (ROOM * reach), 1)))
        through = run.theory.optimum[0].tolist() if run.neuron.rule.is_linear else weights
        through = [0.0 if index in axes else each for index, each in enumerate(through)]
        return cls(run, axes, centre, reach, through)

    def space(self) -> Space:
        """The picture."""
        run, pair, through, plot = self.run, list(self.axes), np.array(self.through), self._plot()
        is_bowl = run.neuron.rule.is_linear
        caption = _bowl(plot, run, pair) if is_bowl else _constraints(plot, run, pair, through)
        return Space(
            axes=self.axes,
            through=self.through,
            drawing=plot.drawing(),
            caption=f"{caption} {_held(run.neuron, pair, through)}",
        )

    def path(self, step: int) -> list[list[float]]:
        """From the start to `step`."""
        *earlier, _ = _thinned(retrospect.path(self.run, step)[:, self.axes], self._plot()).tolist()
        return [*map(self._drawable, earlier), self.tip(step)]

    def tip(self, step: int) -> list[float]:
        """Where that path ends."""
        weights = self.run.weights(step)
        return self._drawable([weights[axis] for axis in self.axes])

    def _drawable(self, point: list[float]) -> list[float]:
        far, digits = FAR * self.reach, DIGITS - floor(log10(self.reach))
        middles = zip(point, self.centre, strict=True)
        return [round(min(max(each, mid - far), mid + far), digits) for each, mid in middles]

    def _plot(self) -> Plot:
        x, y = ((middle - self.reach, middle + self.reach) for middle in self.centre)
        return Plot("", x, y, weight_name(self.axes[0]), weight_name(self.axes[1]))


@retrospect.once_for_each_run
def _spans(run: Run) -> tuple[tuple[float, float], ...]:
    """The least and the most that each weight's axis must show."""
    neuron, verdict = run.neuron, run.first_verdict()
    path = retrospect.path(run, verdict.step)
    if verdict.kind == "diverged":  # show the bowl that it leaves, not where it ends up
        path = path[: neuron.schedule.length + 1]
    landmark = run.theory.optimum[0] if neuron.rule.is_linear else np.zeros(path.shape[1])
    seen = np.vstack([path, landmark])[:, : MOST_AXES + 1]
    return tuple(zip(seen.min(axis=0).tolist(), seen.max(axis=0).tolist(), strict=True))


def _thinned(path: Floats, plot: Plot) -> Floats:
    """Without the points that fall on the same pixel as the one before, as most do near the end."""
    pixels = np.round(path * (PIXELS / (plot.x[1] - plot.x[0])))
    moves: Floats = path[np.diff(pixels, axis=0, prepend=np.nan).any(axis=1)]
    return moves


def _held(neuron: Neuron, pair: list[int], through: Floats) -> str:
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
    constants = theory.signs * (theory.x @ through - settings.threshold) - settings.band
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
