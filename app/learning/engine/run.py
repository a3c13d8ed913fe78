"""One learner's whole run, readable at any step.

Nothing but the set-up decides a run, so it is replayed, not recorded. Checkpoints keep a
late step as cheap as an early one, and a reader who goes step by step is served from a window
of steps that were worked out ahead.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..data.dataset import Floats
from ..outcomes import TraceRow, Verdict
from ..theory.proofs import Theory
from . import loop
from .gauge import Score
from .judge import Judge, verdict
from .keeper import Keeper
from .loop import State, Stretch
from .neuron import Neuron
from .window import Window

CHECKPOINT_STEPS = 16_384
WINDOW_STEPS = 64
WINDOW_CELLS = 4_096  # weights, so that a wide neuron looks less far ahead
REMEMBERED_EPOCH_CELLS = 16_384  # so that the verdict and the history need not replay a short run


class Run:
    """Safe to share between threads: its caches hold only finished values."""

    def __init__(self, neuron: Neuron) -> None:
        self.neuron = neuron
        self._checkpoints = {0: neuron.initial}
        self._recent = neuron.initial, neuron.initial  # a step is shown beside the one before
        self._early_epochs = np.empty((0, loop.EPOCH_COLUMNS + len(neuron.start)))
        self._window: Window | None = None

    def state(self, step: int) -> State:
        """The loop's state after `step`."""
        before, latest = self._recent
        if step in (latest.step, before.step):
            return latest if step == latest.step else before
        state = self._checkpoints[min(step // CHECKPOINT_STEPS, len(self._checkpoints) - 1)]
        for recent in (before, latest, self._window.end if self._window else state):
            if state.step < recent.step <= step:
                state = recent
        for stretch in self._replay(state, step):
            state = stretch.state
        return state

    @property
    def reached(self) -> int:
        """About how far it has been worked out, for a progress report."""
        return (len(self._checkpoints) - 1) * CHECKPOINT_STEPS

    def counted(self, step: int) -> Floats:
        """The weights after `step`, in the loop's units."""
        window = self._window_on(step)
        return window.counted(step) if window else self.state(step).w

    def weights(self, step: int) -> list[float]:
        """The weights after `step`."""
        if window := self._window_on(step):
            return window.weights(step)
        weights: list[float] = self.neuron.units.weights(self.state(step).w).tolist()
        return weights

    def updates(self, step: int) -> int:
        """How many steps have had an update by then."""
        window = self._window_on(step)
        return window.updates(step) if window else self.state(step).updates

    def diverged_at(self, step: int) -> int:
        """The step at which the learner froze, if it has by `step`, or else 0."""
        if not self.neuron.rule.is_linear:
            return 0
        window = self._window_on(step)
        frozen = (window.end if window else self.state(step)).diverged_at
        return frozen if frozen <= step else 0

    def score(self, step: int) -> Score:
        """How well the weights after `step` do on all the patterns."""
        window = self._window_on(step)
        return window.score(step) if window else self.neuron.score(self.state(step).w)

    def kept(self, step: int) -> Floats:
        """The weights that `keep` chooses by `step`, in the loop's units."""
        return self.counted(step) if self.neuron.keep == "last" else self._keeper.at(step).w

    def verdict(self, step: int) -> Verdict | None:
        """The verdict that stands at `step`. Divergence overrules an earlier one."""
        if not step:
            return None
        if frozen := self.diverged_at(step):
            return verdict(self.neuron, "diverged", frozen, self.counted(step))
        return self._judge.verdict_by(step, self._read_epochs)

    def first_verdict(self) -> Verdict:
        """The first verdict, however far ahead. The data must not be empty."""
        schedule = self.neuron.schedule
        found = self._judge.verdict_by(schedule.max_epochs * schedule.length, self._read_epochs)
        assert found, "the judge gives `limit` at the last epoch"
        return found

    def trace(self, first: int, count: int) -> list[TraceRow]:
        """A row for each of `count` steps from step `first` on."""
        rows, end = list[TraceRow](), first + count
        while first < end:
            window = self._window_on(first) or self._open_window(first, end - first)
            rows += map(window.row, range(first, min(end, window.steps.stop)))
            first = window.steps.stop
        return rows

    def epochs(self, done: int, last: int) -> Floats:
        """The loop's records of the epochs after the first `done`, up to `last`."""
        known, length = self._early_epochs[done:last], self.neuron.schedule.length
        if done + len(known) == last:
            return known
        rest = self._replay(self.state((done + len(known)) * length), last * length)
        return np.concatenate([known, *(stretch.epochs for stretch in rest)])

    def next_mistake(self, after: int, until: int) -> int | None:
        """The first step in that span to misclassify its pattern, or in a regression to err."""
        neuron = self.neuron
        for stretch in self._replay(self.state(after), until, steps=True):
            patterns, _, outputs, errors, _ = stretch.steps[:, : loop.STEP_COLUMNS].T
            wrong = errors != 0
            if neuron.coding:
                wrong = neuron.is_wrong(outputs, neuron.targets[patterns.astype(int)])
            steps = stretch.state.step - len(wrong) + 1 + np.flatnonzero(wrong)
            if steps.size:
                return int(steps[0]) if steps[0] <= (stretch.state.diverged_at or until) else None
        return None

    @cached_property
    def score_at_verdict(self) -> Score:
        """How well it does when it reaches its first verdict."""
        return self.score(self.first_verdict().step)

    @property
    def score_at_rest(self) -> Score | None:
        """How well a linear rule will do where it comes to rest at this rate, if it does."""
        return self._judge.settling.at_rest if self.neuron.rule.is_linear else None

    @cached_property
    def theory(self) -> Theory:
        """What can be proved about this run. The data must not be empty."""
        return Theory(self.neuron)

    @cached_property
    def pocket(self) -> Keeper:
        """The best weights met by any step, whatever `keep` is."""
        return Keeper(self.neuron, "best")

    @cached_property
    def _keeper(self) -> Keeper:
        return self.pocket if self.neuron.keep == "best" else Keeper(self.neuron, "average")

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.neuron)

    def _read_epochs(self, done: int, count: int) -> tuple[Floats, int]:
        last = done + count
        return self.epochs(done, last), self.diverged_at(last * self.neuron.schedule.length)

    def _window_on(self, step: int) -> Window | None:
        window = self._window
        return window if window and step in window.steps else None

    def _open_window(self, first: int, count: int) -> Window:
        """The longer a reader has gone on in order, the further it looks ahead."""
        most = min(WINDOW_STEPS, WINDOW_CELLS // len(self.neuron.start) + 1)
        if self._window and 0 <= first - self._window.steps.stop < most:
            count = max(count, min(8 * len(self._window.steps), most))
        stretch = next(self._replay(self.state(first - 1), first - 1 + count, steps=True))
        window = Window(self.neuron, stretch)
        if count <= most:
            self._window = window
        return window

    def _replay(self, state: State, until: int, *, steps: bool = False) -> Iterator[Stretch]:
        """Advance in stretches that end at checkpoints. Keep those, and the early epochs."""
        while state.step < until:
            count = min(until - state.step, CHECKPOINT_STEPS - state.step % CHECKPOINT_STEPS)
            stretch = self.neuron.advance(state, count, steps=steps)
            if len(stretch.epochs):
                self._remember(state.step // self.neuron.schedule.length, stretch.epochs)
            self._recent, state = (state, stretch.state), stretch.state
            if state.step % CHECKPOINT_STEPS == 0:
                self._checkpoints[state.step // CHECKPOINT_STEPS] = state
            yield stretch

    def _remember(self, done: int, epochs: Floats) -> None:
        known = self._early_epochs
        room = REMEMBERED_EPOCH_CELLS // known.shape[1]
        if done <= len(known) < min(done + len(epochs), room):
            self._early_epochs = np.concatenate([known[:done], epochs[: room - done]])
