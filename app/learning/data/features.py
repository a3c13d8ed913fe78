"""Extra inputs made from x1 and x2, which let one neuron draw a curve."""

from typing import Literal

import numpy as np

from ..errors import InvalidInputError
from .dataset import Floats
from .decimals import whole_inputs

Features = Literal["none", "product", "squares", "quadratic"]

# Each extra input is the product of two of the given ones.
FACTORS: dict[Features, list[tuple[int, int]]] = {
    "none": [],
    "product": [(0, 1)],
    "squares": [(0, 0), (1, 1)],
    "quadratic": [(0, 1), (0, 0), (1, 1)],
}


def with_features(x: Floats, features: Features) -> Floats:
    """`x`, then its extra inputs. Multiplied as decimals, 0.1·0.2 is 0.02 and stays exact."""
    if features == "none":
        return x
    if x.shape[1] != 2:
        raise InvalidInputError(
            "features", f"they need two inputs, and the data have {x.shape[1]}."
        )
    whole, scale = whole_inputs(x) or (x, 1)
    extras = [whole[:, i] * whole[:, j] / float(scale**2) + 0.0 for i, j in FACTORS[features]]
    return np.column_stack([x, *extras])
