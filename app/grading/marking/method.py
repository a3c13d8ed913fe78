"""One step of learning from any weights, by the rule or with a mistake in it.

The arithmetic is the learning core's. A mistake changes what goes into it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import add, sub
from typing import Any, NamedTuple

from ...learning import rules
from ...learning.conventions import PATTERN, Conventions
from ...learning.engine import loop
from ...learning.engine.neuron import Neuron
from ...learning.engine.sums import net_input
from ...learning.engine.views import Rows
from .summations import Summation, Terms, every_sum

NOISE = 1e-11  # how near to a tie, as a share of the terms, only rounding can bring a net
MOST_NOISE = 1e-6


class Weighting(NamedTuple):
    """The weights, and the updates that wait for the epoch's end. Never changed in place."""

    w: list[float]
    held: list[float]

    @classmethod
    def at(cls, w: list[float]) -> Weighting:
        """With nothing waiting."""
        return cls(w, [0.0] * len(w))


@dataclass(slots=True)
class Step:
    """A row of the table, with the positions on either side of it."""

    net: float
    output: float
    error: float
    weights: list[float]
    before: Weighting
    after: Weighting


class Method(NamedTuple):
    """A way to work a problem, in users' units. The defaults below make no mistake.

    It holds plain numbers, which one at a time are several times as quick as NumPy's.
    """

    rule: rules.Rule
    book: Conventions
    x: Any  # a row of plain numbers for each pattern
    targets: list[float]
    divisors: list[float]
    radius: float  # the longest ‖x‖
    length: int  # of an epoch
    is_exact: bool
    reach: float  # the largest target, and so the size of an early error
    summation: Summation | None = None  # decides ties, in place of the problem's arithmetic
    cut: float = 0.0  # the net at which the output steps
    error_sign: int = 1
    bias_updates: int = 1
    nudge: float = 0.0  # the multiple of x, signed by class, that a correct pattern adds
    shows_sums: bool = False  # the table adds in the updates that are still waiting

    @classmethod
    def of(cls, neuron: Neuron) -> Method:
        """The right method."""
        targets = neuron.targets.tolist()
        patterns = Rows(neuron.x), targets, neuron.divisors.tolist(), neuron.radius
        reach = max(map(abs, targets), default=0) or 1.0
        length = neuron.schedule.length
        return cls(neuron.rule, neuron.book, *patterns, length, neuron.is_exact, reach)

    def ruled(self, **parts: Any) -> Method:
        """The same method with parts of its rule replaced."""
        return self._replace(rule=self.rule._replace(**parts))

    def under(self, **conventions: Any) -> Method:
        """The same method with some of its conventions replaced."""
        return self._replace(book=self.book._replace(**conventions))

    def inputs(self, pattern: int) -> list[float]:
        """A pattern, with the bias input first."""
        return [self.book.bias_input, *self.x[pattern]]

    def gain(self, pattern: int) -> float:
        """The multiple of a pattern that an error of 1 adds."""
        return abs(self.book.factor * self.book.rate / self.divisors[pattern])

    def net(self, w: Any, pattern: int) -> float:
        """As the problem's arithmetic gives it."""
        net = net_input(self.rule, self.book, w, self.x[pattern])
        if (tie := self._tie_at(net, w, pattern)) is None:
            return net
        if self.summation:
            return self.summation(self._terms(w, pattern)) - self.book.threshold
        return tie if self.is_exact else net

    def step(self, before: Weighting, step: int, pattern: int) -> Step:
        """The whole step."""
        return self.respond(before, step, pattern, self.net(before.w, pattern))

    def walk(self, position: Weighting, patterns: list[int]) -> Iterator[Step]:
        """A step for each pattern, from step 1 on. Each is taken only when it is asked for."""
        for step, pattern in enumerate(patterns, 1):
            taken = self.step(position, step, pattern)
            position = taken.after
            yield taken

    def steps(self, before: Weighting, step: int, pattern: int) -> list[Step]:
        """The step; and after it, the same with a tie broken as rounding might break it."""
        first = self.step(before, step, pattern)
        tie = self._tie_at(first.net, before.w, pattern)
        if tie is None:
            return [first]
        by_output = {first.output: first}
        sums = {each - self.book.threshold for each in every_sum(self._terms(before.w, pattern))}
        for net in sorted({tie, *sums} - {first.net}, key=abs):
            other = self.respond(before, step, pattern, net)
            by_output.setdefault(other.output, other)
        return list(by_output.values())

    def respond(self, before: Weighting, step: int, pattern: int, net: float) -> Step:
        """Finish a step from its net."""
        output = self.rule.output(net - self.cut, self.book)
        error = self.error_sign * (self.targets[pattern] - output)
        return self.learn(before, step, pattern, (net, output, error))

    def learn(
        self, before: Weighting, step: int, pattern: int, cells: tuple[float, float, float]
    ) -> Step:
        """Finish a step from its net, output and error."""
        rule, book, target = self.rule, self.book, self.targets[pattern]
        net, output, error = cells
        if rule.is_mistake_driven and book.timing == PATTERN and not (error or self.nudge):
            return Step(net, output, error, before.w, before, before)  # as most steps do
        if self.nudge and not error:
            rule = rule._replace(update=rules.hebbian)
            target = self.nudge if target == 1 else -self.nudge
        if self.bias_updates != 1:
            book = book._replace(bias_input=book.bias_input * self.bias_updates)
        w: Any = before.w.copy()  # the loop's functions ask for arrays, and only index them
        held: Any = before.held if book.timing == PATTERN else before.held.copy()
        loop.learn(rule, book, w, held, self.x[pattern], self.divisors[pattern], target, error)
        loop.end_step(book, w, held, (step - 1) % self.length, self.length)
        is_still = w == before.w and held == before.held
        after = before if is_still else Weighting(w, held)  # a long table keeps every position
        shown = list(map(add, w, held, strict=True)) if self.shows_sums else after.w
        return Step(net, output, error, shown, before, after)

    def showing(self, weights: list[float], after: Weighting) -> Weighting:
        """The position of someone who has written down these weights."""
        if self.shows_sums and any(after.held):
            return Weighting(after.w, list(map(sub, weights, after.w, strict=True)))
        return Weighting(weights, after.held)

    def _tie_at(self, net: float, w: list[float], pattern: int) -> float | None:
        """The net at which the output steps, if only float noise keeps `net` from it."""
        book, cut = self.book, self.cut
        edge = cut + (book.band if net > cut else -book.band) + 0.0
        if not abs(net - edge) < MOST_NOISE or self.rule.output is not rules.step:
            return None
        if net == edge:
            return edge
        size = sum((abs(weight) + abs(book.rate)) * abs(x) for weight, x in self._terms(w, pattern))
        return edge if abs(net - edge) <= NOISE * size else None

    def _terms(self, w: list[float], pattern: int) -> Terms:
        return tuple(zip(w, self.inputs(pattern), strict=True))
