"""Edits: each takes a session to a new run, which starts at step 0 if any number changes."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..learning.data.dataset import EMPTY_WIDTH
from ..learning.data.features import FACTORS
from ..learning.data.preparation import pooled
from ..learning.data.schedule import Order
from ..learning.data.source import MAX_POINTS, Points, Row, Target
from ..learning.engine.run import Run
from ..learning.errors import InvalidInputError
from ..learning.fields import LARGEST, Model
from ..learning.learner import Learner
from ..wording.notations import NotationName
from .refusals import NotFoundError
from .session import Session
from .setup import SessionRequest, Setup


class Point(Model):
    """One pattern and its target."""

    x: Row
    y: Target


def replace(session: Session, /, **fields: Any) -> Session:
    """Replace any fields of the request, and start afresh. With none, this is a reset."""
    current = dict(session.setup.request())
    data = session.setup.data
    if "holdout" in fields and "data" not in fields and data.about.test_drawn:  # so draw anew
        current |= {"data": Points.of(pooled(data)), "standardise": bool(data.about.scaling)}
    request = SessionRequest.model_validate(current | fields)
    return session.edited(Setup.of(request))


def change_learner(session: Session, index: int, settings: Mapping[str, object]) -> Session:
    """Change only the settings named."""
    learners = list(session.setup.definition.learners)
    check_index("learner", index, len(learners))
    learners[index] = learners[index].changed(**settings)
    return replace(session, learners=learners)


def restart_neuron(session: Session, chosen: Run, weights: list[float]) -> Session:
    """Start one neuron from these weights, while all the others carry on from theirs."""
    setup = session.setup
    learners = [
        learner.changed(weights=weights) if layer.runs == [chosen] else learner
        for learner, layer in zip(setup.definition.learners, setup.layers, strict=True)
    ]
    starts = [
        [weights if run is chosen else _resumable(run, session.step) for run in layer.runs]
        for layer in setup.layers
    ]
    changes = {"learners": learners, "resolved": [], "carried_on": True}
    return session.edited(Setup(setup.definition.model_copy(update=changes), starts))


def change_notation(session: Session, notation: NotationName) -> Session:
    """Show the same run, at the same step, in another book's symbols."""
    definition = session.setup.definition.model_copy(update={"notation": notation})
    return session.edited(Setup(definition)).at(session.step)


def add_point(session: Session, point: Point) -> Session:
    """Append a point, and carry on from the current weights."""
    data, order = session.setup.definition.data, session.setup.definition.order
    _check_fit(session.setup, point)
    if len(data.x) >= MAX_POINTS:
        raise InvalidInputError("x", f"the data have {MAX_POINTS:,} points, which is the most.")
    if isinstance(order, list):
        order = [*order, len(data.x)]
    return _carry_on(session, [*data.x, point.x], [*data.y, point.y], order)


def move_point(session: Session, index: int, point: Point) -> Session:
    """Replace a point, and carry on from the current weights."""
    x, y = _editable_rows(session.setup, index)
    _check_fit(session.setup, point)
    x[index], y[index] = point.x, point.y
    return _carry_on(session, x, y, session.setup.definition.order)


def remove_point(session: Session, index: int) -> Session:
    """Delete a point, and carry on from the current weights."""
    x, y = _editable_rows(session.setup, index)
    del x[index], y[index]
    order = session.setup.definition.order
    if isinstance(order, list):
        order = [pattern - (pattern > index) for pattern in order if pattern != index]
    return _carry_on(session, x, y, order)


def fitted(learner: Learner, width: int) -> Learner:
    """The learner, without the features or typed weights that do not suit this many inputs."""
    features = learner.features if width == 2 else "none"
    count = 1 + width + len(FACTORS[features])
    fits = isinstance(learner.weights, str) or np.shape(learner.weights)[-1] == count
    return learner.changed(features=features, weights=learner.weights if fits else "zeros")


def check_index(noun: str, index: int, count: int) -> None:
    """Refuse a point or a learner that is not there."""
    if not 0 <= index < count:
        raise NotFoundError(
            f"There is no {noun} {index}: the session has {count:,}, counted from 0."
        )


def _editable_rows(setup: Setup, index: int) -> tuple[list[Row], list[Target]]:
    check_index("point", index, setup.data.size)
    return list(setup.definition.data.x), list(setup.definition.data.y)


def _check_fit(setup: Setup, point: Point) -> None:
    if setup.data.size and len(point.x) != setup.data.width:
        raise InvalidInputError(
            "x", f"give {setup.data.width} inputs, as the other points have, not {len(point.x)}."
        )


def _carry_on(session: Session, x: list[Row], y: list[Target], order: Order) -> Session:
    setup = session.setup
    rest = setup.definition.data if x else Points(x=[], y=[], task=setup.data.task)
    points = rest.model_copy(update={"x": x, "y": y})  # each point has been validated already
    width = len(x[0]) if x else EMPTY_WIDTH
    learners = [fitted(learner, width) for learner in setup.definition.learners]
    if setup.data.coding == "-1/+1" and all(np.equal(target, 1).all() for target in y):
        # The last -1 has gone, and y no longer shows the coding that the weights were learned in.
        learners = [learner.changed(coding=learner.coding or "-1/+1") for learner in learners]
    changes = {"data": points, "order": order, "learners": learners}
    definition = setup.definition.model_copy(
        update=changes | {"source": None, "resolved": [], "carried_on": True}
    )
    starts = [[_resumable(run, session.step) for run in layer.runs] for layer in setup.layers]
    return session.edited(Setup(definition, starts if width == setup.data.width else ()))


def _resumable(run: Run, step: int) -> list[float] | None:
    """The weights at `step`, unless they have run away and the learner must restart."""
    weights = run.weights(step)
    runaway = run.diverged_at(step) or (
        run.neuron.rule.is_linear and max(map(abs, weights)) > LARGEST
    )
    return None if runaway else weights
