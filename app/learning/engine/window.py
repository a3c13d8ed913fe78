"""Some steps of a run, worked out at once and then read one at a time."""

import numpy as np

from ..data.dataset import Floats
from ..outcomes import TraceRow
from .gauge import Score
from .loop import STEP_COLUMNS, State, Stretch
from .neuron import Neuron

SCORING_WORK = 20_000  # weights visited, up to which scoring all the steps beats scoring each


class Window:
    """It holds arrays alone, since every live object slows Python's garbage collection."""

    __slots__ = ("_neuron", "_records", "_scores", "_updates", "_weights", "end", "steps")

    def __init__(self, neuron: Neuron, stretch: Stretch) -> None:
        self._neuron, self._records = neuron, stretch.steps
        self.end: State = stretch.state
        self.steps = range(self.end.step - len(self._records) + 1, self.end.step + 1)
        self._weights = neuron.units.weights(self._records[:, STEP_COLUMNS:])
        self._updates = np.cumsum(self._records[:, STEP_COLUMNS - 1])
        self._scores: Floats | None = None

    def counted(self, step: int) -> Floats:
        """The weights after `step`, in the loop's units."""
        return self._records[step - self.steps.start, STEP_COLUMNS:]

    def weights(self, step: int) -> list[float]:
        """The same, as users write them."""
        weights: list[float] = self._weights[step - self.steps.start].tolist()
        return weights

    def updates(self, step: int) -> int:
        """How many steps of the whole run have had an update by then."""
        to_come = self._updates.item(-1) - self._updates.item(step - self.steps.start)
        return self.end.updates - int(to_come)

    def score(self, step: int) -> Score:
        """How well those weights do on all the patterns."""
        gauge = self._neuron.gauge
        if self._scores is None:
            if self._weights.size * self._neuron.data.size > SCORING_WORK:
                return gauge.score(self.counted(step))
            self._scores = gauge.scores(self._records[:, STEP_COLUMNS:])
        return gauge.as_score(*self._scores[step - self.steps.start].tolist())

    def row(self, step: int) -> TraceRow:
        """What that step did."""
        neuron, cells = self._neuron, self._records[step - self.steps.start, :STEP_COLUMNS]
        pattern, net, output, error, updated = cells.tolist()
        return TraceRow(
            step=step,
            epoch=neuron.schedule.epoch_of(step),
            pattern=int(pattern),
            net=neuron.units.nets(net),
            output=output + 0.0,
            target=neuron.targets.item(int(pattern)),
            error=error + 0.0,
            updated=updated != 0,
            weights=self.weights(step),
        )
