"""scikit-learn, as a function and as the shortest command that trains on a table."""

import json
import sys
from typing import Any

import numpy as np
from sklearn.linear_model import Perceptron, SGDRegressor

EPOCHS = 10


def fit(x: Any, y: Any, rate: float | None = None) -> list[float]:
    """The weights, bias first, of the perceptron; or with a `rate`, of Adaline."""
    shared = {"max_iter": EPOCHS, "tol": None, "shuffle": False, "penalty": None}
    model = (
        Perceptron(**shared)
        if rate is None
        else SGDRegressor(learning_rate="constant", eta0=rate, **shared)
    ).fit(x, y)
    return [*model.intercept_.tolist(), *model.coef_.ravel().tolist()]


if __name__ == "__main__":
    table = np.loadtxt(sys.argv[1], delimiter=",")
    print(json.dumps({"weights": fit(table[:, :-1], table[:, -1])}))
