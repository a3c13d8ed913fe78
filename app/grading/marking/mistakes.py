"""The known mistakes. Each gives the ways that it can bend a method; none if it cannot apply."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...learning import rules
from ...learning.conventions import EPOCH_MEAN, EPOCH_SUM, HIGH, LOW, MISTAKE, PATTERN
from .method import Method


class Mistake(NamedTuple):
    """`text` names no right value. `in_working` are ways that only the working can reveal."""

    text: str
    ways: Callable[[Method], list[Method]]
    in_working: Callable[[Method], list[Method]] = lambda _: []


def _has_classes(method: Method) -> bool:
    return set(method.targets) <= {1, method.book.low}


def _tie_rule(method: Method) -> list[Method]:
    if not method.rule.has_step:
        return []
    ties = [HIGH, LOW, *([MISTAKE] if method.book.low else [])]
    return [method.under(tie=tie, band=0.0) for tie in ties if tie != method.book.tie]


def _scaled(method: Method, *factors: float) -> list[Method]:
    return [method.under(rate=method.book.rate * factor) for factor in factors]


def _flipped_error(method: Method) -> list[Method]:
    """The error column has the wrong sign, whether or not the update goes on to use it."""
    return [each._replace(error_sign=-1) for each in _scaled(method, 1, -1)]


def _bias_updates(method: Method, times: int) -> list[Method]:
    return [method._replace(bias_updates=times)] if method.book.bias_input and times != 1 else []


def _wrong_coding(method: Method) -> list[Method]:
    if not _has_classes(method):
        return []
    low = -1 - method.book.low
    return [method._replace(targets=[1.0 if each == 1 else low for each in method.targets])]


def _other_coding_throughout(method: Method) -> list[Method]:
    """In the weights alone, this is the same as a factor of two."""
    return [each.under(low=-1 - method.book.low) for each in _wrong_coding(method)]


def _thresholded_error(method: Method) -> list[Method]:
    if not method.rule.is_linear or not _has_classes(method):
        return []
    return [
        method.ruled(output=rules.step).under(tie=tie)._replace(cut=cut)
        for cut in sorted({0.0, (method.book.low + 1) / 2})
        for tie in (HIGH, LOW)
    ]


def _linear_error(method: Method) -> list[Method]:
    linear = method.ruled(output=rules.identity, update=rules.error_correction, has_step=False)
    return [linear.ruled(is_mistake_driven=False)] if method.rule.is_mistake_driven else []


def _batch_update(method: Method) -> list[Method]:
    if method.book.timing != PATTERN or method.length == 1:
        return []
    summed = method.under(timing=EPOCH_SUM)
    return [summed, summed._replace(shows_sums=True), method.under(timing=EPOCH_MEAN)]


def _always_updates(method: Method) -> list[Method]:
    if not method.rule.is_mistake_driven:
        return []
    ways = [method._replace(nudge=1.0)]
    if method.rule.uses_error and method.book.low:  # rate·t·x on mistakes too
        ways.append(ways[0].ruled(update=rules.fixed_increment))
    return ways


MISTAKES = {
    "tie_rule": Mistake(
        "At a tie you took the other output. Check which way net = 0 goes by these conventions.",
        _tie_rule,
    ),
    "flipped_sign": Mistake(
        "Your sign is flipped: the error is target − output, and the update is added.",
        lambda method: _scaled(method, -1),
        _flipped_error,
    ),
    "frozen_bias": Mistake(
        "You left the bias as it was. It is a weight like the others, with a constant input.",
        lambda method: _bias_updates(method, 0),
    ),
    "bias_per_input": Mistake(
        "You updated the bias once for each input. Update it once for each pattern.",
        lambda method: _bias_updates(method, len(method.x[0])),
    ),
    "missing_rate": Mistake(
        "You left the learning rate out. Multiply each update by it.",
        lambda method: [method.under(rate=1.0)] if method.book.rate != 1 else [],
    ),
    "factor_two": Mistake(
        "Your updates are out by a factor of two. Books differ on this, so follow the given rule.",
        lambda method: _scaled(method, 2, 0.5),
    ),
    "wrong_coding": Mistake(
        "You mixed up 0/1 and −1/+1. Use the targets and outputs as this problem codes them.",
        _wrong_coding,
        _other_coding_throughout,
    ),
    "thresholded_error": Mistake(
        "You took the error after a step function. Adaline's error is target − net.",
        _thresholded_error,
    ),
    "linear_error": Mistake(
        "You took the error from net. The perceptron puts net through the step function first.",
        _linear_error,
    ),
    "batch_update": Mistake(
        "You used each epoch's opening weights throughout it. Use the new weights at once.",
        _batch_update,
    ),
    "always_updates": Mistake(
        "You updated on correct patterns too. The perceptron learns only from its mistakes.",
        _always_updates,
    ),
    # Where a table ends is no part of a method.
    "stopped_early": Mistake(
        "You stopped too soon. Go on for as long as the problem says, or else through a whole "
        "epoch with no mistake.",
        lambda _: [],
    ),
}


def bent(method: Method, *, in_working: bool = False) -> Iterator[tuple[str, Method]]:
    """Each way to make each mistake."""
    for name, mistake in MISTAKES.items():
        for way in mistake.ways(method) + (mistake.in_working(method) if in_working else []):
            yield name, way
