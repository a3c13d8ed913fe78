"""Adaline as a filter."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...figures.plot import Plot, chart
from ...learning.data.dataset import Dataset, Floats
from ...learning.outcomes import TraceRow
from ..controls import Slider, Stepper
from ..figure import Figure
from ..lesson import Lesson
from ..samples import noise
from ..scenes import brief, factor, run_on

lesson = Lesson(__file__, cover=("cancelling", {"taps": 4}), cover_plot=1)

SAMPLES, SHOWN = 800, 400
TIME = np.arange(SAMPLES)
SIGNAL = 0.9 * np.sin(2 * np.pi * TIME / 80)
NOISE = noise(11, SAMPLES)
ECHO = np.array([0.9, -0.6, 0.4, 0.2])  # what the room does to the noise
HEARD = SIGNAL + np.convolve(NOISE, ECHO)[:SAMPLES]


def delay_line(taps: int) -> Floats:
    """A row for each sample: the noise now, one sample ago, and so on."""
    return sliding_window_view(np.pad(NOISE, (taps - 1, 0)), taps)[:, ::-1]


@lru_cache(maxsize=8)
def listen(taps: int, rate: float) -> list[TraceRow]:
    """Adaline predicts what is heard from the noise alone. Its error is the cleaned signal."""
    data = Dataset(delay_line(taps), HEARD, "regression")
    return run_on(data, rule="adaline", rate=rate, bias_input=0).trace(1, SAMPLES)


@lesson.part(
    tour=[("", {"step": step}) for step in (0, 1, 2, 3, 50, 150, SHOWN)],
    step=Stepper(SHOWN, label="Sample"),
)
def tapped_line(step: int) -> Figure:
    """The samples in the line, and the weights so far."""
    count, rows = len(ECHO), listen(len(ECHO), 0.01)
    weights = np.array([np.zeros(count), *(row.weights[1:] for row in rows[:SHOWN])])
    cells = np.column_stack([np.linspace(-3, 3.9, count), np.full(count, 3)])
    line = Plot("The delay line", (-5, 5), (-5, 5), kind="bare").label("newest", [-3, 4.4])
    total = np.array([0.45, -2])
    for cell, w in zip(cells, weights[step], strict=True):
        line.arrow(cell - [1.6, 0], cell - [0.8, 0], "muted")
        line.path(np.array([cell, [cell[0], 0], total]), "edge").label(
            f"× {brief(w, 1)}", [cell[0], 1]
        )
    line.label("oldest", [3.7, 4.4]).label(f"net ≈ {brief(rows[step].net, 1)}", [0.45, -3.8])
    names = [*(brief(x, 1) for x in delay_line(count)[step]), "Σ"]
    line.nodes([*cells, total], names, [False] * count + [True])
    plot = chart("Weights", "sample", (0, SHOWN), (-1, 1.2))
    for echo, path in zip(ECHO, weights.T, strict=True):
        plot.line([-echo, 0, 1], name="the room’s echo").curve(
            TIME[: step + 1], path[: step + 1], "high"
        )
    gap = np.ceil(100 * np.abs(weights[step] - ECHO).max() - 1e-9) / 100
    says = f"The weights are within **{brief(gap)}** of the echo."
    return Figure([line, plot], says, done=gap <= 0.15)


def late_mean(values: Floats) -> float:
    """Over the second half, when learning is done."""
    return float(values[SAMPLES // 2 :].mean())


def decibels(heard: Floats) -> float:
    """The signal-to-noise ratio, rounded as it is shown so that a gain adds up."""
    return round(float(10 * np.log10(late_mean(SIGNAL**2) / late_mean((heard - SIGNAL) ** 2))), 1)


@lesson.part(
    tour=[
        ("One tap", {"taps": 1, "rate": 0.01}),
        ("Hasty", {"taps": 4, "rate": 0.1}),
        ("Four taps", {"taps": 4, "rate": 0.01}),
    ],
    taps=Slider("Taps", 1, 1, 8),
    rate=Slider(r"Rate $\eta$", 0.01, 0.005, 0.1, 0.005),
)
def cancelling(taps: int, rate: float) -> Figure:
    """Before and after, with the gain."""
    cleaned = np.array([row.error for row in listen(taps, rate)])
    plots = [
        chart(title, across, (0, SAMPLES), (-3.9, 3.9), wide=True)
        .curve(TIME, wave, "high", width=1)
        .curve(TIME, SIGNAL, "current", name="the voice")
        for title, across, wave in (("Before", "", HEARD), ("After", "sample", cleaned))
    ]
    before, after = decibels(HEARD), decibels(cleaned)
    left = cleaned - SIGNAL
    total, voice, both, rest = map(late_mean, (cleaned**2, SIGNAL**2, SIGNAL * left, left**2))
    return Figure(
        plots,
        f"A gain of **{brief(after - before, 1)} dB**. Over the second half, voice to noise goes "
        f"from {brief(before, 1)} to {brief(after, 1)} dB.",
        done=after - before >= 20,
        numbers={
            "expanded": f"{brief(total, 3)} ≈ {brief(voice, 3)} + 2 × {factor(both, 3)} + "
            f"{brief(rest, 3)}",
            "powers": f"{brief(late_mean((HEARD - SIGNAL) ** 2), 3)} to {brief(rest, 3)}",
        },
    )
