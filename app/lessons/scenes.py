"""Runs and words that several lessons share."""

from collections.abc import Iterable
from typing import Any, SupportsFloat

import numpy as np

from ..figures.neuron_plots import add_bowl
from ..figures.plot import Plot, Span
from ..learning.data.dataset import Dataset, Floats
from ..learning.data.schedule import Plan, Schedule
from ..learning.engine.neuron import Neuron
from ..learning.engine.run import Run
from ..learning.learner import Learner
from ..wording.numbers import rounded

GATE_SPAN = (-0.7, 1.7)


def run_on(data: Dataset, plan: Plan | None = None, **settings: Any) -> Run:
    """A learner with these settings, on the one learning core."""
    return Run(Neuron(data, Learner(**settings), Schedule(plan or Plan(), data.size)))


def respond(data: Dataset, weights: Iterable[float], **settings: Any) -> tuple[Floats, Floats]:
    """Each pattern's net and output, from a neuron whose weights are held still."""
    neuron = run_on(data, weights=[float(w) for w in weights], **settings).neuron
    nets, _ = neuron.respond(neuron.initial.w)
    return nets, np.array([neuron.output(net) for net in nets])


def weight_path(run: Run, steps: int) -> Floats:
    """The weights at the start and after each step."""
    return np.array([run.weights(0), *(row.weights for row in run.trace(1, steps))])


def bowl(run: Run, span: Span, title: str = "The error bowl") -> Plot:
    """Contours of the error of a neuron with one input, around their lowest point."""
    return add_bowl(Plot(title, span, span, "b", "w"), run)


def brief(value: SupportsFloat, places: int = 2) -> str:
    """A measured number, to a few decimals."""
    return rounded(round(float(value), places))


def vector(values: Iterable[float], places: int = 4) -> str:
    """(1, −2, 3)."""
    return f"({', '.join(brief(value, places) for value in values)})"


def factor(value: SupportsFloat, places: int = 2) -> str:
    """A number that follows a sign, so in brackets if it is negative."""
    text = brief(value, places)
    return f"({text})" if text.startswith("−") else text


def products(w: Iterable[float], x: Iterable[float]) -> str:
    """1 × 3 + 2 × 4 = 11."""
    pairs = list(zip(w, x, strict=True))
    terms = " + ".join(f"{factor(one)} × {factor(other)}" for one, other in pairs)
    return f"{terms} = {brief(sum(one * other for one, other in pairs))}"
