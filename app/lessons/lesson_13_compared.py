"""Perceptron against Adaline."""

from functools import cache

from ..learning.datasets import Name
from ..learning.run import Run
from ..learning.schedule import Plan
from ..learning.source import BuiltIn
from .controls import Choice, Stepper
from .figure import Figure
from .lesson import Lesson
from .scenes import plane, run_on

lesson = Lesson(
    "Perceptron against Adaline",
    "Four kinds of data. Who stops, who is right, and why.",
    cover=("four-trials", {"data": "outlier"}),
    cover_plot=1,
)

EPOCHS = 60
REASONS = {
    "separable": "The perceptron takes the first line that works. Adaline finds a central one.",
    "outlier": "The far point is correct, but its squared error drags Adaline’s line away.",
    "overlapping": "No line is perfect. The perceptron keeps jumping, and Adaline compromises.",
    "xor_clusters": "The perceptron never stops, and Adaline settles on a useless line.",
}
ENDS = {"converged": "stops", "settled": "settles", "cycling": "loops", "limit": "goes on"}


@cache
def rivals(name: Name) -> dict[str, Run]:
    """Both learners, from zeros, on the same patterns in the same order."""
    data, plan = (
        BuiltIn(name=name, seed=3 * (name == "overlapping")).dataset(),
        Plan(max_epochs=EPOCHS),
    )
    perceptron = run_on(data, plan, coding="-1/+1")
    adaline = run_on(data, plan, rule="adaline", coding="-1/+1", rate=0.02)
    return {"Perceptron": perceptron, "Adaline": adaline}


@lesson.part(
    "Which rule is better?",
    "The same patterns in the same order, for both. Before you pick each set of data, predict "
    "who will come to rest, and who will make fewer mistakes. Play shows how they got there.",
    "They want different things. The perceptron wants no mistakes, and stops only if that is "
    "possible. Adaline wants the least squared error: it always settles, if its rate is small "
    "enough, but not always on a line that separates.",
    tour=[("", {"data": name, "step": step}) for name in REASONS for step in (0, EPOCHS)],
    data=Choice(
        "Data",
        {
            "separable": "Separable",
            "outlier": "Outlier",
            "overlapping": "Overlap",
            "xor_clusters": "XOR",
        },
    ),
    step=Stepper(EPOCHS, label="Epoch", default=EPOCHS),
)
def four_trials(data: Name, step: int) -> Figure:
    """Side by side, at the end of an epoch."""
    plots, span = [], (-3.9, 5.9) if data == "outlier" else (-4.5, 4.5)
    for name, run in rivals(data).items():
        at = step * run.neuron.data.size
        verdict, wrong = run.verdict(at), run.score(at).misclassified or 0
        end = ENDS.get(verdict.kind if verdict else "", "learns")
        plots.append(plane(run, at, span, f"{name} {end}: {wrong} wrong"))
    says = REASONS[data] if step else "Who will stop? Who will be right?"
    return Figure(plots, says, runs=list(rivals(data).values()))
