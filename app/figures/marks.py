"""The marks that a picture is made of, as plain data. static/js/drawing/marks.js paints them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from ..learning.data.dataset import Floats

Colour = Literal["ink", "muted", "faint", "edge", "high", "low", "current", "proof"]
Stroke = Literal["solid", "dashed", "dotted"]
Mark = dict[str, Any]


class Key(NamedTuple):
    """One entry of a legend."""

    name: str
    colour: Colour
    stroke: Stroke


@dataclass(kw_only=True)
class MarkList:
    """Marks in drawing order, to lay over any axes. A `name` puts a mark in the legend."""

    marks: list[Mark] = field(default_factory=list)
    legend: list[Key] = field(default_factory=list)

    def tint(self, line: ArrayLike) -> Self:
        """Shade the two sides of c + w1·x1 + w2·x2 = 0, given as `Neuron.boundary` gives it."""
        return self._add("tint", line=np.asarray(line).tolist())

    def boundary(self, line: ArrayLike, name: str = "") -> Self:
        """A neuron's line, with its weight arrow."""
        return self._add("boundary", line=np.asarray(line).tolist(), name=name)

    def line(
        self,
        line: ArrayLike,
        colour: Colour = "muted",
        stroke: Stroke = "dashed",
        name: str = "",
        width: float | None = None,
        words: str = "",
    ) -> Self:
        """Any other line, with `words` on it. A solid one is as thick as a boundary."""
        self._name(name, colour, stroke)
        width = width or (2.2 if stroke == "solid" else 1.3)
        style = {"colour": colour, "stroke": stroke, "width": width}
        return self._add("line", line=np.asarray(line).tolist(), words=words, **style)

    def sheaf(self, lines: Floats) -> Self:
        """Many lines, so faint that they show where they gather. Their terms go in one list."""
        return self._add("sheaf", terms=[float(f"{term:.9g}") for term in lines.flat])

    def ellipses(self, centre: ArrayLike, axes: Floats, scales: Floats) -> Self:
        """Faint contours: the ellipse with these two half-axes, at each scale."""
        shape = {"axes": axes.tolist(), "scales": scales.tolist()}
        return self._add("ellipses", at=self._points(centre), **shape)

    def area(self, corners: ArrayLike, colour: Colour = "proof") -> Self:
        """A shaded polygon."""
        return self._add("area", at=self._points(corners), colour=colour)

    def patterns(
        self,
        at: ArrayLike,
        high: ArrayLike,
        wrong: ArrayLike = 0,
        hollow: ArrayLike = 0,
        size: float = 1,
    ) -> Self:
        """Circles for the high class and squares for the low one; mistakes are crossed."""
        places = self._points(at)
        flags = [np.full(len(places), flag, dtype=bool).tolist() for flag in (high, hollow, wrong)]
        points = [
            {"at": place, "high": is_high, "hollow": is_hollow}
            for place, is_high, is_hollow in zip(places, *flags[:2], strict=True)
        ]
        return self._add("patterns", points=points, wrong=flags[2], size=size)

    def ring(self, at: ArrayLike) -> Self:
        """The halo of the current pattern."""
        return self._add("ring", at=self._points(at))

    def diamond(self, at: ArrayLike, colour: Colour = "proof") -> Self:
        """A point of note, such as the optimum. It is neither class's shape."""
        return self._add("diamond", at=self._points(at), colour=colour)

    def dots(self, at: ArrayLike, colour: Colour = "ink", size: float = 3) -> Self:
        """Points that have no class."""
        return self._add("dots", at=self._points(at), colour=colour, size=size)

    def path(
        self,
        at: ArrayLike,
        colour: Colour = "ink",
        stroke: Stroke = "solid",
        width: float = 2,
        name: str = "",
    ) -> Self:
        """A line through points."""
        self._name(name, colour, stroke)
        return self._add("path", at=self._points(at), colour=colour, stroke=stroke, width=width)

    def curve(self, x: ArrayLike, y: ArrayLike, *style: Any, **more: Any) -> Self:
        """A `path` given as its two coordinates."""
        return self.path(np.column_stack([x, y]), *style, **more)

    def arrow(
        self, tail: ArrayLike, tip: ArrayLike, colour: Colour = "ink", name: str = ""
    ) -> Self:
        """A vector."""
        self._name(name, colour, "solid")
        return self._add("arrow", at=self._points(np.array([tail, tip])), colour=colour)

    def nodes(self, at: ArrayLike, names: Sequence[str], lit: ArrayLike) -> Self:
        """The neurons of a wiring diagram."""
        return self._add("nodes", at=self._points(at), names=names, lit=np.asarray(lit).tolist())

    def label(self, words: str, at: ArrayLike, *, above: bool = False) -> Self:
        """Words, centred on a point or just above it."""
        return self._add("label", at=self._points(at), words=words, above=above)

    def caption(self, words: str, at: ArrayLike) -> Self:
        """Words with no card, which stay where they are put."""
        return self._add("caption", at=self._points(at), words=words, colour="ink")

    def image(
        self, values: Floats, corner: ArrayLike, side: float, colour: Colour = "high"
    ) -> Self:
        """A square of values from −1 (orange) to 1 (`colour`), from its top left corner."""
        rows = values.reshape(round(len(values) ** 0.5), -1).round(3).tolist()
        return self._add(
            "image",
            rows=rows,
            colour=colour,
            at=self._points(np.add(corner, side * np.array([[0, 0], [1, -1]]))),
        )

    def _points(self, at: ArrayLike) -> list[list[float]]:
        return list(np.array(at, dtype=np.float64).reshape(-1, 2).tolist())

    def _name(self, name: str, colour: Colour, stroke: Stroke) -> None:
        if name and Key(name, colour, stroke) not in self.legend:
            self.legend.append(Key(name, colour, stroke))

    def _add(self, mark: str, **fields: Any) -> Self:
        self.marks.append({"mark": mark, **fields})
        return self
