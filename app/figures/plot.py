"""A picture: marks on axes."""

from dataclasses import dataclass, replace
from math import floor, log10
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from ..learning.data.dataset import Floats
from .marks import MarkList

Span = tuple[float, float]

FIELD_SIDE = 49
FAR = 1e3  # plot widths; a canvas cannot draw a line that ends much further off
DIGITS = 4  # of a plot's width, which is finer than any screen


@dataclass
class Plot(MarkList):
    """A `plane` names both axes, a `chart` leaves one to its title, and a `bare` plot has none."""

    title: str
    x: Span
    y: Span
    across: str = "x1"
    up: str = "x2"
    kind: Literal["plane", "chart", "bare"] = "plane"
    wide: bool = False
    log: bool = False  # of the upright axis

    def grid(self) -> Floats:
        """The points at which `regions` needs a value, a row for each."""
        across, up = (np.linspace(*span, FIELD_SIDE) for span in (self.x, self.y))
        return np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)

    def regions(self, values: Floats) -> Self:
        """Shade by the sign of a value for each point of `grid`."""
        return self._add("regions", rows=values.reshape(FIELD_SIDE, -1).round(4).tolist())

    def ends(self, line: ArrayLike) -> list[list[float]]:
        """Where a straight line enters and leaves the plot, if it does."""
        terms = np.asarray(line, dtype=np.float64)
        terms = terms / (np.abs(terms).max() or 1)
        corners = self.corners()
        sides = terms[0] + corners @ terms[1:3]
        edges = zip(corners, np.roll(corners, 1, axis=0), sides, np.roll(sides, 1), strict=True)
        return [
            (start + (end - start) * here / (here - there)).tolist()
            for start, end, here, there in edges
            if (here >= 0) != (there >= 0)
        ]

    def corners(self) -> Floats:
        """Anticlockwise from the bottom left."""
        (left, right), (bottom, top) = self._bounds()
        return np.array([[left, bottom], [right, bottom], [right, top], [left, top]])

    def thumbnail(self) -> Self:
        """Without axes or words."""
        marks = [each for each in self.marks if each["mark"] != "label"]
        return replace(self, kind="bare", marks=marks)

    def drawing(self) -> dict[str, Any]:
        """For the scripts."""
        x, y = ({"min": low, "max": high} for low, high in self._bounds().tolist())
        axes = {"kind": self.kind, "across": self.across, "up": self.up, "log": self.log}
        dodges = any(each["mark"] == "boundary" for each in self.marks)  # its words move with it
        return {"bounds": {"x": x, "y": y}, "dodges": dodges, "marks": self.marks, **axes}

    def _bounds(self) -> Floats:
        return np.array([self.x, np.log10(self.y) if self.log else self.y], dtype=np.float64)

    def _points(self, at: ArrayLike) -> list[list[float]]:
        points = np.array(at, dtype=np.float64).reshape(-1, 2)
        if self.log:
            points[:, 1] = np.log10(np.maximum(points[:, 1], 1e-300))
        low, high = self._bounds().T
        widths = high - low
        points = points.clip(low - FAR * widths, high + FAR * widths)
        return super()._points(points.round(DIGITS - floor(log10(widths.min()))))


def chart(title: str, across: str, x: Span, y: Span, **options: Any) -> Plot:
    """A plot of one quantity, named in its title, against another."""
    return Plot(title, x, y, across, "", "chart", **options)


def span_around(values: Floats) -> Span:
    """An axis that holds them all, with a margin."""
    low, high = float(values.min()), float(values.max())
    margin = 0.1 * (high - low) or 0.1 * abs(low) or 1
    return low - margin, high + margin
