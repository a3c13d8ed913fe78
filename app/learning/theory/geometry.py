"""Shapes in a plane of two weights."""

import numpy as np

from ..data.dataset import Floats


def error_axes(x: Floats) -> Floats:
    """The two half-axes, as rows, of an ellipse on which two inputs' weights give one mse.

    The shorter is 1 long. Inputs that are all zero have no such ellipse, and give zeros.
    """
    curvatures, directions = np.linalg.eigh(x.T @ x / len(x))
    if curvatures[-1] <= 1e-200:
        return np.zeros((2, 2))
    # Along a flat direction the ellipse opens out into parallel lines.
    stretch = np.sqrt(curvatures[-1] / np.maximum(curvatures, 1e-6 * curvatures[-1]))
    axes: Floats = (directions * stretch).T
    return axes


def intersection(polygon: Floats, lines: Floats) -> Floats:
    """What is left of a convex polygon on the positive side of every line."""
    while len(lines) and len(polygon):
        sides = lines[:, :1] + lines[:, 1:] @ polygon.T
        cutting = np.flatnonzero(sides.min(axis=1) < 0)
        if not cutting.size:
            break
        worst = cutting[sides[cutting].min(axis=1).argmin()]
        kept = []
        for i, (corner, here) in enumerate(zip(polygon, sides[worst], strict=True)):
            before, there = polygon[i - 1], sides[worst, i - 1]
            if (here > 0) != (there > 0):
                kept.append(before + (corner - before) * there / (there - here))
            if here > 0:
                kept.append(corner)
        polygon, lines = np.array(kept), lines[cutting[cutting != worst]]
    return polygon
