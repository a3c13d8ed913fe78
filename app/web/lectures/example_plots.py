"""An example's learner among its patterns, whatever their kind, as far as a step has been shown."""

from dataclasses import replace

import numpy as np

from ...figures.class_styles import class_style
from ...figures.images import ImageSet
from ...figures.moment import Moment, Phase
from ...figures.neuron_plots import stepping
from ...figures.plot import Plot, Span, chart, span_around
from ...learning.data.dataset import Floats
from ...learning.engine.layer import Layer
from ...lectures.room import FIELD
from ..playground.world import class_names, kind_of

CURVE_POINTS = 100
MOST_FLAT = 20  # one input's range over the other's
WHOLE_FIELD = (-FIELD - 0.3, FIELD + 0.3)
TILE = 1.45  # the room that an image of side 1 takes, with its name


def picture(layer: Layer, now: Moment) -> Plot:
    """The patterns as they are where they fit a plane or are images, and else by their nets."""
    data, kind = layer.data, kind_of(layer.data)
    if kind == "image" and len(set(data.about.image or ())) == 1:
        return _images(layer, now)
    if kind == "plane":
        x, y = _axes_around(data.x)
        across, up = data.about.columns or ("x1", "x2")
        if not layer.is_multiclass:
            return replace(stepping(now, x, y), across=across, up=up)
        plot, spots = _territories(layer, now, Plot("", x, y, across, up)), data.x
    else:
        plot, spots = _fit(layer, now) if kind == "fit" else _by_nets(layer, now)
    is_answer = kind not in ("plane", "fit") and now.phase == Phase.PATTERN  # its place is its net
    if now.row and not is_answer:
        plot.ring(spots[now.row.pattern])
    if not layer.first.coding:
        return plot.patterns(spots, high=1)
    classes = layer.true_classes(data)
    wrong = layer.wrong(now.reached, data) & (not now.is_unfolding)
    points = plot.patterns(spots, classes == 1, wrong).marks[-1]["points"]
    for point, index in zip(points, classes.tolist(), strict=True):
        point["style"] = class_style(index)._asdict()
    return plot


def field() -> Plot:
    """Where the class puts its points."""
    return Plot("", WHOLE_FIELD, WHOLE_FIELD)


def curve(layer: Layer, step: int) -> Plot:
    """The mean squared error up to a step."""
    steps = np.unique(np.linspace(0, step, CURVE_POINTS).round().astype(int))
    errors = [layer.score(each).mse for each in steps.tolist()]
    plot = chart("Mean squared error", "step", (0, max(step, 4)), (0, 1.1 * max(errors) or 1))
    return plot.curve(steps, errors).dots([step, errors[-1]])


def _territories(layer: Layer, now: Moment, plot: Plot) -> Plot:
    lines = [replace(now, run=run).line for run in layer.runs]
    colours = [class_style(index).colour for index in range(len(lines))]
    plot.marks.append({"mark": "largest", "lines": lines, "colours": colours})
    for line, name in zip(lines, class_names(layer), strict=True):
        plot.line(line, "ink", "solid", width=1.4, words=name)
    return plot


def _fit(layer: Layer, now: Moment) -> tuple[Plot, Floats]:
    """One input against its target."""
    data = layer.data
    (across,) = data.about.columns or ["x1"]
    plot = Plot("", span_around(data.x), span_around(data.y), across, "target")
    if now.previous_line:
        plot.line(now.previous_line)
    return plot.line(now.line, "ink", "solid"), np.column_stack([data.x, data.y])


def _by_nets(layer: Layer, now: Moment) -> tuple[Plot, Floats]:
    """Each pattern's net against its best rival's, its own number or its target."""
    data, neuron = layer.data, layer.first
    nets = layer.nets(now.reached, data)
    if layer.is_multiclass:
        is_own = layer.true_classes(data)[:, np.newaxis] == np.arange(len(layer.runs))
        spots = np.column_stack([nets[is_own], np.where(is_own, -np.inf, nets).max(axis=1)])
        names = "net of its own class", "largest other net"
    elif neuron.coding:
        reach, line = np.abs(nets - neuron.midpoint).max() or 1, [-neuron.midpoint, 1, 0]
        spots = np.column_stack([nets, np.arange(1, data.size + 1)])
        across = span_around(neuron.midpoint + np.array([-reach, reach]))
        plot = Plot("", across, span_around(spots[:, 1]), "net", "pattern")
        return plot.tint(line).line(line, "ink", "solid"), spots
    else:
        spots, names = np.column_stack([nets, neuron.targets]), ("net", "target")
    plot = Plot("", span_around(spots), span_around(spots), *names)
    return plot.line([0, 1, -1], "ink", "solid"), spots


def _images(layer: Layer, now: Moment) -> Plot:
    """This step's pattern, and then each neuron's weights."""
    weights = np.array([run.weights(now.reached)[1:] for run in layer.runs])
    weights = weights[:, : layer.data.width] / (np.abs(weights).max() or 1)
    ink = ImageSet(layer.data).ink(layer.data.x[now.row.pattern if now.row else 0])
    names = class_names(layer) if layer.is_multiclass else ["weights"]
    side = int(np.ceil(np.sqrt(len(names) + 1)))
    plot = Plot("", (0, side * TILE), (-side * TILE, 0), kind="bare")
    for index, (name, values) in enumerate(zip(["pattern", *names], [ink, *weights], strict=True)):
        left, top = TILE * (index % side + 0.5) - 0.5, 1 - TILE * (index // side + 1)
        plot.image(values, (left, top), 1, "high" if index else "ink")
        plot.caption(name, (left + 0.5, top + (TILE - 1) / 2))
    return plot


def _axes_around(points: Floats) -> tuple[Span, Span]:
    """To one scale, unless that would flatten the points or lose them in their own size."""
    low, high = points.min(axis=0), points.max(axis=0)
    ranges = high - low
    reach = float(ranges.max() or 2) * (0.62 if len(points) > 6 else 1.1)
    if 0 < MOST_FLAT * ranges.min() < ranges.max() or reach < 1e-9 * np.abs(points).max():
        return span_around(points[:, 0]), span_around(points[:, 1])
    across, up = ((middle - reach, middle + reach) for middle in ((low + high) / 2).tolist())
    return across, up
