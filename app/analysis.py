"""Why a learner converges or fails on its data: the certificates, and the reason in words."""

from typing import Any

import numpy as np
from pydantic import BaseModel

from .learning.engine.layer import Layer
from .learning.engine.neuron import Neuron
from .learning.outcomes import IfAny
from .learning.theory.proofs import Theory
from .wording.reasons import reasons


class Optimum(BaseModel):
    """The Wiener–Hopf solution."""

    weights: list[float]
    mse: float


class Analysis(BaseModel):
    """A field is left out where its theorem does not apply, or its check does not pass."""

    separable: IfAny[bool] = None
    separator: IfAny[list[float]] = None
    margin: IfAny[float] = None
    radius: IfAny[float] = None
    bound: IfAny[float] = None
    witness: IfAny[list[float]] = None
    optimum: IfAny[Optimum] = None
    eigenvalues: IfAny[list[float]] = None
    rate_limit: IfAny[float] = None
    neurons: IfAny[list[Analysis]] = None
    text: str


def analyse_layer(layer: Layer) -> Analysis:
    """For many classes, the analysis of each against the rest."""
    if not layer.is_multiclass:
        return analyse(layer.first)
    neurons = [analyse(run.neuron) for run in layer.runs]
    found = [each.separable for each in neurons]
    return Analysis(
        separable=False if False in found else all(found) or None,
        neurons=neurons,
        text=f"{found.count(True)} of the {len(found)} classes can be cut off from the rest.",
    )


def analyse(neuron: Neuron) -> Analysis:
    """Every fact that applies."""
    if not neuron.data.size:
        return Analysis(text="There are no patterns, so there is nothing to separate.")
    theory = Theory(neuron)
    weights, mse = theory.optimum
    facts: dict[str, Any] = {
        "optimum": Optimum(weights=weights.tolist(), mse=mse),
        "eigenvalues": theory.eigenvalues.tolist(),
        "rate_limit": theory.rate_limit,
    }
    if neuron.coding:
        facts |= {"separable": theory.separable, "radius": theory.radius, "bound": theory.bound}
        if theory.witness is not None:
            facts["witness"] = theory.witness.tolist()
        if theory.separator is not None and theory.separator.any():
            facts["separator"] = theory.separator.tolist()
            facts["margin"] = 1 / float(np.linalg.norm(theory.separator))
    return Analysis(**facts, text=" ".join(reasons(theory)))
