"""Two layers: hard limiters built from a truth table, and sigmoids trained by backpropagation.

A layer's weights have a row for each neuron, with the bias first.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from .data.dataset import Dataset, Floats
from .data.schedule import Plan, Schedule
from .data.seeded_random import Purpose, uniform
from .engine.neuron import Neuron
from .learner import Learner


class HardNetwork(NamedTuple):
    """Two layers of perceptrons."""

    hidden: Floats
    output: Floats

    @classmethod
    def for_table(cls, table: Dataset) -> Self:
        """A hidden neuron that fires for each true row of 0/1 inputs alone, and an OR of them."""
        true_rows = table.x[table.y == 1]
        hidden = np.column_stack([0.5 - true_rows.sum(axis=1), 2 * true_rows - 1])
        return cls(hidden, np.array([-0.5, *np.ones(len(hidden))]))

    def respond(self, x: Floats) -> tuple[Floats, Floats]:
        """The hidden layer's outputs, a row for each pattern, and the network's."""
        fired = np.array([_fires(w, x) for w in self.hidden]).reshape(-1, len(x)).T
        # A table with no true row has no hidden neuron, and a neuron needs an input.
        return fired, _fires(np.append(self.output, 0), np.pad(fired, [(0, 0), (0, 1)]))


def _fires(w: Floats, x: Floats) -> Floats:
    """A perceptron's outputs. Against targets of 0, to fire is to be wrong."""
    data = Dataset(x, np.zeros(len(x)))
    neuron = Neuron(data, Learner(weights=w.tolist()), Schedule(Plan(), data.size))
    return neuron.respond(neuron.initial.w)[1].astype(np.float64)


class SigmoidNetwork(NamedTuple):
    """One hidden layer and one output, all sigmoids."""

    hidden: Floats
    output: Floats

    @classmethod
    def random(cls, inputs: int, size: int, seed: int) -> Self:
        """`size` hidden neurons, with every weight between −1 and 1."""
        weights = 2 * uniform(seed, Purpose.WEIGHTS, size * (inputs + 2) + 1) - 1
        return cls(weights[size + 1 :].reshape(size, inputs + 1), weights[: size + 1])

    def respond(self, x: Floats) -> tuple[Floats, Floats]:
        """The hidden layer's outputs, a row for each pattern, and the network's."""
        h = _sigmoid(_augmented(x) @ self.hidden.T)
        return h, _sigmoid(_augmented(h) @ self.output)

    def loss(self, data: Dataset) -> float:
        """Half the sum of the squared errors."""
        return float(((data.y - self.respond(data.x)[1]) ** 2).sum() / 2)

    def gradient(self, data: Dataset) -> tuple[Floats, Floats]:
        """The slope of `loss` along each hidden and output weight, by backpropagation."""
        h, y = self.respond(data.x)
        delta = (y - data.y) * y * (1 - y)
        hidden_deltas = np.outer(delta, self.output[1:]) * h * (1 - h)
        return hidden_deltas.T @ _augmented(data.x), delta @ _augmented(h)

    def descend(self, data: Dataset, rate: float) -> Iterator[SigmoidNetwork]:
        """This network, and then the network after each epoch of gradient descent."""
        network: SigmoidNetwork = self
        while True:
            yield network
            hidden, output = network.gradient(data)
            network = SigmoidNetwork(network.hidden - rate * hidden, network.output - rate * output)


def _sigmoid(net: Floats) -> Floats:
    """1 / (1 + e^−net), in a form that cannot overflow."""
    outputs: Floats = (1 + np.tanh(net / 2)) / 2
    return outputs


def _augmented(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])
