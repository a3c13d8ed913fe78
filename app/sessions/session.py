"""A session as a value: a numbered run and a step. Each action gives a new value."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ..figures.moment import Phase
from ..limits import check_step, last_step
from .refusals import NothingToDoError
from .setup import Setup

UNDO_DEPTH = 200
FROZEN = "frozen-"  # begins the watch id of a frozen copy
NO_PATTERNS = "There is nothing to learn yet: add a point first."


def new_ids(*, frozen: bool = False) -> tuple[str, str]:
    """An unguessable edit id and watch id. A frozen copy's edit id is given to nobody."""
    return secrets.token_urlsafe(24), (FROZEN if frozen else "") + secrets.token_urlsafe(12)


class Departure(NamedTuple):
    """How the run before was left, until the store has written that down."""

    step: int
    for_new_run: bool


@dataclass(frozen=True)
class Session:
    """Runs `oldest` to `newest` can be reached by undo and redo; `run` is the current one.

    `step` is the last that is complete. Any `phase` but the last is of the step after it.
    """

    id: str
    watch_id: str
    setup: Setup
    step: int = 0
    version: int = 1
    run: int = 0
    oldest: int = 0
    newest: int = 0
    phase: int = Phase.UPDATE.value
    neuron: int = 0  # of a layer, the one on show
    departure: Departure | None = None

    @classmethod
    def start(cls, setup: Setup, step: int = 0) -> Self:
        """A session with new ids."""
        return cls(*new_ids(), setup, step)

    @property
    def is_frozen(self) -> bool:
        """Whether it was made to be handed in."""
        return self.watch_id.startswith(FROZEN)

    @property
    def epoch(self) -> int:
        """The epoch of the current step."""
        return self.setup.schedule.epoch_of(self.step)

    def edited(self, setup: Setup) -> Self:
        """A new run at step 0, in place of any that could be redone."""
        run = self.run + 1
        return replace(
            self,
            setup=setup,
            step=0,
            phase=Phase.UPDATE.value,
            run=run,
            oldest=max(self.oldest, run - UNDO_DEPTH),
            newest=run,
            departure=Departure(self.step, for_new_run=True),
        )

    def at(self, step: int, field: str = "step") -> Self:
        """Go to a step. `field` is the one to blame if that is too far."""
        if step:
            self._need_patterns()
        check_step(self.setup.data, field, step)
        return replace(self, step=step, phase=Phase.UPDATE.value)

    def stepped(self, count: int) -> Self:
        """Go forward, or back as far as step 0."""
        self._need_patterns()
        return self.at(max(0, self.step + count), "count")

    def unfolded(self, count: int) -> Self:
        """Go forward or back by phases."""
        self._need_patterns()
        shown = self.step * len(Phase) + (self.phase + 1) % len(Phase)
        step, begun = divmod(max(0, shown + count), len(Phase))
        return replace(self.at(step, "count"), phase=(begun - 1) % len(Phase))

    def showing(self, neuron: int) -> Self:
        """With another neuron of a layer on show."""
        return replace(self, neuron=neuron)

    def at_epoch_end(self) -> Self:
        """Go to the next step that ends an epoch."""
        self._need_patterns()
        length = self.setup.schedule.length
        return self.stepped(length - self.step % length)

    def finished(self) -> Self:
        """Go to the first step at which every learner has its verdict."""
        self._need_patterns()
        return self.at(max(self.setup.verdict_steps()))

    def at_next_mistake(self, learners: Sequence[int]) -> Self:
        """Go to the next step at which one of these learners misclassifies its pattern."""
        self._need_patterns()
        runs, found = [run for index in learners for run in self.setup.layers[index].runs], None
        for run in runs:
            # Past its verdict a learner repeats itself, so a few more epochs show all there is.
            horizon = max(self.step, run.first_verdict().step) + 3 * self.setup.schedule.length
            until = min(found or horizon, horizon, last_step(self.setup.data))
            found = run.next_mistake(self.step, until) or found
        if found is None:
            raise NothingToDoError("No mistake lies ahead.")
        return self.at(found)

    def _need_patterns(self) -> None:
        if not self.setup.data.size:
            raise NothingToDoError(NO_PATTERNS)
