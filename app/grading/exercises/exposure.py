"""Which mistakes a problem would bring to light."""

from ..marking.method import Method, Step, Weighting
from ..marking.mistakes import bent
from ..marking.tolerance import DECIMALS, Tolerance

USUAL = Tolerance(decimals=DECIMALS)
CLEARLY = 10  # times its margin


def exposure(method: Method, start: Weighting, patterns: list[int]) -> dict[str, bool]:
    """For each mistake that applies: whether every way to make it changes the weights.

    A branch that rounding could take at a tie is accepted in marking, so it is no change.
    """
    accepted: list[list[Step]] = []
    position = start
    for step, pattern in enumerate(patterns, 1):
        accepted.append(method.steps(position, step, pattern))
        position = accepted[-1][0].after
    found: dict[str, bool] = {}
    for name, way in bent(method):
        found[name] = found.get(name, True) and _departs(way, start, patterns, accepted)
    return found


def _departs(
    way: Method, start: Weighting, patterns: list[int], accepted: list[list[Step]]
) -> bool:
    for taken, pattern, options in zip(way.walk(start, patterns), patterns, accepted, strict=True):
        if any(taken.output == other.output != options[0].output for other in options):
            return False
        if taken.weights != options[0].weights:
            margins = USUAL.margins(way, pattern)
            if margins._replace(weights=CLEARLY * margins.weights).strays(
                taken.weights, options[0].weights
            ):
                return True
    return False
