"""A run at one step, and how much of that step is on show.

The playground, the lessons and the lectures all unfold a step through this.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..learning.engine.run import Run
from ..learning.outcomes import TraceRow
from ..wording import arithmetic
from ..wording.notations import PLAIN, Notation
from ..wording.numbers import in_full
from ..wording.symbols import Symbols


class Phase(IntEnum):
    """How much of a step has been shown."""

    PATTERN = 0
    NET = 1
    ERROR = 2
    UPDATE = 3


@dataclass(frozen=True)
class Moment:
    """At step 0 there is no row, and the weights before are the start."""

    run: Run
    step: int
    phase: int = Phase.UPDATE

    @property
    def is_unfolding(self) -> bool:
        """Whether the step's update is still to come."""
        return self.step > 0 and self.phase < Phase.UPDATE

    @property
    def reached(self) -> int:
        """The last step that has been shown whole."""
        return self.step - self.is_unfolding

    @cached_property
    def row(self) -> TraceRow | None:
        """What the step worked out."""
        return self.run.trace(self.step, 1)[0] if self.step else None

    @cached_property
    def before(self) -> list[float]:
        """The weights that went into the step."""
        return self.run.weights(max(self.step - 1, 0))

    @property
    def weights(self) -> list[float]:
        """The weights on show."""
        return self.run.weights(self.reached)

    @property
    def line(self) -> list[float]:
        """The boundary of the weights on show."""
        return self.run.neuron.boundary(self.weights)

    @property
    def previous_line(self) -> list[float] | None:
        """Where the boundary was, if this step has moved it."""
        return None if self.before == self.weights else self.run.neuron.boundary(self.before)

    @property
    def mistakes(self) -> NDArray[np.bool_]:
        """Which patterns are crossed: none before the last phase, as that would give it away."""
        _, wrong = self.run.neuron.respond(self.run.counted(self.step))
        return wrong & (not self.is_unfolding)

    @property
    def prompt(self) -> str:
        """What to ask the room before the next phase, if there is one."""
        is_linear = self.run.neuron.rule.is_linear
        of_error = "How far is the net from its target?" if is_linear else "Is the neuron right?"
        prompts = "What is the net?", of_error, "What are the new weights?"
        return prompts[self.phase] if self.is_unfolding else ""

    def given(self, notation: Notation = PLAIN) -> list[str]:
        """What the step starts from, each as `$symbol$ = value`."""
        neuron, row = self.run.neuron, self.row
        symbols, show = Symbols.of(neuron, notation), arithmetic.number_style(neuron)
        values = {"w": arithmetic.vector(self.before, show, notation)}
        if row:
            x = neuron.augmented()[row.pattern].tolist()
            values[symbols.x] = arithmetic.vector(x, arithmetic.unless_long, notation)
            values[symbols.target] = show(row.target)
        values[symbols.rate] = in_full(neuron.settings.rate)
        return [f"${symbol}$ = {value}" for symbol, value in values.items()]

    def working(self, notation: Notation = PLAIN) -> list[arithmetic.Line]:
        """The step's arithmetic. Lines that its phase has not reached are bare formulas."""
        neuron, row = self.run.neuron, self.row
        if row is None or self.phase == Phase.PATTERN:
            return arithmetic.formulas(neuron, notation)
        is_frozen = 0 < self.run.diverged_at(self.step) < self.step
        lines = arithmetic.Working(neuron, row, self.before, notation, is_frozen=is_frozen).lines()
        if self.phase == Phase.UPDATE:
            return lines
        bare = arithmetic.formulas(neuron, notation)
        if self.phase == Phase.NET:
            return [lines[0], *bare[1:]]
        return [*lines[: 2 if neuron.rule.is_linear else 3], bare[-1]]
