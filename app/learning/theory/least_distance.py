"""The shortest weights with `rows @ weights ≥ least`, by Lawson and Hanson's reduction.

It is one problem of non-negative least squares, whose solution gives each row a share. If no
weights exist, the shares mix the rows to zero.
"""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy from scipy.optimize import nnls

from ..data.dataset import Floats
from ..data.decimals import as_written

Fractions = NDArray[Any]


def in_floats(rows: Floats, least: Floats) -> tuple[Floats, Floats]:
    """Weights and shares, quickly. Either may be spoilt by rounding, so check them."""
    shares = non_negative(np.vstack([rows.T, least]), np.eye(rows.shape[1] + 1)[-1])
    # Solving the rows that bind keeps more digits than reading the weights off the residual.
    weights = np.linalg.lstsq(rows[shares > 0], least[shares > 0])[0]
    return weights.astype(np.float64), shares


def non_negative(matrix: Floats, goal: Floats) -> Floats:
    """The non-negative mix of the columns that comes nearest the goal."""
    try:
        return nnls(matrix, goal, maxiter=30 * max(matrix.shape))[0]
    except RuntimeError:  # out of iterations; zeros pass no check
        return np.zeros(matrix.shape[1])


def in_fractions(rows: Floats, least: Floats) -> tuple[Floats | None, Floats]:
    """Weights, if there are any, and shares: slowly, and exact for the decimals as written."""
    table = np.column_stack([rows, least]).tolist()
    columns = np.array([[as_written(value) for value in row] for row in table], dtype=object)
    shares: dict[int, Fraction] = {}
    while True:
        residual = -sum((share * columns[i] for i, share in shares.items()), 0 * columns[0])
        residual[-1] += 1
        gains = columns @ residual
        best = int(gains.argmax())
        if gains[best] <= 0:
            break
        shares = _best_mix(columns, shares | {best: Fraction(0)})
    mix = np.array([float(shares.get(i, 0)) for i in range(len(rows))])
    return (-residual[:-1] / residual[-1]).astype(np.float64) if residual[-1] else None, mix


def _best_mix(columns: Fractions, shares: dict[int, Fraction]) -> dict[int, Fraction]:
    """Move toward these columns' least-squares mix, dropping each whose share reaches zero."""
    while True:
        used = columns[list(shares)]
        ideal = dict(zip(shares, _solve(used @ used.T, used[:, -1]), strict=True))
        stops = [shares[i] / (shares[i] - ideal[i]) for i in shares if ideal[i] <= 0]
        if not stops:
            return ideal
        moved = {i: share + min(stops) * (ideal[i] - share) for i, share in shares.items()}
        shares = {i: share for i, share in moved.items() if share > 0}


def _solve(matrix: Fractions, goal: Fractions) -> Fractions:
    """Gauss–Jordan elimination. The matrix is positive definite, so no pivot is zero."""
    system = np.column_stack([matrix, goal])
    for i in range(len(goal)):
        pivot = system[i] / system[i, i]
        system = system - np.outer(system[:, i], pivot)
        system[i] = pivot
    return system[:, -1]
