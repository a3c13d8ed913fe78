"""One step's arithmetic, set out as on paper: the formula, the numbers in it, the result."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..learning.engine.neuron import Neuron
from ..learning.outcomes import TraceRow
from .formulas import plain
from .notations import PLAIN, Notation
from .numbers import in_full, is_rounded, rounded
from .symbols import Symbols

MOST_SHOWN = 5  # inputs; the rest become an ellipsis
LONGEST_EXACT = 12  # characters

Show = Callable[[float], str]


class Line(NamedTuple):
    """The `formula` is LaTeX. `terms` hold it with its numbers in, in pieces that may wrap."""

    formula: str
    terms: Sequence[str] = ()
    result: str = ""
    is_rounded: bool = False
    remark: str = ""

    def text(self) -> str:
        """For a terminal or a message."""
        terms = f" = {' '.join(self.terms)}" if self.terms else ""
        result = f" {'≈' if self.is_rounded else '='} {self.result}" if self.result else ""
        return plain(self.formula) + terms + result + (f", {self.remark}" if self.remark else "")


@lru_cache(maxsize=4096)
def unless_long(value: float) -> str:
    """A number with all its digits, unless they run on as those of ⅓ do."""
    text = in_full(value)
    return text if len(text) <= LONGEST_EXACT else rounded(value)


def number_style(neuron: Neuron) -> Show:
    """Rules with a step show every digit, so that a float's stray ones can be seen."""
    if not neuron.rule.has_step:
        return rounded
    return unless_long if neuron.is_exact else in_full


def vector(values: Sequence[float], show: Show, notation: Notation = PLAIN) -> str:
    """(1, −2, 3). The values come bias first, and are written in the book's order."""
    shown = [show(value) for value in values[: MOST_SHOWN + 1]]
    return f"({', '.join(notation.listed(shown + ['…'] * (len(values) > len(shown))))})"


def formulas(neuron: Neuron, notation: Notation = PLAIN) -> list[Line]:
    """The lines before any pattern has been shown."""
    symbols = Symbols.of(neuron, notation)
    output = [] if neuron.rule.is_linear else [symbols.output_formula]
    error = [symbols.error_formula] if symbols.shows_error and notation.error else []
    return [Line(each) for each in (symbols.net_formula, *output, *error, symbols.update_formula)]


class Working:
    """The lines for the step in `row`, taken from the weights `before` it."""

    def __init__(
        self,
        neuron: Neuron,
        row: TraceRow,
        before: list[float],
        notation: Notation = PLAIN,
        *,
        is_frozen: bool = False,
    ) -> None:
        self.is_frozen = is_frozen
        self.neuron, self.settings, self.row, self.before = neuron, neuron.settings, row, before
        self.notation, self.symbols = notation, Symbols.of(neuron, notation)
        self.show = number_style(neuron)
        self.x: list[float] = neuron.x[row.pattern].tolist()

    def lines(self) -> list[Line]:
        """Net, output, error and update."""
        lines, output = [self._net()], self.row.output
        if self.neuron.rule.has_step:
            lines.append(
                Line(self.symbols.expand(r"\output"), (), self.show(output), remark=self._why())
            )
        elif not self.neuron.rule.is_linear:
            lines.append(self._line(self.symbols.output_formula, [], output))
        return [*lines, self._error(), *self._updates()]

    def _net(self) -> Line:
        bias, *weights = self.before
        pairs = zip(weights[:MOST_SHOWN], self.x, strict=False)
        terms = [f"+ {_signed(self.show(w))}×{_signed(unless_long(x))}" for w, x in pairs]
        if len(weights) > MOST_SHOWN:
            terms.append("+ …")
        if self.settings.bias_input:
            sign, shown = "+" if self.settings.bias_input == 1 else "−", self.show(bias)
            if self.notation.adds_bias_last:
                terms.append(f"{sign} {_signed(shown)}")
            else:
                terms.insert(0, shown if sign == "+" else f"−{_signed(shown)}")
        if self.settings.threshold:
            terms.append(f"− {_signed(in_full(self.settings.threshold))}")
        terms[0] = terms[0].removeprefix("+ ")
        return self._line(self.symbols.net_formula, terms, self.row.net)

    def _error(self) -> Line:
        row, symbols = self.row, self.symbols
        if symbols.shows_error:
            terms = [f"{self.show(row.target)} − {_signed(self.show(row.output))}"]
            return self._line(symbols.error_formula, terms, row.error)
        if row.error:
            return Line(symbols.expand(r"\output \ne \target"), remark="a mistake")
        return Line(symbols.expand(r"\output = \target"), remark="correct")

    def _why(self) -> str:
        band, output, net = self.settings.band, self.row.output, plain(self.symbols.net)
        net = "the net" if "_" in net else net  # a remark cannot lower an index
        if self.settings.tie == "mistake" and output == 0:
            return f"undecided, as |{net}| ≤ {in_full(band)}" if band else "a tie is a mistake"
        if self.row.net == 0:
            return f"a tie goes {self.settings.tie}"
        return f"as {net} > {in_full(band)}" if output == 1 else f"as {net} < {in_full(-band)}"

    def _updates(self) -> list[Line]:
        row, formula = self.row, self.symbols.update_formula
        before = vector(self.before, self.show, self.notation)
        unchanged = Line("w", result=before, remark="no change")
        if self.is_frozen:
            return [unchanged._replace(remark="frozen, as it has diverged")]
        if self.settings.timing == "pattern":
            terms = [before, f"+ {self._product()}"]
            return [self._line(formula, terms, *row.weights) if row.updated else unchanged]
        held = Line(formula, [self._product() if row.updated else "0"])
        if row.step % self.neuron.schedule.length:
            return [held, unchanged._replace(remark="until the epoch ends")]
        change = [new - old for new, old in zip(row.weights, self.before, strict=True)]
        terms = [before, f"+ {vector(change, rounded, self.notation)}"]
        return [held, self._line(self.symbols.epoch_formula, terms, *row.weights)]

    def _product(self) -> str:
        settings, row = self.settings, self.row
        signal = row.error if self.neuron.rule.uses_error else row.target
        inputs = vector([settings.bias_input, *self.x], unless_long, self.notation)
        product = f"{in_full(settings.rate)}×{_signed(self.show(signal))}×{inputs}"
        if settings.normalise != "none":
            product += f" / {rounded(self.neuron.divisors[row.pattern])}"
        return f"2×{product}" if settings.factor == 2 else product

    def _line(self, formula: str, terms: list[str], *result: float) -> Line:
        text = (
            self.show(result[0]) if len(result) == 1 else vector(result, self.show, self.notation)
        )
        inexact = any(is_rounded(each) and self.show(each) != in_full(each) for each in result)
        return Line(formula, terms, text, inexact)


def _signed(text: str) -> str:
    return f"({text})" if text.startswith("−") else text
