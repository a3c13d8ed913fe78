"""Turns what the page's controls send into edits."""

from collections.abc import Mapping
from typing import Any

from ...learning import typed
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner
from ...learning.source import BuiltIn, Points
from ...sessions import edits
from ...sessions.edits import Point
from ...sessions.session import Session

Form = Mapping[str, str]

WORDS = {"rule", "coding", "tie", "normalise", "timing", "arithmetic", "features"}
LIST_OR_WORDS = {"weights": ("zeros", "random"), "order": ("listed", "shuffled")}


def read(form: Form) -> dict[str, Any]:
    """Each field as the value that the API would be sent."""
    return {name: _value(name, text) for name, text in form.items()}


def _value(name: str, text: str) -> object:
    word = text.strip().lower()
    if name in WORDS or word in LIST_OR_WORDS.get(name, ()):
        return word
    if name in LIST_OR_WORDS:
        return typed.numbers(name, text) if word else LIST_OR_WORDS[name][0]
    if name == "rate" and word in ("", "auto"):
        return None
    value = typed.number(name, text)
    return int(value) if value.is_integer() else value


def change_learners(session: Session, form: Form, only: int | None = None) -> Session:
    """Change one learner or all. Settings that depend on the changed one follow it."""
    settings, definition = read(form), session.setup.definition
    edits.check_index("learner", only or 0, len(definition.learners))
    learners = [
        _consistent(learner.changed(**settings)) if only in (None, index) else learner
        for index, learner in enumerate(definition.learners)
    ]
    if "features" in settings:
        learners = [edits.fitted(learner, session.setup.data.width) for learner in learners]
    if settings.get("coding") == "0/1":
        learners = [_for_zero_one(learner) for learner in learners]
    elif any(each.rule == "fixed_increment" or each.tie == "mistake" for each in learners):
        learners = [learner.changed(coding="-1/+1") for learner in learners]
    # Asking for random weights a second time draws new ones.
    again = settings.get("weights") == "random" == definition.learners[only or 0].weights
    return edits.replace(session, learners=learners, seed=definition.seed + again)


def _consistent(learner: Learner) -> Learner:
    return learner.changed(
        band=learner.band if learner.tie == "mistake" else 0,
        epsilon=learner.epsilon if learner.normalise == "power" else 0,
    )


def _for_zero_one(learner: Learner) -> Learner:
    rule = "perceptron" if learner.rule == "fixed_increment" else learner.rule
    return learner.changed(rule=rule, tie=learner.tie.replace("mistake", "high"), band=0)


def change_plan(session: Session, form: Form) -> Session:
    """Change the order, the seed or the limit on epochs."""
    return edits.replace(session, **read(form))


def change_generator(session: Session, form: Form) -> Session:
    """Change the size, noise or seed of the generated set on screen."""
    source = session.setup.definition.source
    if source is None:
        raise InvalidInputError("data: choose a generated set first.")
    return _with_data(session, BuiltIn.model_validate(source.model_dump() | read(form)))


def clear(session: Session) -> Session:
    """Remove every point, leaving an empty plane."""
    return _with_data(session, Points(x=[], y=[]))


def _with_data(session: Session, data: BuiltIn | Points) -> Session:
    setup = session.setup
    learners = [
        edits.fitted(learner, 2).changed(output=0, coding=run.neuron.coding)
        for learner, run in zip(setup.definition.learners, setup.runs, strict=True)
    ]
    order = "shuffled" if setup.schedule.shuffled else "listed"
    return edits.replace(session, data=data, learners=learners, order=order)


def point(session: Session, form: Form) -> Point:
    """A point from the fields x1, x2, … and either `class` (high or low) or a typed `y`."""
    data = session.setup.data
    x = [typed.number(f"x{i}", form.get(f"x{i}", "")) for i in range(1, data.width + 1)]
    if "class" in form:
        low = -1 if data.coding == "-1/+1" else 0
        return Point(x=x, y=1 if form["class"] == "high" else low)
    text = form.get("y", "")
    return Point(x=x, y=typed.numbers("y", text) if data.y.ndim == 2 else typed.number("y", text))
