"""Turns what the page's controls send into edits."""

from collections.abc import Mapping
from math import floor, hypot, log10
from typing import Any

import numpy as np

from ...learning.data.features import FACTORS
from ...learning.data.source import BuiltIn, Points
from ...learning.engine.run import Run
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner, starting_weights
from ...learning.rules import RULES
from ...sessions import edits
from ...sessions.edits import Point
from ...sessions.session import Session
from ...wording import typed
from ...wording.notations import NOTATIONS
from .class_labels import class_number
from .data_edits import on_new_scale, with_room_for
from .traits import USUAL_EPOCHS

Form = Mapping[str, Any]

IMAGE_EPOCHS = 10  # since the page finds every neuron's verdict as the data load


def change_learners(session: Session, form: Form, only: int | None = None) -> Session:
    """Change one learner or all. Settings that depend on the changed one follow it."""
    definition = session.setup.definition
    edits.check_index("learner", only or 0, len(definition.learners))
    settings = typed.fields(form, len(session.setup.runs[only or 0].neuron.start))
    if isinstance(settings.get("weights"), list):
        settings["weights"] = NOTATIONS[definition.notation].bias_first(settings["weights"])
    if "log_rate" in settings:  # from the slider
        settings["rate"] = float(f"{10 ** min(settings.pop('log_rate'), 12):.2g}")
    if settings.get("weights") == "random" and only is not None:
        settings["weights"] = _fresh_draw(session, only)
    learners = [
        _changed(learner, settings) if only in (None, index) else learner
        for index, learner in enumerate(definition.learners)
    ]
    if "features" in settings:
        pairs = zip(definition.learners, learners, strict=True)
        learners = [edits.fitted(_with_start_of(*pair), session.setup.data.width) for pair in pairs]
    if settings.get("coding") == "0/1":
        learners = [_for_zero_one(learner) for learner in learners]
    elif any(map(_needs_signs, learners)):
        learners = [learner.changed(coding="-1/+1") for learner in learners]
    learners = [each.changed(coding=RULES[each.rule].coding or each.coding) for each in learners]
    return edits.replace(session, learners=learners)


def _fresh_draw(session: Session, index: int) -> str | list[float]:
    """New random weights for one learner. A new seed would change the others, and the order."""
    setup = session.setup
    if setup.definition.learners[index].weights == "zeros":
        return "random"
    seed, width = setup.definition.seed + session.run + 1, setup.runs[index].neuron.width
    return list(starting_weights(Learner(weights="random"), width, seed).tolist())


def _with_start_of(before: Learner, after: Learner) -> Learner:
    """A typed start outlasts a change of extra inputs, and a new input's weight starts at 0."""
    if isinstance(before.weights, str):
        return after

    def carried(row: list[float]) -> list[float]:
        extras = dict(zip(FACTORS[before.features], row[3:], strict=False))
        return [*row[:3], *(extras.get(factor, 0.0) for factor in FACTORS[after.features])]

    weights = np.apply_along_axis(lambda row: carried(row.tolist()), -1, np.array(before.weights))
    return after.changed(weights=weights.tolist())


def _changed(learner: Learner, settings: Form) -> Learner:
    learner = learner.with_rule(learner.changed(**settings).rule).changed(**settings)
    return learner.changed(
        band=learner.band if learner.tie == "mistake" else 0,
        epsilon=learner.epsilon if learner.normalise == "power" else 0,
    )


def _needs_signs(learner: Learner) -> bool:
    return RULES[learner.rule].coding == "-1/+1" or learner.tie == "mistake"


def _for_zero_one(learner: Learner) -> Learner:
    rule = "perceptron" if RULES[learner.rule].is_mistake_driven else learner.rule
    return learner.changed(rule=rule, tie=learner.tie.replace("mistake", "high"), band=0)


def change_plan(session: Session, form: Form) -> Session:
    """Change the order, the seed or the limit on epochs."""
    fields = typed.fields({name: text.replace("#", "") for name, text in form.items()})
    if isinstance(fields.get("order"), list):
        fields["order"] = _indices(fields["order"], session.setup.data.size)
    return edits.replace(session, **fields)


def _indices(numbers: list[float], size: int) -> list[int]:
    """People count patterns from 1, so the API's refusals would mislead them."""
    known = range(1, size + 1)
    if strays := [number for number in numbers if number not in known]:
        advice = f"they run from #1 to #{size}" if size else "add a point first"
        raise InvalidInputError("order", f"there is no pattern #{strays[0]:g}; {advice}.")
    if missing := set(known).difference(numbers):
        raise InvalidInputError(
            "order", f"pattern #{min(missing)} is missing; name each pattern at least once."
        )
    return [int(number) - 1 for number in numbers]


