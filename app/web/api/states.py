"""A session as the API reports it."""

from operator import is_none
from typing import ClassVar, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from ...learning.data.schedule import Plan
from ...learning.data.source import Points
from ...learning.engine.layer import Layer
from ...learning.learner import Settings
from ...learning.outcomes import TraceRow
from ...reports import LayerRow, Report, Standing, Weights, trace
from ...sessions.session import Session
from ...wording.notations import NotationChoice


class LearnerState(Report):
    """One learner at the session's step. `last` is that step's trace row."""

    settings: Settings
    start: Weights
    last: TraceRow | LayerRow | None

    @classmethod
    def of(cls, layer: Layer, step: int) -> Self:
        """Read a learner at one step."""
        standing = Standing(layer, step)
        start = standing.shaped([run.neuron.start.tolist() for run in layer.runs])
        last = trace(layer, step, 1)[0] if step else None  # first, as it also takes the step
        return cls(**standing.fields(), settings=layer.first.settings, start=start, last=last)


class WatchedState(Plan):
    """What anyone with the `watch_id` may see."""

    COPIED: ClassVar[tuple[str, ...]] = ("watch_id", "version", "step", "epoch")  # from the session

    watch_id: str
    version: int = Field(description="Also the `ETag`.")
    step: int
    epoch: int
    data: Points | SkipJsonSchema[None] = Field(
        default=None, exclude_if=is_none, description="Left out by `step`, `seek` and `run`."
    )
    learners: list[LearnerState]
    notation: NotationChoice = "plain"

    @classmethod
    def of(cls, session: Session, *, with_data: bool = True) -> Self:
        """Read a session."""
        definition = session.setup.definition
        own = {name: getattr(session, name) for name in cls.COPIED}
        return cls(
            **own,
            **definition.plan(),
            data=definition.data if with_data else None,
            notation=definition.notation,
            learners=[LearnerState.of(layer, session.step) for layer in session.setup.layers],
        )


class SessionState(WatchedState):
    """What the owner sees."""

    COPIED = (*WatchedState.COPIED, "id")

    id: str = Field(description="The secret that allows edits.")
