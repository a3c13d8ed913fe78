"""Adaline and LMS."""

import numpy as np

from ...figures.moment import Moment
from ...figures.neuron_plots import stepping
from ...figures.plot import Plot, chart
from ...learning.data.built_in import EXAMPLES
from ...learning.data.dataset import Floats
from ..controls import Choice, Phases, Slider, Stepper
from ..figure import Figure, NumberTable
from ..lesson import Lesson
from ..samples import scattered
from ..scenes import bowl, brief, factor, respond, run_on, vector, weight_path

lesson = Lesson(__file__, cover=("regression", {"step": 60}))

FOUR_POINTS = EXAMPLES["lecture_four_points"]
SIX_POINTS = run_on(
    EXAMPLES["lecture_six_points"], rule="adaline", rate=0.1, weights=[0, 0.5, -0.2]
)
SCATTER = scattered(12, seed=3)
FITTING = run_on(SCATTER, rule="adaline", rate=0.05, weights=[-1, -0.8])
WEIGHTS = (-1.5, 3)
RATE = Slider(r"Rate $\eta$", 0.2, 0.01, 0.3, 0.01)
NUDGE, LOW_ENOUGH, FITTING_STEPS = 0.01, 0.25, 120
SWINGS, EXPLODED = 40, 1e6  # the fewest steps on the chart of stability, and its top


@lesson.part(
    step=Stepper(6),
    phase=Phases(until=2),
)
def correct_too(step: int, phase: int) -> Figure:
    """An epoch with no mistake, in which every step changes the weights."""
    run, says = SIX_POINTS, "Every pattern is on the right side. Take a step."
    now = Moment(run, step, phase)
    if step:
        rows = run.trace(1, step)
        mistakes = sum(row.net * row.target <= 0 for row in rows)
        says = f"Mistakes: **{mistakes}**. Updates: **{run.state(step).updates}**."
    return Figure(
        [stepping(now, (-2, 2))],
        now.prompt or says,
        worked=now,
        runs=[run],
        step=step,
        done=now.reached == run.neuron.data.size,
    )


def fit(w: Floats) -> Plot:
    """The data, the neuron's output, and each error."""
    plot = chart("The fit", "x", (-2, 3), (-3, 4.5))
    nets, _ = respond(SCATTER, w, rule="adaline")
    for (x,), target, net in zip(SCATTER.x, SCATTER.y, nets, strict=True):
        plot.path([[x, target], [x, net]], "low", width=1.5, name="errors")
    return plot.line([*w, -1], "ink", "solid").dots(
        np.column_stack([SCATTER.x, SCATTER.y]), "high", 4
    )


def nudging(b: float, w: float) -> dict[str, str]:
    """The slope of one pattern's squared error, found by a nudge."""
    (x,), t = SCATTER.x[1], SCATTER.y[1]
    e = t - b - w * x
    nudged = e - NUDGE * x
    return {
        "x": brief(x),
        "t": brief(t),
        "e": brief(e),
        "nudged": brief(nudged, 3),
        "squares": f"{brief(e**2, 4)} to {brief(nudged**2, 4)}",
        "ratio": brief((nudged**2 - e**2) / NUDGE),
        "slope": f"−2 × {factor(e)} × {factor(x)} = {brief(-2 * e * x, 3)}",
    }


@lesson.part(
    tour=[
        ("", {"b": -0.5, "w": 0, "half": "whole"}),
        ("", {"b": -0.5, "w": 0, "half": "half"}),
        ("", {"b": 1.6, "w": 1.8, "half": "half"}),
        ("", {"b": 1, "w": 0.9, "half": "half"}),
    ],
    b=Slider("$b$", -0.5, -1, 2.5, 0.1),
    w=Slider("$w$", 0, -1, 2.5, 0.1),
    half=Choice("Error", {"whole": "mean $e^2$", "half": "½ mean $e^2$"}),
)
def error_bowl(b: float, w: float, half: str) -> Figure:
    """The error and its slope, at any weights."""
    twice, here = 1 if half == "half" else 2, np.array([b, w])
    # At rate 1, the mean of an epoch's updates is the gradient, reversed.
    run = run_on(SCATTER, rule="adaline", weights=[b, w], rate=1, factor=twice, timing="epoch_mean")
    gradient = here - run.weights(SCATTER.size)
    plot = bowl(run, WEIGHTS).arrow(here, here - 0.2 * gradient, "low", "downhill")
    (best, least), error = run.theory.optimum, run.score(0).mse * twice / 2
    is_low = error < LOW_ENOUGH
    return Figure(
        [fit(here), plot.dots(here, "high", 5)],
        f"The least error is {brief(least * twice / 2, 3)}, at **{vector(best, 2)}**."
        if is_low
        else "There is lower ground along the arrow.",
        lines=[f"$E$ = **{brief(error, 3)}**, with slope {vector(gradient, 2)}"],
        runs=[run_on(SCATTER, rule="adaline", weights=[b, w], factor=twice)],
        done=is_low,
        numbers=nudging(b, w),
    )


