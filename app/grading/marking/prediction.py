"""Marks one step of a run, typed before it is shown."""

from math import ceil
from typing import NamedTuple

from ...learning.engine.run import Run
from ...wording import typed
from ...wording.arithmetic import number_style
from ...wording.notations import PLAIN, Notation
from ...wording.symbols import Symbols
from ..answers.hand_in import WrittenRow
from ..contract import Diagnosis, FieldName
from . import feedback
from .diagnosis import diagnoses
from .follow_through import Mark, wrong_field
from .method import Method, Step, Weighting
from .mistakes import bent
from .tolerance import DECIMALS, Margins

SHARE_OF_UPDATE = 0.1  # the most that a weight may be off by, where the digits shown allow


class StepMark(NamedTuple):
    """`field` is the first wrong cell, if there is one."""

    field: FieldName | None
    text: str
    diagnoses: list[Diagnosis]


class Prediction:
    """The step that a run takes next. Working from the digits on show is right too."""

    def __init__(self, run: Run, step: int, notation: Notation = PLAIN) -> None:
        neuron, state, taken = run.neuron, run.state(step - 1), run.trace(step, 1)[0]
        self.step, self.pattern = step, taken.pattern
        self._method, self._show = Method.of(neuron), number_style(neuron)
        self._symbols = Symbols.of(neuron, notation)
        w, held = (neuron.units.weights(each).tolist() for each in (state.w, state.held))
        self.before = at = Weighting(w, held)
        self._as_shown = Weighting(*map(self._as_read, at))
        self._taken = Step(taken.net, taken.output, taken.error, taken.weights, at, at)
        self._worked = self._method.step(self._as_shown, step, self.pattern)
        self.margins = self._margins()

    def outcome(self, row: WrittenRow) -> StepMark:
        """Whether a row gives the step, and if not, why."""
        field = wrong_field(row, self._taken, self.margins)
        if not field or not wrong_field(row, self._worked, self.margins):
            return StepMark(None, "", [])
        names = self._explaining(row)
        if not names and self.margins.strays(row.weights, self._taken.weights):
            names = self._explaining(row._replace(output=None))
        mark = Mark(self.step, "wrong", self._taken, self.margins, row, is_past_end=False)
        return StepMark(
            field, feedback.wrong_cell(mark, self._symbols, reveal=True), diagnoses(names)
        )

    def _explaining(self, row: WrittenRow) -> set[str]:
        at = self._as_shown, self.step, self.pattern
        shows_working = row != WrittenRow(row.weights)
        return {
            name
            for name, way in bent(self._method, in_working=shows_working)
            if name != "batch_update"  # one step cannot show it
            and not wrong_field(row, way.step(*at), self.margins)
        }

    def _as_read(self, values: list[float]) -> list[float]:
        return [typed.readings(self._show(value))["point"] for value in values]

    def _margins(self) -> Margins:
        """A unit in the last place shown; for the weights, what that does to the update too."""
        method, taken = self._method, self._taken
        unit, longest = 10.0**-DECIMALS, max(map(abs, method.inputs(self.pattern)))
        gain = method.gain(self.pattern)
        if method.rule.has_step:  # the same whether or not there is an update, so it gives no hint
            fine = _round_up(min(unit, SHARE_OF_UPDATE * gain * min(longest, 1)) or unit)
            return Margins(fine, fine, fine, fine)
        working = _round_up(max(unit, self._lost(taken.net, taken.error)))
        change = _widest_gap(taken.weights, self.before.w)
        carried = min(unit + gain * longest * working, SHARE_OF_UPDATE * change or unit)
        return Margins(
            working, working, working, _round_up(max(carried, self._lost(*taken.weights)))
        )

    def _lost(self, *values: float) -> float:
        """The most that showing these numbers takes from one."""
        return _widest_gap(self._as_read([*values]), [*values])


def _widest_gap(some: list[float], others: list[float]) -> float:
    return max(abs(one - other) for one, other in zip(some, others, strict=True))


def _round_up(margin: float) -> float:
    """To one digit, so that it can be stated."""
    digits, exponent = f"{margin:.6e}".split("e")
    return float(f"{ceil(float(digits))}e{exponent}")
