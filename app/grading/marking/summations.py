"""The ways in which correct float64 programs add up a net. They differ only at a tie."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add

Terms = tuple[tuple[float, float], ...]  # each weight with its input, the bias first
Summation = Callable[[Terms], float]


def forwards(terms: Terms) -> float:
    """Left to right, unlike `sum`, which makes up for some of the rounding."""
    return reduce(add, (weight * x for weight, x in terms))


def _unrounded(terms: Terms) -> float:
    """Fused multiplies and compensated sums come near to this."""
    return float(sum(Fraction(weight) * Fraction(x) for weight, x in terms if weight and x))


def _tidied(terms: Terms) -> Terms:
    return tuple((round(weight, 12), x) for weight, x in terms)


SUMMATIONS: list[Summation] = [
    forwards,
    lambda terms: forwards(terms[::-1]),
    lambda terms: forwards((*terms[1:], terms[0])),
    lambda terms: forwards((terms[0], *terms[:0:-1])),
    _unrounded,
    lambda terms: forwards(_tidied(terms)),  # it rounds its weights after each step
    lambda terms: forwards(_tidied(terms)[::-1]),
]


@lru_cache(maxsize=16)  # each mistake that is replayed meets the same few ties
def every_sum(terms: Terms) -> frozenset[float]:
    """What these programs make of one net."""
    return frozenset(summation(terms) for summation in SUMMATIONS)
