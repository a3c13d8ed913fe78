"""The tab "Neuron and rule": one neuron as a diagram, beside its algorithm."""

from functools import lru_cache
from typing import NamedTuple

from ...figures.moment import Moment
from ...learning.conventions import Conventions
from ...learning.rules import Rule
from ...wording import arithmetic
from ...wording.notations import Notation
from ...wording.numbers import in_full
from ...wording.pseudocode import Stage, pseudocode


class Synapse(NamedTuple):
    """One input. Number 0 is the bias."""

    number: int
    value: str
    weight: str
    strength: float  # the weight's size, from 0 to 1
    is_negative: bool


class NeuronDiagram:
    """It shows the weights that gave this step's net."""

    def __init__(self, now: Moment, notation: Notation) -> None:
        self._now, self._neuron, self._notation = now, now.run.neuron, notation
        self.pseudocode = pseudocode(self._neuron, notation)

    @property
    def synapses(self) -> list[Synapse]:
        """The bias and the first few inputs, in the book's order."""
        neuron, row = self._neuron, self._now.row
        weights = self._now.before[: arithmetic.MOST_SHOWN + 1]
        largest, show = max(map(abs, self._now.before)) or 1, arithmetic.number_style(neuron)
        inputs = neuron.x[row.pattern, : arithmetic.MOST_SHOWN].tolist() if row else []
        values = {0: in_full(neuron.settings.bias_input)}
        values |= enumerate(map(arithmetic.unless_long, inputs), 1)
        synapses = [
            Synapse(number, values.get(number, ""), show(w), abs(w) / largest, w < 0)
            for number, w in enumerate(weights)
        ]
        listed = self._notation.listed(synapses)
        return [each for each in listed if each.number or neuron.settings.bias_input]

    @property
    def output_curve(self) -> str:
        """The output against net, as the points of a line in a square from −1 to 1, y down."""
        return _output_curve(self._neuron.rule, self._neuron.book._replace(rate=0))

    @property
    def stage(self) -> Stage:
        """The line of the pseudocode at which this step ended."""
        row, step, neuron = self._now.row, self._now.step, self._neuron
        if row is None:
            return "start"
        verdict = self._now.run.verdict(step)
        if verdict and verdict.step == step:
            return "stop" if verdict.kind in ("converged", "settled") else "loop"
        if neuron.settings.timing != "pattern" and step % neuron.schedule.length == 0:
            return "apply"
        return "update" if row.updated else "keep"


@lru_cache(maxsize=256)
def _output_curve(rule: Rule, book: Conventions) -> str:
    nets = [k / 10 for k in range(-10, 11)]
    outputs = [rule.output(5 * net, book) for net in nets]
    low, span = outputs[0], (outputs[-1] - outputs[0]) or 1
    pairs = zip(nets, outputs, strict=True)
    return " ".join(f"{net},{1 - 2 * (y - low) / span:.2g}" for net, y in pairs)
