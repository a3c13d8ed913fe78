"""Each learner's error against epochs, on the patterns that it is trained on and those held out."""

from typing import Any
from weakref import WeakKeyDictionary

from ...learning.engine.gauge import Score
from ...learning.engine.layer import Layer
from ...sessions.setup import Setup
from .world import parts_of

CURVE_POINTS = 128
REMEMBERED_STEPS = 2_000

# A step changes only the last point of a curve, so each layer's others are kept while it lives.
_scored: WeakKeyDictionary[Layer, dict[int, list[Score]]] = WeakKeyDictionary()


def curves(setup: Setup, step: int) -> list[dict[str, Any]]:
    """The errors at the start, at the ends of evenly spaced epochs, and now."""
    return [_curve(layer, step) for layer in setup.layers]


def _curve(layer: Layer, step: int) -> dict[str, Any]:
    length, test = max(layer.schedule.length, 1), layer.data.test
    last = layer.diverged_at(step) or step
    spacing = length << (last // length // CURVE_POINTS).bit_length()
    steps, known = [*range(0, last, spacing), last], _scored.get(layer, {})
    scores = {
        each: known.get(each) or [layer.score(each, part) for part in parts_of(layer.data)]
        for each in steps
    }
    _scored[layer] = known | scores if len(known) < REMEMBERED_STEPS else scores
    trained, *unseen = (
        {measure: [getattr(score, measure) for score in part] for measure in Score._fields}
        for part in zip(*scores.values(), strict=True)
    )
    epochs = [each / length for each in steps]
    return {"epochs": epochs, **trained, "test": unseen[0] if test else None}
