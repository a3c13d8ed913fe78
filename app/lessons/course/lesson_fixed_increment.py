"""Fixed increment."""

import numpy as np

from ...figures.moment import Moment, Phase
from ...figures.neuron_plots import stepping
from ...figures.plot import Plot
from ...learning.data.built_in import EXAMPLES
from ...learning.learner import FIXED_INCREMENT
from ..controls import Choice, Phases, Stepper
from ..figure import Figure, NumberTable
from ..lesson import Lesson
from ..scenes import brief, run_on, vector

lesson = Lesson(__file__, cover=("six-points", {"step": 18}))

DATA = EXAMPLES["lecture_six_points"]
RUN = run_on(DATA, weights=[1, 0, 0], **FIXED_INCREMENT)
AUGMENTED = RUN.neuron.augmented()
FLIPPED = AUGMENTED * DATA.y[:, np.newaxis]
SPAN = (-2, 2)


@lesson.part(
    tour=[("", {"form": form}) for form in ("given", "augmented", "flipped")],
    form=Choice("Patterns", {"given": "As given", "augmented": "Augmented", "flipped": "Flipped"}),
)
def flip(form: str) -> Figure:
    """The table in three stages."""
    line, high = Moment(RUN, RUN.first_verdict().step).line, DATA.y == 1
    plot = Plot("", SPAN, SPAN).tint(line).line(line, "ink", "solid")
    columns = {"$x$": DATA.x}
    says = "The line has one class on each side."
    if form != "given":
        columns["augmented"] = AUGMENTED
        says = "The leading 1 is the input that the bias multiplies."
    if form == "flipped":
        columns["$z$"] = FLIPPED
        says = "The plot shows $z$’s last two entries. All six lie on the positive side."
        for x in DATA.x[~high]:
            plot.arrow(0.9 * x, -0.85 * x, "low")
        plot.patterns(DATA.x[~high], high=False, hollow=True)
        plot.patterns(FLIPPED[~high, 1:], high=False, size=1.5).patterns(DATA.x[high], high=True)
    else:
        plot.patterns(DATA.x, high)
    rows = [[t, *(vector(each[i]) for each in columns.values())] for i, t in enumerate(DATA.y)]
    table, step = NumberTable(["$t$", *columns], rows), RUN.first_verdict().step
    return Figure([plot], says, table=table, runs=[RUN], step=step, done=form == "flipped")


@lesson.part(
    step=Stepper(RUN.first_verdict().step),
    phase=Phases(until=DATA.size),
)
def six_points(step: int, phase: int) -> Figure:
    """One epoch's table, filled in a row at a time."""
    now, epoch = Moment(RUN, step, phase), max(RUN.neuron.schedule.epoch_of(step), 1)
    first = (epoch - 1) * DATA.size
    rows = [[vector(z), "", ""] for z in FLIPPED]
    says = "Take a step to try the first pattern."
    for row in RUN.trace(first + 1, step - first):
        shown = phase if row.step == step else Phase.UPDATE
        product = brief(row.net * row.target)
        rows[row.pattern][1] = product if shown >= Phase.NET else "?"
        if shown == Phase.UPDATE:
            rows[row.pattern][2] = f"**{vector(row.weights)}**" if row.updated else "no change"
        says = rf"$w \cdot z$ = {product}, so {'add $z$' if row.updated else 'leave $w$'}."
    verdict = RUN.verdict(step) if phase == Phase.UPDATE else None
    if verdict:
        says = f"Epoch {verdict.epoch} changed nothing. It ends at **{vector(verdict.weights)}**."
    elif step and phase < Phase.ERROR:
        says = now.prompt if phase else r"What is $w \cdot z$?"
    return Figure(
        [stepping(now, SPAN)],
        says,
        good=True if verdict else None,
        lines=[f"Epoch {epoch} starts from $w$ = {vector(RUN.weights(first))}"],
        table=NumberTable(["$z$", r"$w \cdot z$", "new $w$"], rows, [step - first - 1]),
        runs=[RUN],
        step=step,
        done=bool(verdict),
    )
