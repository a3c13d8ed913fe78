"""The one next move that the page suggests."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...learning.data.preparation import would_stall
from ...learning.engine.run import Run
from ...learning.theory.retrospect import once_for_each_run
from ...sessions.setup import Setup
from .panel import Panel


class Offer(NamedTuple):
    """A button that posts these fields to an action."""

    label: str
    action: str
    fields: Mapping[str, object] = {}


class Move(NamedTuple):
    """A sentence, and perhaps a button that acts on it."""

    words: str
    offer: Offer | None = None


def next_move(setup: Setup, panels: Sequence[Panel], *, can_draw: bool) -> Move:
    """Whatever might mislead comes first, and then the way on."""
    if not setup.data.size:
        return Move("Click or tap the plot to add points of each class.")
    succeeded = any(panel.succeeded for panel in panels)
    if any(panel.has_left_start for panel in panels) and not succeeded:
        words = "This run carries on from the weights learned before your edit."
        return Move(words, Offer("Start again", "reset"))
    is_starting, is_over = not panels[0].step, all(panel.verdict for panel in panels)
    has_slope = any(panel.neuron.rule.slope for panel in panels)
    if has_slope and (is_starting or is_over) and _would_stall(setup.runs[0]):
        words = "These inputs’ scales differ enough to stall Adaline."
        return Move(words, Offer("Standardise them", "standardise"))
    if is_starting:
        also = ", or add a point to the plot" if can_draw else " to show the first pattern"
        return Move(f"Press Step{also}.")
    source = setup.definition.source
    is_straight = can_draw and all(panel.settings.features == "none" for panel in panels)
    if is_straight and source and source.name == "xor" and any(each.verdict for each in panels):
        offer = Offer("Add the input x₁x₂", "learners", {"features": "product"})
        return Move("No straight line can split XOR.", offer)
    if is_straight and succeeded:
        return Move("It found a line. Can it always?", Offer("Try XOR", "data/xor"))
    if any(map(_is_restless, panels)):
        offer = Offer("Keep the best weights", "learners", {"keep": "best"})
        return Move("The perceptron has not come to rest.", offer)
    if is_over:
        return Move("Press Show why, or Reset to watch again.")
    return Move("Step on, or press Play to watch it learn.")


@once_for_each_run
def _would_stall(run: Run) -> bool:
    return would_stall(run.neuron.data)


def _is_restless(panel: Panel) -> bool:
    """Whether it has ended on weights that are merely its last. Images make the pocket too slow."""
    may_keep = panel.settings.keep == "last" and not panel.layer.data.about.image
    kind = panel.verdict and panel.verdict.kind
    return may_keep and panel.neuron.rule.is_mistake_driven and kind in ("cycling", "limit")
