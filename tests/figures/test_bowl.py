"""The contours of Adaline's error."""

import numpy as np
import pytest
from perceptron_lab import train
from perceptron_lab.figures.neuron_plots import add_bowl
from perceptron_lab.figures.plot import Plot


def test_each_contour_joins_weights_of_one_mean_squared_error():
    x, y = np.array([1.0, 2, 4, 7]), np.array([1.0, 3, 2, 8])
    run = train(x[:, np.newaxis], y, task="regression", epochs=1).run
    contours = add_bowl(Plot("", (-3, 3), (-3, 3)), run).marks[0]
    angles = np.linspace(0, 6, 13)
    ring = np.column_stack([np.cos(angles), np.sin(angles)]) @ contours["axes"]
    for scale in contours["scales"]:
        errors = [np.mean((y - b - w * x) ** 2) for b, w in contours["at"] + scale * ring]
        assert errors == pytest.approx([errors[0]] * 13, rel=1e-3)
