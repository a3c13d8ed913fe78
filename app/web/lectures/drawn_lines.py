"""“Where will the line be?”: the plot that a room draws on, and what is said of its lines."""

from dataclasses import replace

import numpy as np

from ...figures.moment import Moment
from ...figures.plot import Plot
from ...learning.data.dataset import Floats
from ...lectures.questions import POPULAR, judge_lines
from ...wording.numbers import counted

ZOOMS = (1, 1.5, 2, 3, 4)
MIDDLE = 0.7  # of a plot's width. A line that misses this part only clips a corner


def with_room_for_answer(plot: Plot, now: Moment) -> Plot:
    """Widened if need be, so that the line after this step can be drawn on it."""
    answer = Moment(now.run, now.step).line
    fitting = (zoom for zoom in ZOOMS if _zoomed(plot, MIDDLE * zoom).ends(answer))
    return _zoomed(plot, next(fitting, 1))


def handles(plot: Plot, now: Moment) -> list[list[float]]:
    """Where a phone's line starts out: on the line as it is, or else level."""
    level = [[across, sum(plot.y) / 2] for across in plot.x]
    ends = plot.ends(now.line)
    start, end = ends if len(ends) == 2 and ends[0] != ends[1] else level
    spots = np.add(start, np.outer((0.2, 0.8), np.subtract(end, start)))
    places = 2 - np.floor(np.log10(np.ptp(plot.corners(), axis=0))).astype(int)
    return [[*map(round, spot, places.tolist(), strict=True)] for spot in spots.tolist()]


def add_sheaf(plot: Plot, drawn: Floats) -> None:
    """A line for each row of two points, over the tint and under the true line."""
    x1, y1, x2, y2 = drawn.T
    plot.sheaf(np.column_stack([x1 * y2 - x2 * y1, y1 - y2, x2 - x1]))
    plot.marks.insert(1, plot.marks.pop())


def remarks_on(drawn: Floats, plot: Plot, now: Moment) -> list[tuple[str, str]]:
    """How many came close, and the mistake behind a popular wrong line."""
    right, wrong = judge_lines(now, drawn, np.ptp(plot.corners(), axis=0))
    if not any(now.line[1:]):
        said = [("There is no line:", "after this step, the inputs’ weights are all zero.")]
    elif not plot.ends(now.line):
        said = [("The line is out of sight:", "it lies far beyond the patterns.")]
    else:
        said = [(f"{right:,} of {counted(len(drawn), 'line')}", "came close.")] * bool(len(drawn))
    if wrong.voters and wrong.voters >= POPULAR * len(drawn):
        said.append((f"For {counted(wrong.voters, 'other')}:", wrong.reply))
    return said


def _zoomed(plot: Plot, zoom: float) -> Plot:
    x, y = (
        (low - (zoom - 1) * (high - low) / 2, high + (zoom - 1) * (high - low) / 2)
        for low, high in (plot.x, plot.y)
    )
    return replace(plot, x=x, y=y)
