"""The perceptron rule."""

import numpy as np

from ...figures.marks import Colour
from ...figures.moment import Moment
from ...figures.neuron_plots import stepping
from ...figures.plot import Plot
from ...learning.data.built_in import EXAMPLES
from ...learning.data.dataset import Dataset
from ...wording.numbers import counted
from ..controls import Choice, Phases, Stepper
from ..figure import Figure
from ..irises import GARDEN, sorted_by
from ..lesson import Lesson
from ..scenes import brief, factor, products, run_on, vector

lesson = Lesson(__file__, cover=("four-points", {"step": 7}))

CASES: dict[str, tuple[list[float], int]] = {
    "right": ([2, 1], 1),
    "low": ([2, -1], 1),
    "high": ([2, 0.5], 0),
}
ACTIONS = {
    0: "The output is right, so **nothing changes**.",
    1: "The output is too low, so **the input is added**.",
    -1: "The output is too high, so **the input is subtracted**.",
}
FOUR_POINTS = run_on(EXAMPLES["lecture_four_points"])
IRISES = run_on(GARDEN)


@lesson.part(
    tour=[("", {"case": case}) for case in CASES],
    case=Choice("The output is", {"right": "Right", "low": "Too low", "high": "Too high"}),
)
def three_cases(case: str) -> Figure:
    """One update as a sum of arrows."""
    x, target = CASES[case]
    run = run_on(Dataset([x], [target]), weights=[0, 0.5, 2], bias_input=0)
    (row,), before = run.trace(1, 1), np.array(run.weights(0)[1:])
    after, line = np.array(row.weights[1:]), Moment(run, 1).line
    plot = Plot("", (-3, 3.4), (-3, 3.4)).tint(line).line(line, "ink", "solid")
    colour: Colour = "high" if target else "low"
    plot.path(np.array([[0, 0], x]), colour, "dotted").patterns([x], target).label(
        "x", np.add(x, [0.45, 0])
    )
    if row.updated:
        plot.line(Moment(run, 0).line).arrow([0, 0], before, "muted").arrow(before, after, colour)
        plot.label("old w", before * 1.2).label("new w", after * 1.2 + [0, 0.1])
        plot.label("+ x" if target else "− x", (before + after) / 2 + [0, 0.4])
    else:
        plot.label("w", before * 1.2)
    return Figure(
        [plot.arrow([0, 0], after)],
        ACTIONS[round(row.error)],
        lines=[
            f"$x$ = {vector(x)}, $t$ = {target}",
            rf"$\text{{net}}$ = {brief(row.net)}, so the output is {brief(row.output)}",
            rf"$e = t - \text{{output}}$ = **{brief(row.error)}**",
            f"old $w$ = {vector(before)}",
            f"new $w$ = **{vector(after)}**",
        ],
        runs=[run],
        step=1,
        done=row.error < 0,
        numbers={
            "old": products(before, x),
            "new": products(after, x),
            "change": f"{brief(row.net)} + 1 × {factor(row.error)} × {brief(np.dot(x, x))} = "
            f"{brief(after @ x)}",
        },
    )


@lesson.part(
    step=Stepper(FOUR_POINTS.first_verdict().step),
    phase=Phases(),
)
def four_points(step: int, phase: int) -> Figure:
    """The worked example, a step at a time."""
    run, verdict = FOUR_POINTS, FOUR_POINTS.verdict(step)
    now = Moment(run, step, phase)
    figure = Figure(
        [stepping(now, (-3.4, 3.4))],
        "Zero weights make no line yet. Take a step.",
        worked=now,
        runs=[run],
        step=step,
    )
    if now.is_unfolding:
        figure.says = now.prompt
    elif verdict:
        figure.says = (
            f"Epoch {verdict.epoch} had no mistake. It ends at **{vector(verdict.weights)}**."
        )
        figure.good = figure.done = True
    elif step:
        (row,) = run.trace(step, 1)
        figure.says = f"Epoch {row.epoch}. {ACTIONS[round(row.error)]}"
    return figure


@lesson.part(
    tour=[("", {"step": step}) for step in (0, 1, 2, 3, 5, IRISES.first_verdict().step)],
    step=Stepper(IRISES.first_verdict().step),
)
def irises(step: int) -> Figure:
    """The rule on the flowers of the first lesson."""
    now, verdict = Moment(IRISES, step), IRISES.verdict(step)
    updates = counted(IRISES.state(step).updates, "update")
    says = f"After {updates}, **{now.mistakes.sum()} of {GARDEN.size}** flowers are wrong."
    return Figure(
        [sorted_by(now, now.row.pattern if now.row else None)],
        f"{says} It has stopped." if verdict else says,
        good=True if verdict else None,
        lines=[f"$w$ = {vector(now.weights)}"],
        runs=[IRISES],
        step=step,
        done=bool(verdict),
    )
