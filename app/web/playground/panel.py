"""One learner at one step, in words and numbers."""

from functools import cached_property
from math import log10

from ...figures.class_styles import ClassStyle, class_style
from ...figures.moment import Moment, Phase
from ...learning.engine.gauge import Score
from ...learning.learner import starting_weights
from ...learning.outcomes import TraceRow
from ...sessions.setup import Setup
from ...wording import arithmetic
from ...wording.formulas import plain
from ...wording.layer_verdicts import layer_text, layer_verdict
from ...wording.notations import NOTATIONS
from ...wording.numbers import counted, in_full, pattern_label, rounded
from ...wording.rule_words import RULE_WORDS
from ...wording.symbols import Symbols
from ...wording.verdicts import verdict_text
from .neuron_diagram import NeuronDiagram
from .scores import Scorecard, scorecards
from .step_table import StepRow
from .traits import traits
from .world import class_names

MOST_TABLED = 8  # inputs


class Panel:
    """Everything that the page shows of one learner."""

    def __init__(
        self, setup: Setup, index: int, step: int, neuron: int = 0, phase: int = Phase.UPDATE
    ) -> None:
        """Of a layer, the score and the verdict are the whole's, and the rest one neuron's.

        With any `phase` but the last, the arithmetic is that of the step after `step`.
        """
        self.index, self.step, self.layer = index, step, setup.layers[index]
        self.run, self._plan = self.layer.runs[neuron], setup.definition
        self.neuron, self.settings = self.run.neuron, self.run.neuron.settings
        self.learner = setup.definition.learners[index]
        names = [RULE_WORDS[learner.rule].title for learner in setup.definition.learners]
        self.name = names[index] + (f" {index + 1}" if names.count(names[index]) > 1 else "")
        self.notation = NOTATIONS[setup.definition.notation]
        self.symbols = Symbols.of(self.neuron, self.notation)
        self.show = arithmetic.number_style(self.neuron)
        self.now = Moment(self.run, step)
        self.worked = self.now if phase == Phase.UPDATE else Moment(self.run, step + 1, phase)
        self.own_verdict = self.run.verdict(step)
        self.verdict = (
            layer_verdict(self.layer, step) if self.layer.is_multiclass else self.own_verdict
        )
        self.shown_inputs = range(1, min(self.neuron.width, MOST_TABLED) + 1)
        self.has_more_inputs = self.neuron.width > MOST_TABLED

    @property
    def traits(self) -> list[str]:
        """The settings that are not the usual ones."""
        return traits(self.learner, self._plan)

    @property
    def score(self) -> Score:
        """On the patterns that are trained on."""
        return self.layer.score(self.step)

    @property
    def updates(self) -> str:
        """How many have been made."""
        return counted(sum(run.updates(self.step) for run in self.layer.runs), "update")

    @property
    def test_score(self) -> str:
        """On the patterns that are held out, if any are."""
        if not (test := self.layer.data.test):
            return ""
        mse, wrong = self.layer.score(self.step, test)
        return f"test mse {rounded(mse)}" if wrong is None else f"{wrong:,} of {test.size:,} unseen"

    @property
    def scorecards(self) -> list[Scorecard]:
        """For the Scores tab."""
        return scorecards(self.layer, self.step)

    @property
    def pattern_style(self) -> ClassStyle:
        """How the class of this step's pattern is marked."""
        row = self.worked.row
        assert row, "it is asked for only after a step"
        target = self.layer.data.y[row.pattern]
        return class_style(int(target if self.layer.is_multiclass else row.target == 1))

    @property
    def given(self) -> str:
        """The inputs of this step's pattern."""
        assert self.worked.row, "it is asked for only after a step"
        return ", ".join(self.inputs(self.worked.row.pattern))

    @property
    def typed_start(self) -> str:
        """The weights that Reset returns to, as they would be typed."""
        return ", ".join(map(in_full, self.notation.listed(self._start)))

    @property
    def has_left_start(self) -> bool:
        """Whether the run began elsewhere, by carrying on after an edit."""
        return bool(self.neuron.start.tolist() != self._start)

    @cached_property
    def _start(self) -> list[float]:
        start = starting_weights(self.learner, self.neuron.width, self.neuron.schedule.seed)
        return list(start.tolist())

    @property
    def rate_limit(self) -> float | None:
        """The rate above which Adaline diverges."""
        return self.run.theory.rate_limit if self._has_bowl else None

    @property
    def rate_scale(self) -> tuple[float, float, float]:
        """The rate slider's ends and value, as logarithms. The limit is five sixths along."""
        limit = log10(self.rate_limit or 1)
        return limit - 2.5, limit + 0.5, log10(self.settings.rate)

    @property
    def _has_bowl(self) -> bool:
        return self.neuron.rule.is_linear and self.neuron.data.size > 0

    def rows(self, steps: range) -> list[StepRow]:
        """The table's rows for these steps."""
        return [self._table_row(row) for row in self.run.trace(steps.start, len(steps))]

    def _table_row(self, row: TraceRow) -> StepRow:
        worked = [self.show(getattr(row, meaning)) for meaning, _ in self.symbols.working]
        return StepRow(
            row.step,
            row.updated,
            closes_epoch=row.step % self.neuron.schedule.length == 0,
            cells=[str(row.epoch), *self.inputs(row.pattern), *worked],
            weights=self.weight_cells(row.weights),
        )

    def weight_cells(self, weights: list[float]) -> list[str]:
        """The bias and the first few weights, in the book's order."""
        cells = self.notation.listed([self.show(w) for w in weights[: MOST_TABLED + 1]])
        return cells + ["…"] * self.has_more_inputs

    def inputs(self, pattern: int) -> list[str]:
        """The first few inputs of a pattern."""
        values = self.neuron.x[pattern, :MOST_TABLED].tolist()
        return [*map(arithmetic.unless_long, values), *["…"] * self.has_more_inputs]

    def vector(self, weights: list[float]) -> str:
        """Weights in brackets."""
        return arithmetic.vector(weights, self.show, self.notation)

    @cached_property
    def lines(self) -> list[arithmetic.Line]:
        """The step's arithmetic; at step 0, the bare formulas."""
        return self.worked.working(self.notation)

    @property
    def purposes(self) -> list[str]:
        """What each of the lines is for. A second line of updating needs no words of its own."""
        output = [] if self.neuron.rule.is_linear else ["Give an output"]
        first = ["Weigh the inputs", *output, "Compare with the target"][: len(self.lines) - 1]
        return [*first, "Update the weights"]

    @property
    def diagram(self) -> NeuronDiagram:
        """For the tab of the neuron and its rule."""
        return NeuronDiagram(self.now, self.notation)

    @property
    def succeeded(self) -> bool:
        """Whether the verdict is good news."""
        verdict = self.verdict
        return bool(
            verdict and verdict.kind in ("converged", "settled") and not verdict.misclassified
        )

    @cached_property
    def message(self) -> str:
        """The verdict, or else what this step did; until it has, a question for the room."""
        if self.worked.is_unfolding:
            return self.worked.prompt
        if not (self.layer.is_multiclass and self.neuron.data.size):
            return self.neuron_message
        if self.verdict:
            return layer_text(self.layer, self.step)
        name = class_names(self.layer)[self.settings.output]
        return f"“{name}” against the rest: {self.neuron_message}"

    @property
    def neuron_message(self) -> str:
        """The same, of the one neuron."""
        if self.own_verdict:
            return verdict_text(self.run, self.own_verdict, self.step)
        if not self.neuron.data.size:
            return "No points yet. Add some of each class to the plot."
        if self.now.row is None:
            return self._introduction()
        row, pattern = self.now.row, f"Pattern {pattern_label(self.now.row.pattern)}"
        moves = "the weights move" if self.settings.timing == "pattern" else "an update is noted"
        if not row.updated:
            moves = "nothing changes" if row.error == 0 else "as its inputs are 0, nothing changes"
        if not self.neuron.coding:
            return f"{pattern} is off by {rounded(abs(row.error))}, so {moves}."
        if self.neuron.is_wrong(row.output, row.target):
            link = "so" if row.updated else "but"
            return f"{pattern} was misclassified, {link} {moves}."
        if row.updated and not self.neuron.rule.uses_error:
            return f"{pattern} was correct, but this rule adds it all the same."
        if row.updated:
            miss = f"the output missed its target by {rounded(abs(row.error))}"
            return f"{pattern} was correct, but {miss}, so {moves}."
        return f"{pattern} was correct, so nothing changes."

    def _introduction(self) -> str:
        intro = RULE_WORDS[self.settings.rule].introduction
        if self.neuron.rule.is_linear and self.neuron.coding:
            intro += (
                f" Its line is where {plain(self.symbols.net)} = {in_full(self.neuron.midpoint)}."
            )
        return intro
