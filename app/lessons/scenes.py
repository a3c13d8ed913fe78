"""Runs and pictures that several lessons share."""

from collections.abc import Iterable
from typing import Any, SupportsFloat

import numpy as np

from ..learning import loop
from ..learning.analysis import analyse
from ..learning.data import Dataset, Floats
from ..learning.learner import Learner
from ..learning.neuron import Neuron
from ..learning.notation import rounded
from ..learning.run import Run
from ..learning.schedule import Plan, Schedule
from ..learning.streams import Purpose, uniform
from .controls import Phase
from .figure import Plot, Span

GATE_SPAN = (-0.7, 1.7)
FIXED_INCREMENT: dict[str, Any] = {"rule": "fixed_increment", "tie": "mistake"}


def run_on(data: Dataset, plan: Plan | None = None, **settings: Any) -> Run:
    """A learner with these settings, on the one learning core."""
    return Run(Neuron(data, Learner(**settings), Schedule(plan or Plan(), data.size)))


def respond(data: Dataset, weights: Iterable[float], **settings: Any) -> tuple[Floats, Floats]:
    """Each pattern's net and output, from a neuron whose weights are held still."""
    neuron = run_on(data, weights=[float(w) for w in weights], **settings).neuron
    nets, _ = neuron.respond(neuron.initial.w)
    return nets, np.array([loop.activation(neuron.rule, net) for net in nets])


def weight_path(run: Run, steps: int) -> Floats:
    """The weights at the start and after each step."""
    return np.array([run.weights(0), *(row.weights for row in run.trace(1, steps))])


def line_at(run: Run, step: int) -> Floats:
    """The boundary after a step, as `Plot.boundary` takes it."""
    bias, *weights = run.weights(step)
    return np.array([bias * run.neuron.settings.bias_input - run.neuron.midpoint, *weights])


def plane(run: Run, step: int, span: Span, title: str = "") -> Plot:
    """A neuron's two regions and its patterns."""
    neuron, line = run.neuron, line_at(run, step)
    _, wrong = neuron.respond(run.state(step).w)
    plot = Plot(title, span, span).tint(line).boundary(line)
    return plot.patterns(neuron.data.x, neuron.targets == 1, wrong)


def stepping(run: Run, step: int, phase: int, span: Span) -> Plot:
    """A step under way. The line moves, and mistakes are crossed, only in the last phase."""
    if not step:
        return plane(run, 0, span)
    neuron, is_done = run.neuron, phase == Phase.UPDATE
    before = line_at(run, step - 1)
    line = line_at(run, step) if is_done else before
    plot = Plot("", span, span).tint(line)
    if (before != line).any():
        plot.line(before)
    plot.boundary(line).ring(neuron.data.x[neuron.schedule.pattern_at(step)])
    _, wrong = neuron.respond(run.state(step).w)
    return plot.patterns(neuron.data.x, neuron.targets == 1, wrong & is_done)


def question(phase: int) -> str:
    """What to ask the room before the next phase."""
    return ("What is the net?", "Is the neuron right?", "What are the new weights?")[phase]


def scattered(size: int, seed: int) -> Dataset:
    """A regression with one input: points about the line t = 1 + 0.8x."""
    x = (np.arange(size) * 0.618034 + 0.2) % 1 * 4 - 1.4
    t = 1 + 0.8 * x + 0.5 * noise(seed, size)
    return Dataset(x.round(1)[:, np.newaxis], t.round(1), "regression")


def optimum(run: Run) -> tuple[Floats, float]:
    """The Wiener–Hopf weights, and their mean squared error."""
    best = analyse(run.neuron).optimum
    assert best, "any data have a least-squares solution"
    return np.array(best.weights), best.mse


def correlations(run: Run) -> tuple[Floats, Floats]:
    """R, the mean of x·xᵀ, and p, the mean of t·x, where x starts with the bias input."""
    x = run.neuron.augmented()
    return x.T @ x / len(x), x.T @ run.neuron.targets / len(x)


def bowl(run: Run, x: Span, y: Span, title: str = "The error bowl") -> Plot:
    """Contours of the error of a neuron with one input, around their lowest point."""
    best, _ = optimum(run)
    curvatures, axes = np.linalg.eigh(correlations(run)[0])
    angles = np.linspace(0, 2 * np.pi, 73)
    ellipse = np.column_stack([np.cos(angles), np.sin(angles)]) / np.sqrt(curvatures) @ axes.T
    plot = Plot(title, x, y, "b", "w")
    for size in np.arange(1, 14) * 0.4:
        plot.path(best + size * ellipse, "edge", width=0.7)
    return plot.ring(best)


def randoms(seed: int, *shape: int) -> Floats:
    """Uniform numbers in [0, 1), the same on every machine."""
    return uniform(seed, Purpose.DATA, int(np.prod(shape))).reshape(shape)


def noise(seed: int, *shape: int) -> Floats:
    """Bell-shaped numbers with mean 0 and standard deviation 1."""
    bell: Floats = 2 * randoms(seed, *shape, 3).sum(axis=-1) - 3
    return bell


def brief(value: SupportsFloat, places: int = 2) -> str:
    """A measured number, to a few decimals."""
    return rounded(round(float(value), places))


def vector(values: Iterable[float], places: int = 4) -> str:
    """(1, −2, 3)."""
    return f"({', '.join(brief(value, places) for value in values)})"
