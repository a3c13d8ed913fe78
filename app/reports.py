"""Where a learner stands at one step. The same names serve Python and JSON."""

from functools import cached_property
from typing import Any

from pydantic import BaseModel, Field

from .learning.data.dataset import Dataset
from .learning.engine.layer import Layer
from .learning.outcomes import CountIfAny, IfAny, Scores, TraceRow
from .wording.layer_verdicts import layer_verdict
from .wording.verdicts import WordedVerdict, worded_verdict

Weights = list[float] | list[list[float]]  # a layer has a row for each class


class Assessment(Scores):
    """How well the kept weights do on patterns that were never trained on."""

    size: int
    confusion: IfAny[list[list[int]]] = None
    baseline: CountIfAny = None
    patterns: IfAny[list[int]] = Field(default=None, description="Those that `holdout` drew.")


class LayerRow(BaseModel):
    """One step of a layer. Each list has an entry for each class."""

    step: int
    epoch: int
    pattern: int
    net: list[float]
    output: list[float]
    target: list[float]
    error: list[float]
    updated: list[bool]
    weights: list[list[float]]


class NeuronReport(Scores):
    """One neuron of a layer: its class against the rest."""

    updates: int
    weights: list[float]
    verdict: WordedVerdict | None


class Report(BaseModel):
    """`weights` are the rule's own. The scores are those of `kept`, where there is one."""

    updates: int
    weights: Weights
    kept: IfAny[Weights] = Field(default=None, description="The weights that `keep` chooses.")
    misclassified: CountIfAny = None
    mse: float
    confusion: IfAny[list[list[int]]] = Field(
        default=None, description="For each true class, how many are called each class."
    )
    baseline: CountIfAny = Field(
        default=None, description="How many are wrong if the commonest class is always named."
    )
    test: IfAny[Assessment] = None
    verdict: WordedVerdict | None
    neurons: IfAny[list[NeuronReport]] = None


class Standing:
    """A `Report`'s fields, each worked out when it is read."""

    def __init__(self, layer: Layer, step: int) -> None:
        self.layer, self.step = layer, step

    @property
    def updates(self) -> int:
        """How many updates there have been."""
        return sum([run.updates(self.step) for run in self.layer.runs])

    @property
    def weights(self) -> list[Any]:
        """The rule's own weights, bias first. A layer has a row for each class."""
        return self.shaped([run.weights(self.step) for run in self.layer.runs])

    @property
    def kept(self) -> list[Any]:
        """The weights that `keep` chooses, with which it scores and predicts."""
        pairs = zip(self.layer.runs, self.layer.kept(self.step), strict=True)
        return self.shaped([run.neuron.units.weights(w).tolist() for run, w in pairs])

    @property
    def mse(self) -> float:
        """The mean squared error on the training patterns."""
        return self.layer.score(self.step).mse

    @property
    def misclassified(self) -> int | None:
        """How many training patterns are wrong; None for a regression."""
        return self.layer.score(self.step).misclassified

    @property
    def confusion(self) -> list[list[int]] | None:
        """For each true class, how many training patterns are called each class."""
        return self._confusion(None)

    @property
    def baseline(self) -> int | None:
        """How many would be wrong if the commonest class were always named."""
        return self._baseline(None)

    @cached_property
    def test(self) -> Assessment | None:
        """The scores on the patterns that were never trained on, if there are any."""
        test = self.layer.data.test
        if test is None:
            return None
        return Assessment(
            **self.layer.score(self.step, test)._asdict(),
            size=test.size,
            confusion=self._confusion(test),
            baseline=self._baseline(test),
            patterns=None if test.rows is None else test.rows.tolist(),
        )

    @property
    def verdict(self) -> WordedVerdict | None:
        """How learning ended; None if it has not."""
        if self.layer.is_multiclass:
            return layer_verdict(self.layer, self.step)
        return worded_verdict(self.layer.runs[0], self.step)

    @property
    def neurons(self) -> list[NeuronReport] | None:
        """Each neuron of a layer."""
        if not self.layer.is_multiclass:
            return None
        return [
            NeuronReport(
                **run.score(self.step)._asdict(),
                updates=run.updates(self.step),
                weights=run.weights(self.step),
                verdict=worded_verdict(run, self.step),
            )
            for run in self.layer.runs
        ]

    def fields(self) -> dict[str, Any]:
        """Those of a `Report`. A plain run, on two classes with no test, needs only a few."""
        layer = self.layer
        mse, misclassified = layer.score(self.step)
        fields = {
            "verdict": self.verdict,
            "updates": self.updates,
            "weights": self.weights,
            "misclassified": misclassified,
            "mse": mse,
        }
        if layer.first.keep != "last":
            fields["kept"] = self.kept
        if layer.is_multiclass or layer.data.test:
            for name in ("confusion", "baseline", "test", "neurons"):
                fields[name] = getattr(self, name)
        return fields

    def shaped(self, each: list[Any]) -> list[Any]:
        """A layer's list of something for each neuron, or else the one neuron's alone."""
        return each if self.layer.is_multiclass else list(each[0])

    def _confusion(self, data: Dataset | None) -> list[list[int]] | None:
        return self.layer.confusion(self.step, data) if self.layer.data.coding else None

    def _baseline(self, data: Dataset | None) -> int | None:
        return self.layer.baseline(data) if self.layer.data.coding else None


def trace(layer: Layer, first: int, count: int) -> list[TraceRow] | list[LayerRow]:
    """A row for each of `count` steps from step `first` on."""
    traces = [run.trace(first, count) for run in layer.runs]
    if not layer.is_multiclass:
        return traces[0]
    return [_together(rows) for rows in zip(*traces, strict=True)]


def _together(rows: tuple[TraceRow, ...]) -> LayerRow:
    each = {name: [getattr(row, name) for row in rows] for name in TraceRow.model_fields}
    return LayerRow.model_validate(each | rows[0].model_dump(include={"step", "epoch", "pattern"}))
