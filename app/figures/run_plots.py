"""Ready-made pictures of a whole run: its boundary, its error curve, and its steps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

import numpy as np

from ..learning.data.dataset import Dataset, Floats
from ..learning.engine.history import history
from ..learning.engine.layer import Layer
from ..learning.errors import InvalidInputError
from .class_styles import class_style
from .plot import Plot, chart, span_around

PlotKind = Literal["boundary", "curve", "steps"]

MOST_LINES = 40  # earlier boundaries; more would hide each other
MOST_MOMENTS = 400  # at which the weights are plotted
MOST_NAMED = 10  # weights in a legend


@dataclass
class ClassPlot(Plot):
    """A plane with any number of named classes."""

    classes: Sequence[str] = field(default=(), kw_only=True)

    def territories(self, nets: Floats) -> Self:
        """Shade by the class whose net is largest, given a row of nets for each point of `grid`."""
        return self._add("territories", nets=nets.T.tolist())

    def members(self, at: Floats, classes: Any, wrong: Any, *, hollow: bool) -> Self:
        """Patterns, each in its class's shape. Mistakes are crossed."""
        flags = {"classes": classes.tolist(), "wrong": wrong.tolist(), "hollow": hollow}
        return self._add("members", at=self._points(at), **flags)


def run_plot(layer: Layer, step: int, kind: PlotKind | None = None) -> Plot:
    """By default the boundary where there is one to see, and else the curve."""
    makers = {"boundary": boundary_plot, "curve": curve_plot, "steps": steps_plot}
    kind = kind or ("boundary" if has_boundary(layer) else "curve")
    if kind not in makers:
        raise InvalidInputError("kind", 'give "boundary", "curve" or "steps".')
    return makers[kind](layer, step)


def has_boundary(layer: Layer) -> bool:
    """Whether the patterns fit on a page: two inputs, or one beside its target."""
    return layer.data.width in ((1, 2) if layer.data.coding else (1,))


def boundary_plot(layer: Layer, step: int) -> Plot:
    """The patterns, with the regions or the fit of the kept weights. Test patterns are hollow."""
    if not has_boundary(layer):
        raise InvalidInputError(
            "kind",
            f"{layer.data.width} inputs have no boundary that can be drawn. "
            'Train on fewer, or plot "curve" or "steps".',
        )
    return _plane(layer, step, earlier=[])


def curve_plot(layer: Layer, step: int) -> Plot:
    """The error at the start and after each epoch, beside that of naming the commonest class."""
    data, rows = layer.data, history(layer, step)
    curves: dict[str, tuple[Dataset, list[Any]]] = {"training": (data, [layer.score(0), *rows])}
    if data.test:
        curves["test"] = data.test, [layer.score(0, data.test), *(row.test for row in rows)]
    errors = {
        name: [100 * each.misclassified / on.size if data.coding else each.mse for each in scores]
        for name, (on, scores) in curves.items()
    }
    guess = 100 * layer.baseline() / data.size if data.coding else 0
    top = max(guess, *map(max, errors.values())) or 1
    title = "Patterns wrong (%)" if data.coding else "Mean squared error"
    plot = chart(title, "epoch", (0, max(len(rows), 1)), (-0.02 * top, 1.05 * top))
    if data.coding:
        plot.curve(plot.x, [guess] * 2, "muted", "dotted", 1.3, "naming the commonest class")
    for (name, values), colour in zip(errors.items(), ("high", "low"), strict=False):
        stroke = "solid" if name == "training" else "dashed"
        plot.curve(range(len(values)), values, colour, stroke, name=name)
    return plot


def steps_plot(layer: Layer, step: int) -> Plot:
    """The lines that one neuron passed through, or where it has none, each weight by step."""
    moments = np.unique(np.linspace(0, step, MOST_MOMENTS).round().astype(int)).tolist()
    paths = [[run.weights(each) for each in moments] for run in layer.runs]
    if has_boundary(layer) and not layer.is_multiclass and layer.first.x is layer.data.x:
        visited = list(dict.fromkeys(map(tuple, paths[0])))
        return _plane(layer, step, visited[:: len(visited) // MOST_LINES + 1])
    weights = np.hstack(paths).T
    plot = chart("Weights", "step", (0, max(step, 1)), span_around(weights))
    names = ["bias", *_input_names(layer.data), "", "", ""]  # extra features go unnamed
    for index, path in enumerate(weights):
        neuron, place = divmod(index, len(weights) // len(layer.runs))
        name = class_names(layer.data)[neuron] if layer.is_multiclass else names[place]
        group = neuron if layer.is_multiclass else place
        plot.curve(moments, path, class_style(group % MOST_NAMED).colour, "solid", 1.3, name)
    if len(plot.legend) > MOST_NAMED:
        plot.legend.clear()
    return plot


def class_names(data: Dataset) -> list[str]:
    """The user's own, or else the classes' numbers."""
    numbers = ["−1", "+1"] if data.coding == "-1/+1" else map(str, range(data.class_count))
    return data.about.classes or list(numbers)


def _plane(layer: Layer, step: int, earlier: Sequence[Sequence[float]]) -> Plot:
    data, neuron = layer.data, layer.first
    places = [(on, _places(layer, on or data)) for on in [None, data.test][: 1 + bool(data.test)]]
    across, up = map(span_around, np.concatenate([at for _, at in places]).T)
    names = [*_input_names(data), "" if data.coding else "target"]
    plot = ClassPlot("", across, up, names[0], names[1], "chart", classes=class_names(data))
    if data.coding:
        grid = plot.grid()[:, : data.width]
        nets = layer.nets(step, Dataset(grid, np.zeros((len(grid), *data.y.shape[1:])), data.task))
        plot.territories(nets if layer.is_multiclass else (nets - neuron.midpoint) * [-1, 1])
    for weights in earlier:
        plot.line([*neuron.boundary(weights), 0][:3], "faint", "dashed", "earlier steps")
    if not data.coding:
        kept = neuron.units.weights(layer.kept(step)[0]).tolist()
        plot.line(neuron.boundary(kept), "ink", "solid", "fit")
    for on, at in places:
        if data.coding:
            plot.members(at, layer.true_classes(on), layer.wrong(step, on), hollow=on is not None)
        else:
            plot.patterns(at, high=1, hollow=on is not None)
    return plot


def _places(layer: Layer, data: Dataset) -> Floats:
    """One input is set against its target, or along a line."""
    if data.width == 2:
        return data.x
    heights = (
        np.zeros(data.size) if data.coding else data.targets(layer.first.settings.output, None)
    )
    return np.column_stack([data.x, heights])


def _input_names(data: Dataset) -> list[str]:
    names = data.about.columns or [f"x{i + 1}" for i in range(data.width)]
    return [f"{name}, standardised" for name in names] if data.about.scaling else names
