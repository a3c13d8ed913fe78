"""One learner's formulas and column headings, in one book's notation."""

from functools import cached_property, lru_cache
from operator import attrgetter
from string import Template
from typing import NamedTuple

from ..learning.engine.neuron import Neuron
from ..learning.learner import Learner
from ..learning.rules import RULES
from .formulas import plain
from .notations import PLAIN, Notation, Quantity

LONGEST_SUM = 3  # inputs; more are written with Σ
# The settings that a formula can show.
WRITTEN = ("rule", "coding", "bias_input", "factor", "normalise", "timing", "threshold", "epsilon")
_written = attrgetter(*WRITTEN)


class Macros(Template):
    r"""LaTeX in which `\rate`, `\error` and the like stand for a book's symbols."""

    delimiter, idpattern = "\\", "[a-z]+"


class Column(NamedTuple):
    """A column of a table of steps."""

    meaning: str
    symbol: str


class Symbols:
    """Symbols and formulas are LaTeX, and depend on no step."""

    def __init__(self, notation: Notation, learner: Learner, width: int) -> None:
        self.notation, self._learner, self._width = notation, learner, width
        self._rule = rule = RULES[learner.rule]
        self.x, self.bias, self.rate = notation.input, notation.bias, notation.rate
        self.target = notation.target
        self.net = (rule.is_linear and notation.linear_output) or notation.net
        self.output = self.net if rule.is_linear else notation.output
        self.error = notation.error or f"{self.target} - {self.output}"
        self.shows_error = rule.uses_error or notation.is_spelt_out

    @staticmethod
    def of(neuron: Neuron, notation: Notation = PLAIN) -> Symbols:
        """Shared by all neurons whose formulas are alike."""
        return _shared(notation, _written(neuron.settings), neuron.width)

    def input(self, number: int) -> str:
        """Counted from 1."""
        return f"{self.x}_{{{number}}}"

    def weight(self, number: int) -> str:
        """Weight 0 is the bias."""
        return f"w_{{{number}}}" if number else self.bias

    def weights(self, count: int) -> list[str]:
        """The bias and the first `count` weights, in the book's order."""
        return self.notation.listed([self.weight(number) for number in range(count + 1)])

    @cached_property
    def working(self) -> list[Column]:
        """The columns between the inputs and the weights."""
        absent: dict[Quantity, bool] = {
            "output": self._rule.is_linear,
            "error": not self.shows_error,
        }
        shown = [name for name in self.notation.columns if not absent.get(name)]
        return [Column(name, getattr(self, name)) for name in shown]

    @cached_property
    def asked(self) -> list[Column]:
        """The working that a student is asked for."""
        book = self.notation
        if book.is_spelt_out:
            return [Column(name, getattr(book, name)) for name in book.columns if name != "target"]
        return [each for each in self.working if each.meaning != "target"]

    def called(self, quantity: str) -> str:
        """The net, the output or the error, as plain text for a sentence."""
        return quantity if self.notation.is_spelt_out else plain(getattr(self, quantity))

    def expand(self, formula: str, **instead: str) -> str:
        """A formula with the book's symbols in place of its macros."""
        return Macros(formula).safe_substitute(self._macros | instead)

    @cached_property
    def net_formula(self) -> str:
        """The weighted sum."""
        products = [f"{self.weight(i)} {self.input(i)}" for i in range(1, self._width + 1)]
        terms = [f"+ {each}" for each in products]
        if self._width > LONGEST_SUM:
            terms = [rf"+ \Sigma w_i {self.x}_i"]
        if sign := {1: "+", 0: "", -1: "-"}[self._learner.bias_input]:
            terms.insert(len(terms) if self.notation.adds_bias_last else 0, f"{sign} {self.bias}")
        if self._learner.threshold:
            terms.append(r"- \theta")
        return f"{self._macros['net']} = {' '.join(terms).removeprefix('+ ')}"

    @cached_property
    def output_formula(self) -> str:
        """The output, from the net."""
        return self.expand(rf"\output = {self._rule.output_formula}")

    @cached_property
    def error_formula(self) -> str:
        """The error, under its name if it has one."""
        return self.expand(("\\error = " if self.notation.error else "") + r"\target - \output")

    @cached_property
    def response(self) -> str:
        """From the pattern to what decides the update, in one line."""
        net = self._macros["net"] if self._learner.threshold else self.expand(r"\w \cdot \x")
        output = self.expand(self._rule.output_formula, net=net)
        if self.shows_error and self.notation.error:
            return self.expand(r"\error = \target - \output", output=output)
        if self._rule.is_linear and self._learner.threshold:
            return self.net_formula
        return f"{self._macros['output']} = {output}"

    @cached_property
    def update_term(self) -> str:
        """What the rule adds to the weights."""
        learner = self._learner
        power = r"(\varepsilon + \|\x\|^2)" if learner.epsilon else r"\|\x\|^2"
        divisor = {"none": "", "norm": r" / \|\x\|", "power": f" / {power}"}[learner.normalise]
        factor = r"2\," if learner.factor == 2 else ""
        return self.expand(factor + self._rule.update_formula + divisor)

    @cached_property
    def update_formula(self) -> str:
        """The update, applied at once or held until the epoch ends."""
        at_once = self._learner.timing == "pattern"
        return (f"{self.notation.becomes} + " if at_once else r"\Delta = ") + self.update_term

    @cached_property
    def epoch_formula(self) -> str:
        """How the held updates are applied."""
        mean = " / N" if self._learner.timing == "epoch_mean" else ""
        return rf"{self.notation.becomes} + \Sigma \Delta{mean}"

    @cached_property
    def _macros(self) -> dict[str, str]:
        book = self.notation
        timed = {"x": self.x, "w": "w", "error": self.error}
        timed |= {"target": self.target, "net": self.net, "output": self.output}
        macros = {name: symbol + book.time for name, symbol in timed.items()}
        if not book.error:
            macros["error"] = f"({macros['target']} - {macros['output']})"
        step = (self._learner.coding == "-1/+1" and book.signed_step) or book.step
        return macros | {"rate": self.rate, "step": step}


@lru_cache(maxsize=512)
def _shared(notation: Notation, written: tuple[object, ...], width: int) -> Symbols:
    return Symbols(
        notation, Learner.model_validate(dict(zip(WRITTEN, written, strict=True))), width
    )
