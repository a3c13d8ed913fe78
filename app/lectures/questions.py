"""Questions for a room: the lecturer's own, and those made from the next step of a run."""

from typing import NamedTuple

import numpy as np

from ..figures.moment import Moment, Phase
from ..grading.marking.method import Method
from ..grading.marking.mistakes import MISTAKES, bent
from ..grading.marking.prediction import Prediction
from ..learning.data.dataset import Floats
from ..learning.engine.run import Run
from ..sessions.refusals import NothingToDoError
from ..wording.arithmetic import MOST_SHOWN, number_style
from .slides import MultipleChoice, RunQuestion

# The last phase of a step that does not give the answer away.
LAST_UNSPOILT: dict[RunQuestion, int] = {
    "net": Phase.PATTERN,
    "change": Phase.PATTERN,
    "line": Phase.ERROR,
}
ASKING: dict[RunQuestion, str] = {
    "change": "Will the weights change?",
    "net": "What is the net?",
    "line": "Where will the line be?",
}
NET_CHOICES = 4
NEAR = 0.06  # of the plot's width: how far a finger may miss the line that it means
MOST_CAUSES = 2
POPULAR = 0.1  # the share of the votes at which a wrong answer is worth a word


class Guesses(NamedTuple):
    """How many drew one line, and why they might have."""

    voters: int
    reply: str


def check_askable(kind: RunQuestion, run: Run, step: int) -> None:
    """Refuse a question that a room could not answer from the screen."""
    neuron = run.neuron
    if not neuron.data.size:
        raise NothingToDoError("There is nothing to ask about yet: the data have no points.")
    if neuron.width > MOST_SHOWN or neuron.data.outputs > 1:
        raise NothingToDoError(f"These questions are for one neuron of up to {MOST_SHOWN} inputs.")
    if run.state(step - 1).diverged_at:
        raise NothingToDoError("This learner has diverged, so it takes no more steps.")
    if kind == "line" and not (neuron.width == neuron.data.width == 2 and neuron.coding):
        raise NothingToDoError("A line can be drawn only for two classes, two inputs and no curve.")


def will_it_change(now: Moment) -> MultipleChoice:
    """Yes or no."""
    before = now.before
    changes = now.run.weights(now.step) != before
    others = {name for name, weights in _missteps(now) if (weights != before) != changes}
    reply = _causes(others) or _why_it_changes_or_not(now, changes=changes)
    return MultipleChoice(
        question=ASKING["change"],
        choices=["Yes, they change", "No, they stay"],
        answer=0 if changes else 1,
        replies=["", reply] if changes else [reply, ""],
    )


def what_is_the_net(now: Moment) -> MultipleChoice:
    """The right sum among the usual wrong ones, in order of size."""
    neuron, row = now.run.neuron, now.row
    assert row is not None, "a question is about a step"
    x, w, show = neuron.augmented()[row.pattern], np.array(now.before), number_style(neuron)
    bias, stale = w[0] * x[0], np.array(now.run.weights(max(now.step - 2, 0)))
    slips = [
        (row.net - bias, "You left out the bias. It is a weight too, with a constant input."),
        (row.net - 2 * bias, "You gave the bias the wrong sign."),
        (row.net + (stale - w) @ x, "You used the weights from before the last update."),
        (row.net + (w[:0:-1] - w[1:]) @ x[1:], "You paired the weights with the wrong inputs."),
        (row.net + w[1:] @ (1 - x[1:]), "You added the weights. Multiply each by its input first."),
    ]
    # The stand-ins shift with the step, so that the answer's place in the list tells nothing.
    unit = neuron.settings.rate if neuron.rule.has_step else max(abs(row.net) / 2, 0.1)
    fillers = [(row.net + unit * (k - now.step % NET_CHOICES), "") for k in range(2 * NET_CHOICES)]
    rounding = 1e-9 if neuron.rule.has_step else 0.02  # no wrong choice may pass for the right one
    options = {show(row.net): (row.net, "")}
    for value, reply in slips + fillers:
        if len(options) < NET_CHOICES and not np.isclose(value, row.net, rounding, 0):
            options.setdefault(show(float(f"{round(value, 12):.10g}")), (value, reply))
    choices = sorted(options, key=options.__getitem__)
    return MultipleChoice(
        question=ASKING["net"],
        choices=choices,
        answer=choices.index(show(row.net)),
        replies=[options[choice][1] for choice in choices],
    )


def judge_lines(now: Moment, drawn: Floats, size: Floats) -> tuple[int, Guesses]:
    """How many drew the true line on a plot of this size, and the commonest known mistake."""

    def line_of(weights: list[float]) -> tuple[float, ...]:
        return _unit(np.multiply(now.run.neuron.boundary(weights), [1, *size]))

    causes: dict[tuple[float, ...], set[str]] = {line_of(now.run.weights(now.step)): set()}
    for name, weights in _missteps(now):
        causes.setdefault(line_of(weights), set()).add(name)
    causes.setdefault(line_of(now.before), set())
    lines = np.array(list(causes))
    misses = np.abs(drawn.reshape(-1, 2, 2) / size @ lines[:, 1:].T + lines[:, 0]).max(axis=1)
    is_near = misses <= NEAR
    is_wrong = is_near.any(axis=1) & ~is_near[:, 0]
    counts = np.bincount(misses.argmin(axis=1)[is_wrong], minlength=len(lines))
    names = list(causes.values())[counts.argmax()]
    reply = _causes(names) or "You left the line where it was, but this step moves it."
    return int(is_near[:, 0].sum()), Guesses(int(counts.max()), reply)


def _why_it_changes_or_not(now: Moment, *, changes: bool) -> str:
    """For a wrong answer that no known mistake leads to."""
    neuron, row = now.run.neuron, now.row
    assert row is not None, "a question is about a step"
    if neuron.settings.timing != "pattern":
        return "This learner saves up its updates, and makes them at the end of each epoch."
    if changes and not neuron.rule.is_mistake_driven:
        return "This rule learns even from a pattern that it gets right."
    if not changes and not neuron.augmented()[row.pattern].any():
        return "An update is a multiple of the inputs, and here they are all 0."
    net, output, target = map(number_style(neuron), (row.net, row.output, row.target))
    outcome = "The neuron is wrong" if changes else "There is nothing to correct"
    return f"A net of {net} gives the output {output}, and the target is {target}. {outcome}."


def _missteps(now: Moment) -> list[tuple[str, list[float]]]:
    """The weights to which each known mistake leads."""
    asked = Prediction(now.run, now.step)
    with np.errstate(all="ignore"):
        return [
            (name, way.step(asked.before, asked.step, asked.pattern).weights)
            for name, way in bent(Method.of(now.run.neuron))
            if name != "batch_update"  # one step cannot show it
        ]


def _causes(names: set[str]) -> str:
    texts = [mistake.text for name, mistake in MISTAKES.items() if name in names]
    return " Or: ".join(texts[:MOST_CAUSES])


def _unit(line: Floats) -> tuple[float, ...]:
    """Scaled so that its value at a point is the distance. Zero weights are far from any point."""
    size = np.hypot(line[1], line[2]) * np.sign(line[1] or line[2])
    return tuple(np.round(np.divide(line, size), 9).tolist()) if size else (np.inf, 0, 0)