@lesson.part(
    tour=[("", {"step": step}) for step in (0, 4, 12, 36, FITTING_STEPS)],
    step=Stepper(FITTING_STEPS, by=2),
)
def regression(step: int) -> Figure:
    """LMS against the exact solution."""
    path, (best, _) = weight_path(FITTING, step), FITTING.theory.optimum
    x = FITTING.theory.x
    r, p = x.T @ x / len(x), x.T @ SCATTER.y / len(x)
    plot = bowl(FITTING, WEIGHTS).path(path, "high", name="LMS").dots(path[-1], "high", 4)
    equations = [
        f"{brief(on_b)} b + {brief(on_w)} w = {brief(total)}"
        for (on_b, on_w), total in zip(r, p, strict=True)
    ]
    return Figure(
        [plot, fit(path[-1]).line([*best, -1], name="Wiener–Hopf")],
        f"LMS is at **{vector(path[-1], 2)}**. The equations give **{vector(best, 2)}**.",
        lines=[f"${equation}$" for equation in equations],
        runs=[FITTING],
        step=step,
        done=step == FITTING_STEPS,
        numbers={
            "score": brief(FITTING.score(step).mse),
            "slopes": vector(2 * (r @ path[-1] - p), 2),
            "first": equations[0],
            "second": equations[1],
            "best": vector(best, 2),
        },
    )


@lesson.part(
    tour=[
        ("0.2", {"rate": 0.2, "normalise": "none"}),
        ("0.05", {"rate": 0.05, "normalise": "none"}),
        ("0.2, normalised", {"rate": 0.2, "normalise": "power"}),
    ],
    rate=RATE,
    normalise=Choice("Rule", {"none": "Plain", "power": "Normalised"}),
)
def stability(rate: float, normalise: str) -> Figure:
    """The error against time, and what each update does to its own pattern."""
    run = run_on(FOUR_POINTS, rule="adaline", rate=rate, factor=2, normalise=normalise)
    neuron, limit, verdict = run.neuron, run.theory.rate_limit or 0, run.first_verdict()
    shrinks = 1 - 2 * rate * neuron.powers / neuron.divisors
    diverges, last = verdict.kind == "diverged", SWINGS
    if diverges:  # just past the limit that takes long, so the chart goes on until it shows
        last = next(step for step in range(verdict.step + 1) if run.score(step).mse > EXPLODED)
    errors = [[step, run.score(step).mse] for step in range(last + 1)]
    across = (-1, max(last, SWINGS) + 1)
    plot = chart("Mean squared error", "step", across, (0.01, EXPLODED), log=True)
    _, least = run.theory.optimum
    plot.curve(across, [least, least], "muted", "dashed", 1.3, "least possible")
    rows = [[vector(x), *row] for x, *row in zip(run.theory.x, neuron.powers, shrinks, strict=True)]
    return Figure(
        [plot.path(errors, "high")],
        "It **diverges**." if diverges else f"It **is stable**, up to a rate of {brief(limit, 3)}.",
        good=not diverges,
        table=NumberTable(
            ["$x$", r"$\|x\|^2$", "error ×"], rows, np.flatnonzero(shrinks < -1).tolist()
        ),
        runs=[run],
        step=last,
        done=rate < limit < rate + RATE.by,
        numbers={
            "shrink": f"1 − 2 × {brief(rate)} × {brief(neuron.powers[0])} = "
            f"{brief(1 - 2 * rate * neuron.powers[0])}"
        },
    )