def change_generator(session: Session, form: Form) -> Session:
    """Change the size, noise or seed of the generated set on screen."""
    source = session.setup.definition.source
    if source is None:
        raise InvalidInputError("data", "choose a generated set first.")
    return with_data(session, BuiltIn.model_validate(source.model_dump() | typed.fields(form)))


def clear(session: Session) -> Session:
    """Remove every point, leaving an empty plane."""
    return with_data(session, Points(x=[], y=[]))


def with_data(session: Session, data: BuiltIn | Points, *, own_scale: bool = False) -> Session:
    """Load other data, mending the settings that cannot go with them.

    Data of their `own_scale` get a rate to suit, and keep their coding where the rules allow it.
    """
    setup, dataset = session.setup, data.dataset()
    learners = [
        edits.fitted(learner, dataset.width).changed(output=0, coding=run.neuron.coding)
        for learner, run in zip(setup.definition.learners, setup.runs, strict=True)
    ]
    if own_scale:
        learners = [on_new_scale(learner) for learner in learners]
        coding = "-1/+1" if any(map(_needs_signs, learners)) else dataset.coding
        learners = [each.changed(coding=RULES[each.rule].coding or coding) for each in learners]
    if dataset.task == "regression":
        linear = [each.changed(coding=None) for each in learners if RULES[each.rule].is_linear]
        learners = linear or [Learner(rule="adaline")]
    elif setup.data.task == "regression":
        learners = [Learner(), learners[0]]
    order = "shuffled" if setup.schedule.shuffled else "listed"
    epochs = setup.definition.max_epochs
    if dataset.about.image:
        epochs = min(epochs, IMAGE_EPOCHS)
    elif setup.data.about.image and epochs == IMAGE_EPOCHS:
        epochs = USUAL_EPOCHS
    return edits.replace(session, data=data, learners=learners, order=order, max_epochs=epochs)


def set_line(session: Session, form: Form, index: int) -> Session:
    """Start a learner from the dragged line, keeping the length of its weight vector."""
    run = _chosen_run(session, form, index)
    bias, *weights = run.weights(session.step)
    constant, w1, w2 = (typed.number(name, form.get(name, "")) for name in ("c", "w1", "w2"))
    length, settings = min(hypot(*weights), 1e6) or 1.0, run.neuron.settings
    if settings.bias_input:
        offset = settings.threshold + run.neuron.midpoint
        bias = (constant * length + offset) / settings.bias_input
    # A weight on a large input needs more decimals, or rounding it would move the line.
    sizes = np.abs(run.neuron.data.x).max(axis=0, initial=10).tolist()
    places = [2 + floor(log10(0.99 * size)) - floor(log10(length)) for size in (10, *sizes)]
    tidy = list(map(round, (bias, w1 * length, w2 * length), places, strict=False))
    straight = [0] * (len(weights) - 2)  # for any extra inputs
    return edits.restart_neuron(session, run, tidy + straight)


def set_start(session: Session, form: Form, index: int) -> Session:
    """Start a learner from the weights that were clicked in weight space, the bias first."""
    weights = typed.numbers("weights", form.get("weights", ""))
    return edits.restart_neuron(session, _chosen_run(session, form, index), weights)


def _chosen_run(session: Session, form: Form, index: int) -> Run:
    edits.check_index("learner", index, len(session.setup.layers))
    runs, neuron = session.setup.layers[index].runs, typed.number("neuron", form.get("neuron", "0"))
    edits.check_index("neuron", int(neuron), len(runs))
    return runs[int(neuron)]


def add_point(session: Session, form: Form) -> Session:
    """Add the point that was clicked or typed."""
    roomy = with_room_for(session, class_number(form["class"])) if "class" in form else session
    return session.edited(edits.add_point(roomy, point(roomy, form)).setup)


def move_point(session: Session, form: Form, index: int) -> Session:
    """Replace a point by the one that was dropped or typed."""
    return edits.move_point(session, index, point(session, form))


def inputs(session: Session, form: Form) -> list[float]:
    """The fields x1, x2 and so on."""
    names = [f"x{i + 1}" for i in range(session.setup.data.width)]
    return [typed.number(name, form.get(name, "")) for name in names]


def point(session: Session, form: Form) -> Point:
    """A point from the fields x1, x2, … and either a `class` or a typed `y`."""
    data, x = session.setup.data, inputs(session, form)
    if "class" in form:
        number = class_number(form["class"])
        if number < 0:
            raise InvalidInputError("class", "choose one of the classes on offer.")
        return Point(x=x, y=number or (-1 if data.coding == "-1/+1" else 0))
    text = form.get("y", "")
    return Point(x=x, y=typed.numbers("y", text) if data.y.ndim == 2 else typed.number("y", text))
