"""A problem in words, with every convention spelt out."""

import re

from ...learning.rules import sigmoid
from ...wording import arithmetic
from ...wording.formulas import plain_sentence
from ...wording.numbers import counted, in_full, listed, pattern_label
from ...wording.rule_words import RULE_WORDS
from ..marking.feedback import to_decimals
from ..marking.tolerance import decimals_for
from ..problem import Problem

SPACE_AT_A_NUMBER = re.compile(r" (?=[=<>≤] −?\d)|(?:(?<= [=<>≤])|(?<=\d,)) (?=−?\d)")
AFTER_A_FORMULA = re.compile(r"\$ ([=<>] −?\d+(?:\.\d+)?)\b")


class ProblemStatement:
    """The parts of a question, for plain text, a page or paper. They hold `$LaTeX$`."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._neuron = problem, problem.neuron
        self._settings = problem.neuron.settings
        self._book, self._symbols = problem.notation, problem.symbols
        self._inputs = [self._symbols.input(index) for index in range(1, problem.width)]

    @property
    def task(self) -> str:
        """What to do."""
        if self._problem.is_search:
            return "Find weights that classify all of these patterns, or say that there are none."
        return f"Trace {RULE_WORDS[self._settings.rule].phrase} by hand on these patterns."

    @property
    def patterns(self) -> list[list[str]]:
        """The data, under a header."""
        pairs = zip(self._neuron.x.tolist(), self._neuron.targets.tolist(), strict=True)
        rows = [
            [pattern_label(index), *map(in_full, [*x, t])] for index, (x, t) in enumerate(pairs)
        ]
        inputs = [f"${each}$" for each in self._inputs]
        return [["pattern", *inputs, f"target ${self._symbols.target}$"], *rows]

    @property
    def rules(self) -> list[str]:
        """The conventions, in the order in which they are needed."""
        if self._problem.is_search:
            return [self._weights(), self._net(), self._output()]
        return [*self._learning(), f"{self._order()} {self._end()}"]

    @property
    def hand_in(self) -> str:
        """The form of the answer."""
        if self._problem.is_search:
            names = [f"${symbol}$" for symbol in self._problem.columns.values()]
            return f"Give {listed(names)}, or say “none”."
        places = decimals_for(self._problem.method)
        count = "four" if places == 4 else places
        rounding = "" if self._neuron.is_exact else f" Round to {count} decimals."
        asked, in_words = self._symbols.asked, self._book.is_spelt_out
        working = ", ".join(name if in_words else f"${symbol}$" for name, symbol in asked)
        return f"For each step give {working}, and the weights after the step.{rounding}"

    @property
    def header(self) -> str:
        """The first line of an answer in CSV."""
        return ",".join([*([] if self._problem.is_search else ["step"]), *self._problem.columns])

    @property
    def in_a_file(self) -> str:
        """The form of the answer, away from the page."""
        return f"As CSV, use the header {self.header}."

    def written(self, value: float) -> str:
        """A number of the key, rounded as `hand_in` says."""
        if self._neuron.is_exact and arithmetic.unless_long(value) == in_full(value):
            return in_full(value)
        return to_decimals(value, decimals_for(self._problem.method))

    @staticmethod
    def unbroken(rule: str) -> str:
        """For a page: no line may break within a comparison or a list of numbers."""
        joined = AFTER_A_FORMULA.sub(r" \1$", rule)  # no kind of space holds there
        pieces = joined.split("$")
        pieces[::2] = [SPACE_AT_A_NUMBER.sub("\u00a0", words) for words in pieces[::2]]
        return "$".join(pieces)

    def text(self) -> str:
        """All of it, as plain text."""
        table = ["  ".join(plain_sentence(cell).rjust(8) for cell in row) for row in self.patterns]
        rules, end = [f"- {rule}" for rule in self.rules], f"{self.hand_in} {self.in_a_file}"
        return plain_sentence("\n".join([self.task, "", *table, "", *rules, "", end]))

    def _learning(self) -> list[str]:
        symbols = self._symbols
        error = f" The error is ${symbols.error_formula}$." if symbols.shows_error else ""
        return [self._weights(), self._net(), self._output() + error, self._update()]

    def _rate(self) -> str:
        return f"the rate is ${self._symbols.rate}$ = {in_full(self._settings.rate)}"

    def _weights(self) -> str:
        book, symbols, bias_input = self._book, self._symbols, self._settings.bias_input
        weights = ", ".join(symbols.weights(self._neuron.width))
        place = "last" if book.lists_bias_last else "first"
        said = f"The weights are $w = ({weights})$, with the bias ${symbols.bias}$ {place}"
        if not self._problem.is_search:
            start = ", ".join(map(in_full, book.listed(self._neuron.start.tolist())))
            said += f"; they start at ({start})"
        inputs = ", ".join(book.listed([str(bias_input), *self._inputs]))
        unused = "" if bias_input else ", so the bias has no effect and never changes"
        return f"{said}. The inputs are ${symbols.x} = ({inputs})${unused}."

    def _net(self) -> str:
        threshold = self._settings.threshold
        fixed = rf", with the fixed threshold $\theta$ = {in_full(threshold)}" if threshold else ""
        return f"For each pattern, ${self._symbols.net_formula}${fixed}."

    def _output(self) -> str:
        settings, net = self._settings, f"${self._symbols.net}$"
        high, low = ("+1", "−1") if settings.coding == "-1/+1" else ("1", "0")
        classes = f"The targets are {low} and {high}. " if self._neuron.coding else ""
        if self._neuron.rule.is_linear:
            total = net if self._book.is_spelt_out else f"the sum {net}"
            return f"{classes}The output is {total} itself, with no step function."
        output = "output" if self._book.is_spelt_out else f"output ${self._symbols.output}$"
        said = f"{classes}The {output} is"
        if self._neuron.rule.output is sigmoid:
            return f"{said} 1 / (1 + exp(−{net}))."
        band = in_full(settings.band)
        sides = f"{high} if {net} > {band} and {low} if {net} < {in_full(-settings.band)}"
        if settings.tie != "mistake":
            return f"{said} {sides}; at {net} = 0 it is {high if settings.tie == 'high' else low}."
        tie = f"for |{net}| ≤ {band}" if settings.band else f"at {net} = 0"
        return f"{said} {sides}; {tie} it is 0, which is always a mistake."

    def _update(self) -> str:
        settings, symbols, rule = self._settings, self._symbols, self._neuron.rule
        term, x, when = f"${symbols.update_term}$", symbols.x, "At each step"
        if rule.is_mistake_driven and not rule.uses_error:
            differs = symbols.expand(r"\output \ne \target")
            when = "If $e$ is not 0" if symbols.shows_error else f"If ${differs}$"
        given = self._rate()
        if settings.epsilon:
            given += rf", $\varepsilon$ = {in_full(settings.epsilon)}"
        if settings.normalise != "none":
            given += rf" and $\|{x}\|$ is the length of ${x}$, with its bias input"
        if settings.timing == "pattern":
            return f"{when}, update at once: ${symbols.update_formula}$, where {given}."
        is_mean = settings.timing == "epoch_mean"
        total = f"their sum divided by {self._problem.schedule.length}" if is_mean else "their sum"
        return (
            f"{when}, note the update {term}, where {given}. The weights stay as they are until "
            f"the epoch's last step; then add {total}."
        )

    def _order(self) -> str:
        problem, length = self._problem, self._problem.schedule.length
        steps = range(1, (problem.furthest or length) + 1)
        shown = [pattern_label(problem.pattern(step)) for step in steps]
        epochs = [", ".join(shown[at : at + length]) for at in range(0, len(shown), length)]
        if not problem.schedule.shuffled:
            return f"A step presents one pattern, and an epoch presents patterns {epochs[0]}."
        orders = listed([f"({epoch})" for epoch in epochs])
        return f"A step presents one pattern. The epochs present them in the orders {orders}."

    def _end(self) -> str:
        whole, part = divmod(self._problem.furthest, self._problem.schedule.length)
        epochs = counted(self._problem.furthest, "step") if part else counted(whole, "epoch")
        if self._problem.is_open_ended:
            return f"Stop after the first whole epoch with no mistake, or after {epochs}."
        return f"Do {epochs}."
