"""Edits to the data as a whole: holding patterns out, standardising, and the classes."""

import numpy as np

from ...learning.data.dataset import Dataset
from ...learning.data.source import Points
from ...learning.errors import InvalidInputError
from ...learning.fields import MAX_CLASSES
from ...learning.learner import Learner
from ...learning.rules import RULES
from ...sessions import edits
from ...sessions.session import Session
from ...sessions.setup import Setup
from .world import class_names

SHARES = (0, 0.1, 0.2, 0.3, 0.5)


def held_share(data: Dataset) -> float | None:
    """Which of the shares on offer the test patterns are, if any."""
    held = data.test.size if data.test else 0
    return next((each for each in SHARES if int(each * (held + data.size) + 0.5) == held), None)


def hold_out(session: Session, share: float) -> Session:
    """Draw the test patterns afresh. A test set of the user's own is never drawn over."""
    order = "shuffled" if session.setup.schedule.shuffled else "listed"
    return edits.replace(session, holdout=share, order=order)


def standardise(session: Session) -> Session:
    """Give each input mean 0 and spread 1."""
    learners = [on_new_scale(learner) for learner in session.setup.definition.learners]
    return edits.replace(session, standardise=True, learners=learners)


def on_new_scale(learner: Learner) -> Learner:
    """A rate or a goal that was typed for other data would wreck Adaline."""
    return learner.changed(rate=None, goal=None) if RULES[learner.rule].slope else learner


def name_class(session: Session, index: int, name: str) -> Session:
    """Rename a class, and stay at the same step."""
    definition, names = session.setup.definition, class_names(session.setup.layers[0])
    edits.check_index("class", index, len(names))
    if not (name := " ".join(name.split())) or name in names[:index] + names[index + 1 :]:
        raise InvalidInputError("name", "give each class a name of its own.")
    names[index] = name
    data = Points.model_validate(dict(definition.data) | {"classes": names})
    renamed = definition.model_copy(update={"data": data, "source": None})
    return session.edited(Setup(renamed)).at(session.step)


def with_room_for(session: Session, index: int) -> Session:
    """The session, or if this class is a new one, the same as a layer that starts afresh."""
    setup, data = session.setup, session.setup.data
    if not 0 <= index <= min(data.class_count, MAX_CLASSES - 1) or not data.coding:
        raise InvalidInputError("class", f"choose one of the {data.class_count} classes on offer.")
    if index < data.class_count:
        return session
    names = data.about.classes
    about = data.about.model_copy(update={"classes": names and [*names, f"class {index}"]})
    test = (data.test.x, data.test.class_indices()) if data.test else None
    layered = Dataset(data.x, data.class_indices(), "multiclass", about, test)
    learners = [
        _with_one_more_start(learner).changed(coding=layer.first.coding)
        for learner, layer in zip(setup.definition.learners, setup.layers, strict=True)
    ]
    return edits.replace(session, data=Points.of(layered), learners=learners)


def _with_one_more_start(learner: Learner) -> Learner:
    if np.ndim(learner.weights) < 2:  # one start serves every neuron
        return learner
    return learner.changed(weights=np.pad(np.array(learner.weights), ((0, 1), (0, 0))).tolist())
