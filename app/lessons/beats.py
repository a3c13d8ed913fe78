"""The places at which a clicker stops, in a projected lesson and in a lecture alike."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from ..figures.moment import Phase
from .controls import Phases, Stepper
from .lesson import Part, Values


class Act(IntEnum):
    """A lesson's part has all three. A lecture's example is all figure."""

    QUESTION = 0
    FIGURE = 1
    POINT = 2


class Beat(NamedTuple):
    """A place in a slide. Later ones compare greater."""

    act: int = Act.FIGURE.value
    stop: int = 0  # of a lesson's tour
    step: int = 0
    phase: int = Phase.UPDATE.value

    @property
    def stage(self) -> str:
        """Its act, as the pages name it."""
        return Act(self.act).name.lower()


def step_beats(steps: Collection[int], unfolded: Collection[int]) -> list[Beat]:
    """One for each step, or one for each phase of those that are `unfolded`."""
    return [
        Beat(step=step, phase=phase.value)
        for step in sorted(steps)
        for phase in (Phase if step in unfolded else [Phase.UPDATE])
    ]


def part_beats(part: Part) -> list[Beat]:
    """Its question; its tour, or else its steps; and its point."""
    stepper, phases = part.controls.get("step"), part.controls.get("phase")
    if part.tour or not isinstance(stepper, Stepper):
        moves = [Beat(stop=stop) for stop in range(len(part.tour) or 1)]
    else:
        steps = range(int(stepper.low), int(stepper.high) + 1, int(stepper.by))
        moves = step_beats(steps, range(1, phases.until + 1 if isinstance(phases, Phases) else 0))
    return [moves[0]._replace(act=Act.QUESTION), *moves, moves[-1]._replace(act=Act.POINT)]


def values_at(part: Part, beat: Beat) -> Values:
    """The controls that a beat sets. A stop of the tour keeps what earlier ones set."""
    if part.tour:
        return {name: to for _, stop in part.tour[: beat.stop + 1] for name, to in stop.items()}
    own = {"step": beat.step, "phase": beat.phase}
    return {name: value for name, value in own.items() if name in part.controls}


def way_through(part: Part) -> list[dict[str, object]]:
    """A part's beats, for the script of its page."""
    return [{"stage": beat.stage, "values": values_at(part, beat)} for beat in part_beats(part)]
