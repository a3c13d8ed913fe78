"""Exact decimal arithmetic for the rules whose output is a class.

Counted in small enough units, every input, weight and net is a whole number, and float64
holds those exactly up to 2⁵³. So the one loop gives the by-hand result.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import gcd, hypot, lcm, sqrt
from typing import NamedTuple

import numpy as np

from ..conventions import EPOCH_MEAN, PATTERN, Conventions
from ..data.dataset import Floats
from ..data.decimals import as_written
from ..fields import MAX_STEPS
from ..rules import Rule

EXACT_UP_TO = 2**53

Ratio = tuple[float, float]  # a numerator and a denominator


class Units(NamedTuple):
    """What 1 stands for in the loop's weights and nets, and what its inputs were multiplied by."""

    weight: Ratio = (1.0, 1.0)
    net: Ratio = (1.0, 1.0)
    scale: float = 1.0

    def count_inputs(self, x: Floats) -> Floats:
        """Other inputs in the loop's units: whole, if they have no more decimals than its own."""
        if self.scale == 1:
            return x
        whole = np.rint(x * self.scale)
        return np.where(whole / self.scale == x, whole, x * self.scale)

    def weights(self, counted: Floats) -> Floats:
        """The loop's weights as users write them."""
        return _value(counted, *self.weight)

    def nets[Counted: (float, Floats)](self, counted: Counted) -> Counted:
        """The loop's nets as users write them."""
        return _value(counted, *self.net)


class LoopInput(NamedTuple):
    """A problem as the loop sees it."""

    book: Conventions
    x: Floats
    start: Floats
    units: Units = Units()


def in_whole_numbers(
    rule: Rule, problem: LoopInput, scaled: tuple[Floats, int] | None, radius: float, length: int
) -> LoopInput | None:
    """The problem in whole units, given its inputs so; None if its decimals are too long."""
    if scaled is None:
        return None
    (whole_x, scale), start = scaled, problem.start.tolist()
    batch = length if problem.book.timing == EPOCH_MEAN else 1
    recounted = _recounted(problem.book, frozenset(start), scale, batch)
    if recounted is None:
        return None
    book, units, whole = recounted
    whole_start = [whole[value] for value in start]
    if _largest_number(rule, book, whole_start, radius * scale, length) >= EXACT_UP_TO:
        return None
    return LoopInput(book, whole_x, np.array(whole_start), units)


@lru_cache(maxsize=32)  # fractions are slow, and a layer's neurons or a rerun need the same ones
def _recounted(
    book: Conventions, start: frozenset[float], scale: int, batch: int
) -> tuple[Conventions, Units, dict[float, float]] | None:
    """The conventions and each starting weight, in the largest unit that makes them all whole."""
    rate, threshold, band = map(as_written, (book.rate, book.threshold, book.band))
    weights = {value: as_written(value) for value in start}
    smallest_update = rate / (scale * batch)
    unit = _common_measure([smallest_update, threshold * scale, band * scale, *weights.values()])
    if unit.denominator * scale > EXACT_UP_TO:
        return None
    net = unit / scale
    whole_book = book._replace(
        rate=float(rate / scale / unit),
        bias_input=book.bias_input * scale,
        threshold=float(threshold / net),
        band=float(band / net),
    )
    units = Units(_ratio(unit), _ratio(net), float(scale))
    return whole_book, units, {value: float(weight / unit) for value, weight in weights.items()}


def _largest_number(
    rule: Rule, book: Conventions, start: list[float], radius: float, length: int
) -> float:
    """A bound on every sum in the longest run allowed.

    As in the convergence proof, a mistake adds a bounded amount to ‖w‖², so the weights of a
    mistake-driven rule grow no faster than the square root of the steps.
    """
    multiple = rule.update(book.rate, 1, 1 - book.low, 1)
    offset = abs(book.threshold) + book.band
    if rule.is_mistake_driven:
        batch = 1 if book.timing == PATTERN else length
        growth = batch * (multiple * radius) ** 2 + 2 * multiple * offset
        longest = hypot(*start, sqrt(MAX_STEPS * growth))
    else:
        longest = hypot(*start) + MAX_STEPS * multiple * radius
    return longest * max(radius, 1) + offset


def _common_measure(values: Iterable[Fraction]) -> Fraction:
    numerators, denominators = zip(*(value.as_integer_ratio() for value in values), strict=True)
    return Fraction(gcd(*numerators), lcm(*denominators))


def _ratio(unit: Fraction) -> Ratio:
    return float(unit.numerator), float(unit.denominator)


def _value[Counted: (float, Floats)](
    counted: Counted, numerator: float, denominator: float
) -> Counted:
    """One correctly rounded division gives the float that prints as the decimal; + 0 mends -0."""
    if numerator != 1:
        counted = counted * numerator
    return counted / denominator + 0.0 if denominator != 1 else counted + 0.0
