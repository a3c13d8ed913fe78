"""How well weights do while they are held still. Compiled with the loop."""

from math import sqrt
from typing import NamedTuple

from ..conventions import Conventions
from ..data.dataset import Floats
from ..rules import Rule
from .sums import deciding_net, may_reorder, net_input


class Patterns(NamedTuple):
    """The data, and what is worked out from them once."""

    x: Floats
    targets: Floats
    powers: Floats  # each pattern's ‖x‖², with the bias input
    divisors: Floats  # of each pattern's update
    radius: float  # the longest ‖x‖
    ceiling: float  # the mse past which a rule has diverged


def is_wrong(rule: Rule, book: Conventions, y: float, t: float) -> bool:
    """Whether an output names the wrong class. A smooth one is high from the midpoint up."""
    return y != t if rule.has_step else (y >= (book.low + 1) / 2) != (t == 1)


def is_plainly_right(rule: Rule, book: Conventions, net: float, t: float) -> bool:
    """Whether a mistake-driven rule has nothing to do, and no tie: most of its steps end here."""
    return rule.is_mistake_driven and net * (t - (book.low + 1) / 2) > book.band


def score(
    rule: Rule, book: Conventions, w: Floats, patterns: Patterns, responses: Floats
) -> tuple[float, int]:
    """The mean squared error, and the number misclassified.

    If `responses` has room, it gets each pattern's net, followed by 1 if it is misclassified.
    """
    inputs, targets, shown = patterns.x, patterns.targets, len(responses)
    sse, misclassified, is_quick = 0.0, 0, may_reorder(rule, w, shown)
    for p in range(len(targets)):
        x, t = inputs[p], targets[p]
        net = deciding_net(rule, book, w, x) if is_quick else net_input(rule, book, w, x)
        y = rule.output(net, book)
        wrong = is_wrong(rule, book, y, t)
        sse, misclassified = sse + (t - y) * (t - y), misclassified + wrong
        if shown:
            responses[2 * p], responses[2 * p + 1] = net, wrong
    return sse / max(len(targets), 1), misclassified


def room_to_diverge(rule: Rule, book: Conventions, w: Floats, patterns: Patterns) -> float:
    """How far the root of the mse may still rise. Negative once it has diverged."""
    no_room = w[:0]
    return sqrt(patterns.ceiling) - sqrt(score(rule, book, w, patterns, no_room)[0])


def score_each(
    rule: Rule,
    book: Conventions,
    patterns: Patterns,
    weights: Floats,
    scores: Floats,
    responses: Floats,
) -> None:
    """Fill a row of `scores` for each set of `weights`, which are laid end to end."""
    size = len(weights) // max(len(scores), 1)
    for row in range(len(scores)):
        w = weights[row * size : (row + 1) * size]
        scores[row, 0], scores[row, 1] = score(rule, book, w, patterns, responses)
