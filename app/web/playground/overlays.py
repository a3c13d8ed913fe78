"""The proofs, drawn over a learner's plot."""

from typing import cast

import numpy as np
lazy from scipy.spatial import ConvexHull, QhullError

from ...figures.class_styles import class_style
from ...figures.marks import Colour, Mark, MarkList
from ...learning.data.dataset import Floats
from ...learning.engine.run import Run
from ...learning.theory.proofs import Theory
from ...learning.theory.retrospect import Best, cycle_weights, once_for_each_run
from ...learning.theory.separation import widest_gap
from ...wording.numbers import pattern_label
from .world import kind_of


def overlay(run: Run, step: int, best: Best | None) -> list[Mark]:
    """Why this learner converges or fails, as far as its picture can show it."""
    neuron, layer = run.neuron, MarkList()
    if not neuron.data.size or kind_of(neuron.data) not in ("plane", "cube", "fit"):
        return []
    theory = run.theory
    if neuron.coding:
        for weights in cycle_weights(run, step):
            layer.line(neuron.boundary(weights), "faint", "solid", width=1)
        layer.marks += _evidence(run)
    if neuron.rule.is_linear:
        optimum = neuron.boundary(theory.optimum[0].tolist())
        layer.line(optimum, "proof", width=1.8, words="Wiener–Hopf")
    elif best:
        layer.line(neuron.boundary(best.weights), "proof", width=1.8, words="best so far")
    return layer.marks


@once_for_each_run
def _evidence(run: Run) -> list[Mark]:
    layer = MarkList()
    (_add_gap if run.theory.separable else _add_contradiction)(layer, run.theory)
    return layer.marks


def _is_plain(theory: Theory) -> bool:
    """Whether the boundary can be any straight line of the plane, and nothing else."""
    return theory.has_bias and theory.neuron.width == 2


def _add_gap(layer: MarkList, theory: Theory) -> None:
    """The widest empty strip. Only a free bias and a straight line could use all of it."""
    neuron = theory.neuron
    if not _is_plain(theory):
        if theory.separator is not None and not neuron.rule.is_linear:
            separator = neuron.boundary(theory.separator.tolist())
            layer.line(separator, "proof", "solid", width=1.8, words="separator")
        return
    gap = widest_gap(neuron.x, theory.signs)
    if gap is None:
        return
    normal, low, high = gap
    along = np.array([-normal[1], normal[0]])
    middle, reach = (neuron.x @ along).mean(), 20 * np.ptp(neuron.x, axis=0).max()
    ends = [(low, -reach), (low, reach), (high, reach), (high, -reach)]
    layer.area([edge * normal + (middle + end) * along for edge, end in ends])
    if not neuron.rule.is_linear:
        spot = (low + high) / 2 * normal + (neuron.x @ along).min() * along
        layer.label("widest gap", spot, above=True)


def _add_contradiction(layer: MarkList, theory: Theory) -> None:
    """The classes' hulls, the few points to blame, and the spot where their blends meet."""
    x, witness = theory.neuron.data.x, theory.witness
    if witness is None or x.shape[1] != 2:
        return
    for pattern in theory.culprits:
        layer.label(pattern_label(pattern), x[pattern], above=True)
    if not _is_plain(theory):
        return
    sides: dict[Colour, int] = {"high": 1, "low": -1}
    if theory.neuron.data.task == "multiclass":  # its own class, against the rest
        sides = {cast("Colour", class_style(theory.settings.output).colour): 1, "edge": -1}
    for colour, sign in sides.items():
        blamed = _hull(x[(theory.signs == sign) & (witness > 0)])
        layer.area(_hull(x[theory.signs == sign]), colour).path(blamed + blamed[:1], colour)
    layer.diamond(witness @ x)


def _hull(points: Floats) -> list[list[float]]:
    try:
        return list(points[ConvexHull(points).vertices].tolist())
    except QhullError:  # the points lie on one line
        return [min(points.tolist()), max(points.tolist())]
