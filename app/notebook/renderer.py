"""Paints a picture from app/figures with matplotlib, as static/js/drawing does on a canvas."""

import re
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

import numpy as np
from scipy.ndimage import zoom

from ..extras import needing
from ..figures.class_styles import SHAPES, class_style
from ..figures.marks import Mark
from ..figures.plot import FIELD_SIDE, Plot
from ..learning.errors import InvalidInputError
from .outlines import outline

with needing("matplotlib", extra="plot"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D
    from matplotlib.path import Path
    from matplotlib.ticker import MaxNLocator

FORMATS = ("png", "svg", "pdf")
FINER = 10  # than the plot's grid, so that three classes meet at a point
LARGEST_MARKER, SMALLEST_MARKER = 8.0, 3.0  # points


class Renderer:
    """It has a method for each kind of mark that a run's pictures use."""

    def __init__(self, plot: Plot, ax: Axes) -> None:
        self.plot, self.ax = plot, ax
        self._keys = {key.name: _key(key.colour, linestyle=key.stroke) for key in plot.legend}
        count = sum(len(mark.get("wrong", ())) for mark in plot.marks)
        self._size = float(np.clip(70 / max(count, 1) ** 0.5, SMALLEST_MARKER, LARGEST_MARKER))

    def paint(self) -> Axes:
        """The marks, the axes and the legend. Names are text, whatever dollar signs they hold."""
        plot, ax = self.plot, self.ax
        for mark in plot.marks:
            getattr(self, f"_{mark['mark']}")(mark)
        ax.set(xlim=plot.x, ylim=plot.y)
        ax.set_xlabel(plot.across, parse_math=False)
        ax.set_ylabel(plot.up or plot.title, parse_math=False)
        if plot.title:  # a quantity, against epochs or steps
            ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True))
        elif not plot.up:
            ax.set_yticks([])
        if self._keys:
            legend = ax.legend(self._keys.values(), self._keys, fontsize="small")
            for text in legend.get_texts():
                text.set_parse_math(False)
        return ax

    def _path(self, mark: Mark) -> None:
        style = {"linestyle": mark["stroke"], "linewidth": 0.8 * mark["width"]}
        self.ax.plot(*np.transpose(mark["at"]), color=_colour(mark["colour"]), **style)

    def _line(self, mark: Mark) -> None:
        if ends := self.plot.ends(mark["line"]):
            self._path(mark | {"at": ends})

    def _territories(self, mark: Mark) -> None:
        coarse = np.reshape(mark["nets"], (-1, FIELD_SIDE, FIELD_SIDE))
        nets = np.array([zoom(net, FINER, order=1, mode="nearest") for net in coarse])
        grid = [np.linspace(*span, FINER * FIELD_SIDE) for span in (self.plot.x, self.plot.y)]
        for index, net in enumerate(nets):
            lead = net - np.delete(nets, index, axis=0).max(axis=0)
            if lead.max() > 0:
                colour = _colour(class_style(index).colour)
                self.ax.contourf(*grid, lead, [0, 2 * lead.max()], colors=[colour], alpha=0.13)
            if lead.max() > 0 > lead.min():
                self.ax.contour(*grid, lead, [0], colors=[_colour("ink")], linewidths=1.4)

    def _members(self, mark: Mark) -> None:
        at, classes = np.array(mark["at"]), np.array(mark["classes"])
        for index in np.unique(classes).tolist():
            style = self._scatter(at[classes == index], index, hollow=mark["hollow"])
            name = self.plot.classes[index]  # type: ignore[attr-defined]
            self._keys.setdefault(name[:40], _key(class_style(index).colour, **style))
        if any(mark["wrong"]):
            cross: dict[str, Any] = {"marker": "x", "linestyle": "", "markeredgewidth": 1.1}
            size = 1.3 * self._size
            self.ax.plot(*at[mark["wrong"]].T, color=_colour("ink"), markersize=size, **cross)
            self._keys["named wrongly"] = self._keys.pop("named wrongly", _key("ink", **cross))

    def _patterns(self, mark: Mark) -> None:
        for high, hollow in {(point["high"], point["hollow"]) for point in mark["points"]}:
            at = [p["at"] for p in mark["points"] if (p["high"], p["hollow"]) == (high, hollow)]
            self._scatter(np.array(at), int(high), hollow=hollow)

    def _scatter(self, at: Any, index: int, *, hollow: bool) -> dict[str, Any]:
        colour = _colour(class_style(index).colour)
        style: dict[str, Any] = {
            "marker": Path(outline(SHAPES[index]), closed=True),
            "linestyle": "",
        }
        face = "white" if hollow else colour
        self.ax.plot(*at.T, color=colour, markerfacecolor=face, markersize=self._size, **style)
        if hollow:
            self._keys["test"] = _key("muted", marker="o", linestyle="", markerfacecolor="white")
        return style


def draw(plot: Plot, ax: Axes | None) -> Axes:
    """On these axes, or on a new figure that a notebook shows."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    return Renderer(plot, ax).paint()


def check_format(suffix: str) -> None:
    """Refuse a file's ending that `picture_file` cannot write."""
    if suffix[1:].lower() not in FORMATS:
        raise InvalidInputError("plot", "give a file whose name ends in .png, .svg or .pdf.")


def picture_file(plot: Plot, suffix: str) -> bytes:
    """It needs no screen."""
    figure, content = Figure(layout="constrained", dpi=150), BytesIO()
    draw(plot, figure.subplots())
    figure.savefig(content, format=suffix[1:].lower())
    return content.getvalue()


def _key(colour: str, **style: Any) -> Line2D:
    return Line2D([], [], color=_colour(colour), **style)


@cache
def _colour(name: str) -> str:
    """The page's own, from its light theme, which comes first in each style sheet."""
    if name == "faint":
        return f"{_colour('muted')}77"
    folder = files("perceptron_lab.static") / "css"
    styles = "".join((folder / sheet).read_text() for sheet in ("base.css", "class-colours.css"))
    return str(re.findall(rf"--{name}: (#\w+)", styles)[0])
