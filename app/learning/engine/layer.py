"""A learner at work on its task: one neuron, or for many classes a neuron for each."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset, Floats
from ..data.schedule import Schedule
from ..learner import Learner
from ..outcomes import Kind
from .compiler import expect, work_of
from .gauge import Gauge, Score
from .neuron import Neuron
from .run import Run

CACHED_CELLS = 250_000  # of the inputs: few enough to stay in the processor's cache
WORST_FIRST: tuple[Kind, ...] = ("diverged", "limit", "cycling", "settled", "converged")

Classes = NDArray[np.intp]


class Layer:
    """The neurons learn independently. Scores and answers use the weights that `keep` chooses."""

    def __init__(
        self,
        data: Dataset,
        learner: Learner,
        schedule: Schedule,
        starts: Sequence[Sequence[float] | None] = (),
    ) -> None:
        """`starts` take the place of the `weights` setting, for the first neurons."""
        self.data, self.schedule = data, schedule
        self.is_multiclass = data.task == "multiclass"
        learners = [learner]
        if self.is_multiclass:
            learners = [learner.model_copy(update={"output": k}) for k in range(data.class_count)]
        self.runs = [
            Run(Neuron(data, each, schedule, starts[k] if k < len(starts) else None))
            for k, each in enumerate(learners)
        ]
        self.first = self.runs[0].neuron  # all of them share their settings
        self._training = [run.neuron.gauge for run in self.runs]

    def advance(self, step: int) -> None:
        """Bring every neuron to `step`, each in turn over a few patterns, to read the data once."""
        expect(work_of(step * len(self.runs), len(self.first.start)))
        is_large = self.is_multiclass and self.data.x.size > CACHED_CELLS
        stretch = CACHED_CELLS // self.data.width + 1 if is_large else step + 1
        for stop in (*range(stretch, step, stretch), step):
            for run in self.runs:
                run.state(stop)

    def kind(self, step: int) -> tuple[Kind, int] | None:
        """The worst of the neurons' verdicts and its step, once all have one or one diverges."""
        verdicts = [verdict for run in self.runs if (verdict := run.verdict(step))]
        if diverged := [verdict.step for verdict in verdicts if verdict.kind == "diverged"]:
            return "diverged", min(diverged)
        if len(verdicts) < len(self.runs):
            return None
        worst = min((verdict.kind for verdict in verdicts), key=WORST_FIRST.index)
        return worst, max(verdict.step for verdict in verdicts)

    def verdict_step(self) -> int:
        """Where the layer reaches its verdict, however far ahead. The data must not be empty."""
        last = max(run.first_verdict().step for run in self.runs)
        return self.diverged_at(last) or last

    def diverged_at(self, step: int) -> int:
        """The step at which the first neuron froze, or 0."""
        return min(filter(None, (run.diverged_at(step) for run in self.runs)), default=0)

    def kept(self, step: int) -> list[Floats]:
        """Each neuron's weights for use at `step`, in the loop's units."""
        return [run.kept(step) for run in self.runs]

    def score(self, step: int, data: Dataset | None = None) -> Score:
        """How well it does on the training patterns, or on others. The mse is the neurons' mean."""
        if data is None and not self.is_multiclass and self.first.keep == "last":
            return self.runs[0].score(step)
        return self.score_of(self.kept(step), data)

    def score_of(self, weights: Sequence[Floats], data: Dataset | None = None) -> Score:
        """The same for any weights, given in the loop's units."""
        gauges = self.gauges(data)
        if not self.is_multiclass:
            return gauges[0].score(weights[0])
        wrong = np.count_nonzero(_nets(gauges, weights).argmax(axis=1) != (data or self.data).y)
        mse = sum(gauge.score(w).mse for gauge, w in zip(gauges, weights, strict=True))
        return Score(mse / len(gauges), int(wrong))

    def nets(self, step: int, data: Dataset | None = None) -> Floats:
        """A row for each pattern, and a column for each neuron."""
        return _nets(self.gauges(data), self.kept(step))

    def classify(self, step: int, data: Dataset | None = None) -> Classes:
        """Each pattern's class, from 0: the first with the largest net. Undecided is 2, of two."""
        if self.is_multiclass:
            return np.asarray(self.nets(step, data).argmax(axis=1))
        (gauge,), (w,), settings = self.gauges(data), self.kept(step), self.first.settings
        undecided = settings.tie == "mistake" and np.abs(gauge.nets(w)) <= settings.band
        return np.where(undecided, 2, (gauge.patterns.targets == 1) != gauge.wrong(w))

    def wrong(self, step: int, data: Dataset | None = None) -> NDArray[np.bool_]:
        """Whether each pattern is misclassified."""
        if self.is_multiclass:
            return np.not_equal(self.classify(step, data), self.true_classes(data))
        return self.gauges(data)[0].wrong(self.runs[0].kept(step))

    def true_classes(self, data: Dataset | None = None) -> Classes:
        """Each pattern's target, as a class from 0."""
        return (data or self.data).class_indices(self.first.settings.output)

    def confusion(self, step: int, data: Dataset | None = None) -> list[list[int]]:
        """For each true class, how many are called each class; and last, any that are undecided."""
        true, called = self.true_classes(data), self.classify(step, data)
        rows = self.data.class_count
        columns = max(rows, int(called.max(initial=0)) + 1)
        counts = np.bincount(true * columns + called, minlength=rows * columns)
        return list(counts.reshape(rows, columns).tolist())

    def baseline(self, data: Dataset | None = None) -> int:
        """How many are wrong if the commonest training class is always named."""
        commonest = np.bincount(self.true_classes(), minlength=1).argmax()
        return int(np.count_nonzero(self.true_classes(data) != commonest))

    def gauges(self, data: Dataset | None = None) -> list[Gauge]:
        """Each neuron's, on the training patterns or on others."""
        if data is None or data is self.data:
            return self._training
        return self._test if data is self.data.test else self._gauges_on(data)

    @cached_property
    def _test(self) -> list[Gauge]:
        assert self.data.test, "it is asked for only then"
        return self._gauges_on(self.data.test)

    def _gauges_on(self, data: Dataset) -> list[Gauge]:
        return [run.neuron.gauge_on(data) for run in self.runs]


def _nets(gauges: list[Gauge], weights: Sequence[Floats]) -> Floats:
    return np.column_stack([gauge.nets(w) for gauge, w in zip(gauges, weights, strict=True)])
