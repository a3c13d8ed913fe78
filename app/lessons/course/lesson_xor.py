"""XOR."""

from itertools import combinations, product

import numpy as np

from ...figures.neuron_plots import plane
from ...figures.plot import Plot, chart
from ...learning.data.built_in import CORNERS
from ...learning.data.dataset import Dataset
from ...wording.numbers import counted
from ...wording.verdicts import verdict_text
from ..controls import Choice, Slider, Stepper
from ..figure import Figure
from ..lesson import Lesson
from ..scenes import GATE_SPAN, brief, factor, respond, run_on, vector

lesson = Lesson(__file__, cover=("proof", {"step": 6}))

NAMES = [
    "Never", "AND", "Only x₁", "x₁", "Only x₂", "x₂", "XOR", "OR",
    "NOR", "XNOR", "NOT x₂", "x₁ ≥ x₂", "NOT x₁", "x₁ ≤ x₂", "NAND", "Always",
]  # fmt: skip
FUNCTIONS = {f"{number:04b}": name for number, name in enumerate(NAMES)}
RUNS = {bits: run_on(Dataset(CORNERS, [int(bit) for bit in bits])) for bits in FUNCTIONS}
NETS = ["b", "b + w_2", "b + w_1", "b + w_1 + w_2"]  # at each corner


def tile(bits: str) -> Plot:
    """A function in miniature, with a line if there is one."""
    run, plot = RUNS[bits], Plot("", (-0.5, 1.5), (-0.5, 1.5), kind="bare")
    if (separator := run.theory.separator) is not None:
        plot.tint(separator).line(separator, "ink", "solid")
    return plot.patterns(CORNERS, run.neuron.targets == 1, size=0.8)


@lesson.part(
    tour=[("", {"function": bits}) for bits in ("0001", "0111", "0100", "0110", "1001")],
    function=Choice("All the functions", FUNCTIONS, "0001", {bits: tile(bits) for bits in RUNS}),
)
def sixteen(function: str) -> Figure:
    """Every function, and the verdict on one of them."""
    verdict = RUNS[function].first_verdict()
    failed = [FUNCTIONS[bits] for bits, run in RUNS.items() if run.first_verdict().misclassified]
    has_failed = FUNCTIONS[function] in failed
    count = f"**{len(RUNS) - len(failed)} of {len(RUNS)}**"
    title = f"{FUNCTIONS[function]}: $w$ = {vector(verdict.weights)}"
    return Figure(
        [plane(RUNS[function], verdict.step, GATE_SPAN, title)],
        verdict_text(RUNS[function], verdict),
        good=verdict.kind == "converged",
        lines=[f"It learns {count}: all but {' and '.join(failed)}."] if has_failed else [],
        runs=[RUNS[function]],
        step=verdict.step,
        done=has_failed,
    )


def demands_met() -> dict[str, str]:
    """How the weights on which XOR is stuck fare in each line of the proof."""
    weights, data = RUNS["0110"].first_verdict().weights, RUNS["0110"].neuron.data
    nets, outputs = respond(data, weights)
    numbers = {
        f"corner{i}": f"The net is {brief(net)}, so this demand is {'met' if is_met else 'broken'}."
        for i, (net, is_met) in enumerate(zip(nets, outputs == data.y, strict=True))
    }
    for shapes, (one, other) in {"circles": nets[[1, 2]], "squares": nets[[0, 3]]}.items():
        numbers[shapes] = f"{brief(one)} + {factor(other)} = {brief(one + other)}"
    return numbers | {"stuck": vector(weights)}


@lesson.part(
    step=Stepper(6, label="Lines"),
    function=Choice("Function", {"0110": "XOR", "1001": "XNOR"}),
)
def proof(step: int, function: str) -> Figure:
    """Four inequalities that contradict each other."""
    high = np.array([bit == "1" for bit in function])
    signs = [r"\ge" if each else "<" for each in high]
    lines = [
        (f"{vector(corner)} needs", f"${net} {sign} 0$")
        for corner, net, sign in zip(CORNERS, NETS, signs, strict=True)
    ]
    plot = Plot("", GATE_SPAN, GATE_SPAN)
    for i, (one, other) in enumerate([(1, 2), (0, 3)]):
        shapes = "Circles" if high[one] else "Squares"
        lines.append((f"{shapes} add to", f"$2 b + w_1 + w_2 {signs[one]} 0$"))
        if step > 4 + i:
            plot.path([CORNERS[one], CORNERS[other]], "high" if high[one] else "low", width=3)
    says = "Each pattern makes one demand." if step < 5 else "Now add the other two."
    if step == len(lines):
        witness = np.array(RUNS[function].theory.witness)[high]
        shared = witness @ np.array(CORNERS)[high] / witness.sum()
        plot.ring(shared).label(vector(shared), np.add(shared, [0.45, 0]))
        says = "One sum cannot be both below 0 and not below it."
    elif 0 < step <= len(CORNERS):
        plot.ring(CORNERS[step - 1])
    return Figure(
        [plot.patterns(CORNERS, high)],
        says,
        good=False if step == len(lines) else None,
        lines=[f"{said} {demand if i < step else '?'}" for i, (said, demand) in enumerate(lines)],
        runs=[RUNS[function]],
        done=step == len(lines),
        numbers=demands_met(),
    )


@lesson.part(
    tour=[("", {"bits": bits}) for bits in (2, 3, 4)],
    bits=Slider("Bits", 2, 1, 4),
)
def parity(bits: int) -> Figure:
    """The cube, and the updates that never end."""
    corners = np.array(list(product((0, 1), repeat=bits)))
    run = run_on(Dataset(corners, corners.sum(axis=1) % 2))
    flat = (corners - 0.5) @ np.array([[1, 0], [0, 1], [0.42, 0.3], [-0.24, 0.5]])[:bits]
    reach = 1.2 * np.abs(flat).max()
    cube = Plot("Odd corners are circles", (-reach, reach), (-reach, reach), kind="bare")
    for one, other in combinations(range(len(corners)), 2):
        if np.abs(corners[one] - corners[other]).sum() == 1:
            on_face = not corners[[one, other], 2:].any()
            cube.path(flat[[one, other]], "ink" if on_face else "edge", width=2.5 if on_face else 1)
    updates = [[epoch, count] for epoch, count in enumerate(run.epochs(0, 20)[:, 0].tolist(), 1)]
    plot = chart("Updates in each epoch", "epoch", (0, 21), (-0.5, 17))
    verdict = run.first_verdict()
    return Figure(
        [cube.patterns(flat, run.neuron.targets == 1, size=1.4), plot.path(updates).dots(updates)],
        f"**{counted(bits, 'bit')}.** {verdict_text(run, verdict)}",
        good=verdict.kind == "converged",
        runs=[run],
        step=verdict.step,
        done=bits > 2,
    )
