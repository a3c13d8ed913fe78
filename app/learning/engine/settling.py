"""Whether a rule with a smooth output has arrived where it is going.

Slow progress looks like rest, and the error may rise before it falls, so neither is asked.
A linear rule's destination is worked out, and the weights are compared with it. Any other has
arrived when an epoch's updates cancel.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Floats
from ..theory.epoch_map import EpochMap, growth
from .gauge import Score
from .neuron import Neuron

TOLERANCE = 1e-4
CANCELLED = 1e-6  # an epoch's move, as a share of the furthest that its errors could have moved


def updates_cancel(neuron: Neuron, before: Floats, ends: Floats, sse: Floats) -> NDArray[np.bool_]:
    """Whether each epoch left every weight where it was, though its errors were pulling."""
    schedule = neuron.schedule
    share = 1 / schedule.length if neuron.settings.timing == "epoch_mean" else 1
    squares = np.einsum("p,pi,pi->i", np.bincount(schedule.patterns), neuron.x, neuron.x)
    columns = np.sqrt([schedule.length * neuron.book.bias_input**2, *squares])
    allowed = CANCELLED * share * neuron.rate * np.outer(np.sqrt(sse), columns)
    rounding = np.spacing(np.abs(ends)) * (columns > 0)  # a move may have been lost in it
    moves = np.abs(np.diff(ends, axis=0, prepend=before[np.newaxis]))
    cancel: NDArray[np.bool_] = (moves + rounding <= allowed).all(axis=1)
    return cancel


class Settling:
    """For a linear rule. Distances are in the basis of the epoch map."""

    def __init__(self, neuron: Neuron) -> None:
        self.neuron, settings = neuron, neuron.settings
        self.map = EpochMap(neuron)
        self.basis, self.inputs = self.map.basis, self.map.inputs
        self.errors = neuron.targets + settings.threshold - neuron.augmented() @ neuron.start
        self.is_noisy = neuron.schedule.shuffled and settings.timing == "pattern"
        self.gains = settings.factor * neuron.rate / neuron.divisors

    @np.errstate(all="ignore")
    def reached(self, epochs: NDArray[np.int64], weights: Floats, mse: Floats) -> NDArray[np.bool_]:
        """Whether it has settled at each of these epochs, given their closing weights and mse."""
        journey = self._journey
        if journey is None or self.at_rest is None:
            return np.zeros(len(epochs), dtype=np.bool_)
        destination, floor = self.neuron.start + self.basis @ journey, self.at_rest.mse
        if self.is_noisy:
            to_go, highest = self._mean_to_go(journey, epochs), floor * self._excess()
        else:
            to_go, highest = (weights - destination) @ self.basis, np.inf

        typical_target = np.sqrt(np.mean(self.neuron.targets**2))
        typical_weight = typical_target / max(self.neuron.radius, 1e-100)
        weight_scale = max(float(np.linalg.norm(destination)), typical_weight)
        net_scale = max(np.sqrt(floor), 1e-5 * typical_target)
        arrived: NDArray[np.bool_] = (
            (np.linalg.norm(to_go, axis=1) <= TOLERANCE * weight_scale)
            & (np.linalg.norm(to_go * self.map.rms_input, axis=1) <= TOLERANCE * net_scale)
            & (mse <= highest)
            & (floor > self.neuron.settings.goal)
        )
        return arrived

    @cached_property
    def at_rest(self) -> Score | None:
        """How well the weights will do at their destination, if they have one."""
        if self._journey is None:
            return None
        return self.neuron.score(self.neuron.start + self.basis @ self._journey)

    @cached_property
    def _journey(self) -> Floats | None:
        """From the start to the destination; None if nothing draws the weights to one."""
        if not self.basis.size:
            return np.zeros(0)
        try:
            journey = self._to_optimum() if self.is_noisy else self._to_fixed_point()
        except np.linalg.LinAlgError:  # the rate is so extreme that the map over- or underflows
            return None
        return journey if journey is not None and np.isfinite(journey).all() else None

    def _to_fixed_point(self) -> Floats | None:
        """In a fixed order, the weights come to rest where an epoch does not move them."""
        push, pull = self.map.push(self.errors), self.map.pulls(np.array([self.neuron.rate]))[0]
        if (growth(pull) < 0).all():
            return np.linalg.solve(pull, push).astype(np.float64)
        at_rest = not push.any() and pull.any()
        return push if at_rest else None

    def _to_optimum(self) -> Floats | None:
        """Shuffled, the weights hover about the least-squares point, if steps contract."""
        contraction = self._mean_outer(self.gains * (2 - self.gains * self.neuron.powers))
        if not (np.linalg.eigvalsh(contraction) > 0).all():
            return None
        mean_push = (self.gains * self.errors) @ self.inputs / len(self.inputs)
        return np.linalg.solve(self._mean_outer(self.gains), mean_push).astype(np.float64)

    def _mean_to_go(self, journey: Floats, epochs: NDArray[np.int64]) -> Floats:
        """What is left of the journey after each of these epochs, averaged over shuffles."""
        strengths, modes = self._modes
        left = np.abs(1 - strengths) ** (epochs[:, np.newaxis] * self.neuron.schedule.length)
        to_go: Floats = (left * (journey @ modes)) @ modes.T
        return to_go

    @cached_property
    def _modes(self) -> tuple[Floats, Floats]:
        strengths, modes = np.linalg.eigh(self._mean_outer(self.gains))
        return strengths, modes

    def _excess(self) -> float:
        """The noise floor over the least mse: one plus the misadjustment of LMS."""
        return float(2 / (2 - np.mean(self.gains * self.neuron.powers)) + TOLERANCE)

    def _mean_outer(self, shares: Floats) -> Floats:
        mean: Floats = (self.inputs.T * shares) @ self.inputs / len(self.inputs)
        return mean
