"""How well a learner does, on the patterns that it trains on and on any held out."""

from typing import NamedTuple

from ...learning.data.dataset import Dataset
from ...learning.engine.gauge import Score
from ...learning.engine.layer import Layer


class Scorecard(NamedTuple):
    """`baseline` is how many are wrong if the commonest class is always named."""

    title: str
    size: int
    score: Score
    confusion: list[list[int]] | None
    baseline: int | None


def scorecards(layer: Layer, step: int) -> list[Scorecard]:
    """Training, and then the test if there is one."""

    def card(title: str, data: Dataset | None) -> Scorecard:
        size, score = (data or layer.data).size, layer.score(step, data)
        if not layer.data.coding:
            return Scorecard(title, size, score, None, None)
        return Scorecard(title, size, score, layer.confusion(step, data), layer.baseline(data))

    test = layer.data.test
    return [card("Training", None), *([card("Test", test)] if test else [])]
