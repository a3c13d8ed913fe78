"""One learner set up on its data: the bridge from settings to the loop."""

from collections.abc import Sequence
from functools import cached_property
from math import inf, sqrt

import numpy as np
from numpy.typing import NDArray

from ..conventions import LOW_TARGET, TIES, TIMINGS, Conventions
from ..data.dataset import Dataset, Floats, squared_lengths
from ..data.decimals import whole_inputs
from ..data.features import FACTORS, with_features
from ..data.schedule import Schedule
from ..learner import (
    CLASS_GOAL,
    Learner,
    Settings,
    check_settings,
    default_goal,
    given_weights,
    resolve_coding,
    starting_weights,
)
from ..rules import RULES
from . import loop, measures
from .compiler import fastest, work_of
from .exact import LoopInput, in_whole_numbers
from .gauge import Gauge, Score
from .loop import State, Stretch
from .measures import Patterns
from .rates import input_powers, stable_rate, update_divisors

DIVERGENCE = 1e12  # times the larger of 1 and the starting mse


class Neuron:
    """Steps from any state to a later one, and measures weights. No state is changed."""

    def __init__(
        self,
        data: Dataset,
        learner: Learner,
        schedule: Schedule,
        start: Sequence[float] | None = None,
    ) -> None:
        check_settings(learner)
        self.data, self.schedule, self._learner = data, schedule, learner
        self.rule, self.keep = RULES[learner.rule], learner.keep
        self.coding = resolve_coding(learner, data)
        self.targets = data.targets(learner.output, self.coding)
        self.x = with_features(data.x, learner.features)
        self.width: int = self.x.shape[1]
        squares = data.squares if self.x is data.x else squared_lengths(self.x)
        self.powers = input_powers(self.x, squares, learner.bias_input)
        self.divisors = update_divisors(learner, self.powers)
        self.start = starting_weights(learner, self.width, schedule.seed)
        if start is not None:
            self.start = given_weights("start", start, self.width)
        self.radius = sqrt(self.powers.max(initial=0))
        self.rate = learner.rate or (self.stable_rate() if self.rule.slope else 1.0)
        self.book = self._conventions()

        plain, whole = LoopInput(self.book, self.x, self.start), None
        if learner.arithmetic == "exact" and self.rule.has_step:
            scaled = data.whole_x if self.x is data.x else whole_inputs(self.x)
            whole = in_whole_numbers(self.rule, plain, scaled, self.radius, max(schedule.length, 1))
        self.is_exact = whole is not None
        self._counted_book, x, w, self.units = whole or plain
        self.patterns = Patterns(
            x, self.targets, self.powers, self.divisors, self.radius, ceiling=inf
        )
        self.gauge = self._gauge(self.patterns)
        self.initial = State(0, w, np.zeros(len(w)), np.zeros(loop.TALLY_SLOTS))
        if self.rule.is_linear:
            mse = self._starting_mse()
            self.patterns = self.patterns._replace(ceiling=DIVERGENCE * max(1.0, mse))
            self.initial.tally[loop.ROOM] = sqrt(self.patterns.ceiling) - sqrt(mse)

    @cached_property
    def settings(self) -> Settings:
        """The learner, with each default resolved."""
        resolved = {
            "rate": self.rate,
            "coding": self.coding,
            "arithmetic": "exact" if self.is_exact else "float",
            "goal": self._goal(),
        }
        return Settings.model_validate(self._learner.model_dump() | resolved)

    @property
    def midpoint(self) -> float:
        """The net at which the class changes."""
        return (self.book.low + 1) / 2 if self.rule.is_linear and self.coding else 0.0

    def output(self, net: float) -> float:
        """The output at this net."""
        return self.rule.output(net, self.book)

    def is_wrong(self, output: float, target: float) -> bool:
        """Whether an output names the wrong class. Arrays give an array."""
        return measures.is_wrong(self.rule, self.book, output, target)

    def augmented(self) -> Floats:
        """The inputs that the weights multiply: the bias input first."""
        return np.insert(self.x, 0, self._learner.bias_input, axis=1)

    def boundary(self, weights: Sequence[float]) -> list[float]:
        """[c, a, b], where c + a·x1 + b·x2 = 0: the decision line, or a regression's fit.

        With features it is a curve, and has three more terms, for x1·x2, x1² and x2².
        """
        learner = self._learner
        constant = weights[0] * learner.bias_input - learner.threshold - self.midpoint
        if not self.coding:
            return [constant, weights[1], -1]
        if learner.features == "none":
            return [constant, *weights[1:]]
        curved = dict(zip(FACTORS[learner.features], weights[3:], strict=True))
        return [constant, *weights[1:3], *(curved.get(pair, 0) for pair in FACTORS["quadratic"])]

    def stable_rate(self) -> float:
        """A rate at which no update overshoots on these data."""
        return stable_rate(self._learner, self.powers, self.schedule, self.width)

    def advance(self, state: State, count: int, *, steps: bool = False) -> Stretch:
        """Take `count` steps, recording each finished epoch, and on request each step."""
        after, w, held, tally = state
        length = self.schedule.length
        stretch = Stretch(
            State(after + count, w.copy(), held.copy(), tally.copy()),
            np.empty((count if steps else 0, loop.STEP_COLUMNS + len(w))),
            np.empty(((after % length + count) // length, loop.EPOCH_COLUMNS + len(w))),
        )
        orders = self.schedule.orders(after, count).view(np.uint64)
        present = fastest(loop.present, self.rule, work_of(count, len(w)))
        present(self._counted_book, self.patterns, orders, after, stretch)
        return stretch

    def score(self, w: Floats) -> Score:
        """How well these weights, in the loop's units, do on the training patterns."""
        return self.gauge.score(w)

    def respond(self, w: Floats) -> tuple[Floats, NDArray[np.bool_]]:
        """Each training pattern's net, and whether it is misclassified."""
        return self.gauge.nets(w), self.gauge.wrong(w)

    def gauge_on(self, data: Dataset) -> Gauge:
        """For other patterns than those that it learns from."""
        x = self.units.count_inputs(with_features(data.x, self._learner.features))
        targets = data.targets(self._learner.output, self.coding)
        return self._gauge(self.patterns._replace(x=x, targets=targets))

    def _gauge(self, patterns: Patterns) -> Gauge:
        has_classes = self.coding is not None
        return Gauge(self.rule, self._counted_book, self.units, patterns, has_classes=has_classes)

    def _starting_mse(self) -> float:
        if self.start.any():
            return self.score(self.start).mse
        errors = self.targets + self.book.threshold  # from zeros, there is no need to read x
        return float(np.square(errors).sum()) / max(self.data.size, 1)

    def _goal(self) -> float:
        if self._learner.goal is not None:
            return self._learner.goal
        if self.rule.stops_at != "goal":
            return CLASS_GOAL
        is_layer = self.data.task == "multiclass"  # whose neurons share the strictest goal
        outputs = range(self.data.outputs) if is_layer else [self._learner.output]
        targets = (self.data.targets(output, self.coding) for output in outputs)
        return min(default_goal(each, has_classes=self.coding is not None) for each in targets)

    def _conventions(self) -> Conventions:
        learner = self._learner
        return Conventions(
            tie=TIES[learner.tie],
            timing=TIMINGS[learner.timing],
            rate=self.rate,
            factor=float(learner.factor),
            bias_input=float(learner.bias_input),
            threshold=learner.threshold,
            band=learner.band,
            low=float(LOW_TARGET[self.coding or "0/1"]),
        )
