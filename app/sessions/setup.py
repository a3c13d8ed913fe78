"""What decides a session's run: the stored definition, and the live learners built from it."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from ..costs import Extent
from ..learning.data.preparation import Preparation
from ..learning.data.schedule import Plan, Schedule
from ..learning.data.source import BuiltIn, Data, Points
from ..learning.engine.layer import Layer
from ..learning.errors import blaming
from ..learning.fields import Model, Positive
from ..learning.learner import Learner
from ..learning.rules import RULES
from ..limits import check_work
from ..wording.notations import NotationChoice

MAX_LEARNERS = 10
DEFAULT_LEARNERS = (Learner(rule="perceptron"), Learner(rule="adaline"))

# Carried on from a long run, weights can outgrow those that a request may give.
Start = list[Annotated[float, Field(strict=True, ge=-1e45, le=1e45)]]


class SessionRequest(Preparation, Plan):
    """Data, an order, and the learners that all see the same pattern on each step."""

    data: Data
    learners: list[Learner] | None = Field(
        default=None,
        min_length=1,
        max_length=MAX_LEARNERS,
        description="By default a perceptron and an Adaline; for a regression, an Adaline.",
    )
    notation: NotationChoice = "plain"

    @property
    def extent(self) -> Extent:
        """How large the run would be."""
        return Extent.of(self.data, self, self.learners or DEFAULT_LEARNERS)


class Resolved(Model):
    """What a learner's rate and starting weights came to."""

    rate: Positive
    start: Start | list[Start]  # a layer has a row for each class

    @classmethod
    def of(cls, layer: Layer) -> Self:
        """Read a learner that has been set up."""
        starts = [run.neuron.start.tolist() for run in layer.runs]
        return cls(rate=layer.first.rate, start=starts if layer.is_multiclass else starts[0])

    @property
    def starts(self) -> list[Start]:
        """One for each neuron."""
        return np.atleast_2d(self.start).tolist()  # type: ignore[no-any-return]


class Definition(Plan):
    """A run as it is stored: format 1. `learners` are as asked for, so defaults stay defaults."""

    data: Points
    source: BuiltIn | None = None  # the built-in set that `data` still equals
    learners: list[Learner] = Field(min_length=1, max_length=MAX_LEARNERS)
    resolved: list[Resolved]
    carried_on: bool  # from the run before, after a point edit
    notation: NotationChoice = "plain"

    @model_validator(mode="after")
    def _all_or_none_resolved(self) -> Self:
        if len(self.resolved) not in (0, len(self.learners)):
            raise ValueError("resolved needs one entry for each learner")
        return self


class Setup:
    """A definition brought to life, with a `Layer` for each learner."""

    def __init__(
        self, definition: Definition, starts: Sequence[Sequence[Start | None]] = ()
    ) -> None:
        """A definition with nothing resolved yet is completed here, from `starts` if given."""
        self.data = definition.data.dataset()
        self.schedule = Schedule(definition, self.data.size)
        check_work(self.data, "max_epochs", definition.max_epochs * self.schedule.length)
        self.layers: list[Layer] = []
        for index, learner in enumerate(definition.learners):
            rate, start = learner.rate, starts[index] if starts else ()
            if definition.resolved:
                rate, start = definition.resolved[index].rate, definition.resolved[index].starts
            with blaming("learners", index):
                fixed = learner.model_copy(update={"rate": rate})
                self.layers.append(Layer(self.data, fixed, self.schedule, start))
        self.runs = [layer.runs[0] for layer in self.layers]  # each learner's first neuron
        self._verdict_steps: list[int] = []
        resolved = [Resolved.of(layer) for layer in self.layers]
        self.definition = definition.model_copy(update={"resolved": resolved})

    @classmethod
    def of(cls, request: SessionRequest) -> Self:
        """A run from each learner's `weights` setting."""
        given = request.data
        if request.holdout or request.standardise:  # done once, so that no edit moves a pattern
            given = Points.of(request.prepared(given.dataset(), request.seed))
        source = given if isinstance(given, BuiltIn) else None
        data = given if isinstance(given, Points) else Points.of(given.dataset())
        any_rule = data.task != "regression"
        defaults = [each for each in DEFAULT_LEARNERS if any_rule or RULES[each.rule].is_linear]
        shared: dict[str, Any] = request.plan() | {"notation": request.notation}
        learners = request.learners or defaults
        return cls(
            Definition(
                **shared, data=data, source=source, learners=learners, resolved=[], carried_on=False
            )
        )

    def request(self) -> SessionRequest:
        """The request that starts this run afresh."""
        stored = self.definition
        data = stored.source or stored.data
        return SessionRequest(
            **stored.plan(), data=data, learners=stored.learners, notation=stored.notation
        )

    def verdict_steps(self) -> list[int]:
        """Where each learner reaches its verdict; empty while there are no patterns."""
        if self.data.size and not self._verdict_steps:
            self._verdict_steps = [layer.verdict_step() for layer in self.layers]
        return self._verdict_steps
