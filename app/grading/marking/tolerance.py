"""How far a written number may be from the right one."""

from math import ceil, inf, log10
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from ...learning.conventions import PATTERN
from ...learning.fields import WHOLE, Model, NonNegative, Whole
from .method import Method

DECIMALS = 4
SHOWN_PARTS = 8  # the last decimal is at most one in this many of an update
FLOAT_NOISE = 1e-12  # always allowed, so that 0.30000000000000004 passes for 0.3


class Margins(NamedTuple):
    """The allowance for each cell of one row."""

    net: float
    output: float
    error: float
    weights: float
    relative: float = 0.0

    def allow(self, margin: float, written: float, right: float) -> bool:
        """Whether a cell is near enough, given one of these margins."""
        margin += (self.relative + FLOAT_NOISE) * abs(right)
        return abs(written - right) <= margin + FLOAT_NOISE < inf

    def strays(self, written: list[float], right: list[float]) -> list[int]:
        """Which weights are too far off."""
        if written == right:
            return []
        allow, margin = self.allow, self.weights
        return [at for at, each in enumerate(written) if not allow(margin, each, right[at])]


class Tolerance(Model):
    """Give `decimals`, or `absolute` and `relative`. By default, four decimals or more."""

    decimals: Annotated[Whole, Field(ge=0, le=15), WHOLE] | None = Field(
        default=None, description="Allows that rounding, carried through one step."
    )
    absolute: NonNegative | None = None
    relative: NonNegative | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.decimals is not None and self.is_fixed:
            raise ValueError("give decimals, or absolute and relative, not both")
        return self

    @property
    def is_fixed(self) -> bool:
        """Whether every cell has the same allowance."""
        return self.absolute is not None or self.relative is not None

    def margins(self, method: Method, pattern: int) -> Margins:
        """What rounding the weights before a step, and each cell of it, can come to."""
        if self.is_fixed:
            absolute = self.absolute or 0.0
            return Margins(absolute, absolute, absolute, absolute, self.relative or 0.0)
        half = 0.5 * 10.0 ** -(decimals_for(method) if self.decimals is None else self.decimals)
        sizes, book = list(map(abs, method.inputs(pattern))), method.book
        net = half * (sum(sizes) + 1)
        if method.rule.has_step:
            return Margins(net, min(half, 0.25), min(half, 0.25), 2 * half)
        gain = method.gain(pattern)
        # Rate times error may be rounded too; but by default, not where that would erase it.
        is_erased = self.decimals is None and 2 * SHOWN_PARTS * half > gain * method.reach
        product = 0 if is_erased else half
        if book.timing == PATTERN:
            return Margins(net, net, net, 2 * half + (gain * net + product) * max(sizes))
        # The whole epoch's roundings arrive together, so allow for the longest pattern in each.
        widest = half * (method.radius * len(sizes) ** 0.5 + 1)
        each = half + (gain * widest + product) * method.radius
        return Margins(net, net, net, half + method.length * each)


def decimals_for(method: Method) -> int:
    """Four, or as many as it takes for an early update to show."""
    update = method.gain(0) * method.reach * method.radius
    return min(max(DECIMALS, ceil(log10(SHOWN_PARTS) - log10(update or 1))), 12)
