"""A run in a sentence and a few tables, rounded for people. A notebook and a terminal show it."""

from typing import NamedTuple

import numpy as np

from ..figures.run_plots import class_names
from ..learning.data.dataset import Dataset
from ..reports import Standing
from ..wording.arithmetic import number_style, vector
from ..wording.numbers import counted, listed, rounded

WHOLE_TRACE = 40  # steps; a longer trace shows only its two ends
HEAD, TAIL = 6, 4
MOST_WEIGHTS = 8  # after the bias


class TextTable(NamedTuple):
    """The first row is the header. A row of one cell is a remark across the table."""

    title: str
    rows: list[list[str]]


class Digest:
    """What there is to say of a learner at one step."""

    def __init__(self, standing: Standing) -> None:
        self.standing, self.layer, self.step = standing, standing.layer, standing.step
        neuron = self.layer.first
        self.show = number_style(neuron) if neuron.is_exact else rounded
        self.classes = class_names(self.layer.data)

    def verdict(self) -> tuple[str, str]:
        """Its kind, and its words."""
        verdict, steps = self.standing.verdict, counted(self.step, "step")
        if verdict is None:
            return "No verdict yet", f"It was stopped after {steps}."
        has_moved = verdict.weights != self.standing.weights
        since = f" It was then run on, and what follows is after {steps}." if has_moved else ""
        return verdict.kind.capitalize(), verdict.text + since

    def is_cut_short(self) -> bool:
        """Whether the steps or the weights are too many to show unasked."""
        return self.step > WHOLE_TRACE or self.layer.first.width > MOST_WEIGHTS + 1

    def scores(self) -> TextTable:
        """On the training and the test patterns, beside what ignoring the inputs achieves."""
        data = self.layer.data
        header = ["", "patterns", "mse", "mse of the mean"]
        if data.coding:
            header = ["", "patterns", "wrong", "wrong by naming the commonest class", "mse"]
        rows = [["training", *self._scored(None)]]
        rows += [["test", *self._scored(data.test)]] if data.test else []
        kept = self.layer.first.keep
        title = "Scores" if kept == "last" else f"Scores of the {kept} weights"
        return TextTable(title, [header, *rows])

    def confusions(self) -> list[TextTable]:
        """Where there is a layer or a test, and so more to see than in the scores."""
        layer, test = self.layer, self.layer.data.test
        if not layer.data.coding or not (test or layer.is_multiclass):
            return []
        counts = layer.confusion(self.step, test)
        header = ["true \\ named", *[*self.classes, "undecided"][: len(counts[0])]]
        rows = [[name, *map(str, row)] for name, row in zip(self.classes, counts, strict=True)]
        return [TextTable(f"The {'test' if test else 'training'} patterns", [header, *rows])]

    def weights(self, *, whole: bool = False) -> TextTable:
        """Those that score and predict, with a row for each input, or for the first few."""
        layer, neuron = self.layer, self.layer.first
        given = layer.data.about.columns or []
        names = ["bias", *given, *(f"w{i + 1}" for i in range(len(given), neuron.width))]
        columns = np.atleast_2d(self.standing.kept).T.tolist()
        rows = [[name, *map(self.show, row)] for name, row in zip(names, columns, strict=True)]
        if not whole and neuron.width > MOST_WEIGHTS + 1:
            rows[MOST_WEIGHTS + 1 :] = [[f"… and {neuron.width - MOST_WEIGHTS:,} more …"]]
        title = "Weights" if neuron.keep == "last" else f"The {neuron.keep} weights"
        return TextTable(
            title, [["", *(self.classes if layer.is_multiclass else ["weight"])], *rows]
        )

    def steps(self, *, whole: bool = False) -> TextTable:
        """Every step of a short run, and the two ends of a long one."""
        header = ["step", "epoch", "x", "target", "net", "output", "error", "weights"]
        if self.layer.is_multiclass:
            header = ["step", "epoch", "x", "class", "largest net", "neurons updated"]
        if whole or self.step <= WHOLE_TRACE:
            return TextTable("Steps", [header, *self._steps(1, self.step)])
        gap = [f"… {counted(self.step - HEAD - TAIL, 'step')} not shown …"]
        last = self._steps(self.step - TAIL + 1, TAIL)
        return TextTable("Steps", [header, *self._steps(1, HEAD), gap, *last])

    def _scored(self, test: Dataset | None) -> list[str]:
        layer, data = self.layer, test or self.layer.data
        mse, wrong = layer.score(self.step, test)
        if wrong is None:
            targets = data.targets(layer.first.settings.output, None)
            plain = float(np.square(targets - layer.first.targets.mean()).mean())
            return [f"{data.size:,}", rounded(mse), rounded(plain)]
        shares = [f"{n:,} ({n / data.size:.1%})" for n in (wrong, layer.baseline(test))]
        return [f"{data.size:,}", *shares, rounded(mse)]

    def _steps(self, first: int, count: int) -> list[list[str]]:
        layer, show, table = self.layer, self.show, []
        for rows in zip(*(run.trace(first, count) for run in layer.runs), strict=True):
            row = rows[0]
            cells = [*map(show, (row.target, row.net, row.output, row.error))]
            cells.append(vector(row.weights, show))
            if layer.is_multiclass:
                true, named = int(layer.data.y[row.pattern]), np.argmax([r.net for r in rows])
                updated = [name for name, r in zip(self.classes, rows, strict=True) if r.updated]
                moved = "all" if len(updated) == len(rows) else listed(updated, 4) or "none"
                cells = [self.classes[true], self.classes[named], moved]
            x = vector(layer.first.x[row.pattern].tolist(), show)
            table.append([str(row.step), str(row.epoch), x, *cells])
        return table
