"""What can be proved about one learner on its data, each fact worked out when first asked for."""

from functools import cached_property
from math import sqrt

import numpy as np

from ..data.dataset import Floats
from ..engine.gauge import Score
from ..engine.neuron import Neuron
from .epoch_map import EpochMap
from .separation import Separation, separate, shortest

NEGLIGIBLE_SHARE = 1e-15


class Theory:
    """The data must not be empty, and the facts about classes need classes."""

    def __init__(self, neuron: Neuron) -> None:
        self.neuron, self.settings = neuron, neuron.settings
        self.x = neuron.augmented()
        self.signs = np.where(neuron.targets == 1, 1.0, -1.0)
        self.has_bias = self.settings.bias_input != 0
        self.offset = self.settings.threshold + neuron.midpoint  # of the boundary, w·x = offset

    @cached_property
    def plain(self) -> Separation:
        """Separation by w·x = 0, the case that the convergence theorem speaks of."""
        return separate(self.x, self.signs, has_bias=self.has_bias)

    @cached_property
    def separable(self) -> bool | None:
        """Whether a boundary that this learner can express splits the classes strictly."""
        found = self.plain
        if found.weights is None and self.offset and not self.has_bias:
            # Scaling the weights moves the boundary, so the offset is a bias of one fixed sign.
            x = self.x.copy()
            x[:, 0] = -np.sign(self.offset)
            keeps_its_sign = np.eye(1, x.shape[1])
            found = separate(
                np.vstack([x, keeps_its_sign]), np.append(self.signs, 1), has_bias=False
            )
        return None if found.weights is None and found.witness is None else found.witness is None

    @cached_property
    def witness(self) -> Floats | None:
        """Shares of the patterns, summing to 1, with Σ witness·t·x = 0."""
        shares = self.plain.witness
        if shares is None or self.separable:
            return None
        return _short(np.where(shares > NEGLIGIBLE_SHARE, shares, 0))

    @property
    def culprits(self) -> list[int]:
        """The few patterns that the witness rests on."""
        if self.witness is None:
            return []
        return list(np.flatnonzero(self.witness).tolist())

    @cached_property
    def needs_bias(self) -> bool:
        """Whether only the missing bias stands in the way."""
        if self.has_bias or self.separable is not False:
            return False
        x = self.x.copy()
        x[:, 0] = 1
        return separate(x, self.signs, has_bias=True).weights is not None

    @cached_property
    def separator(self) -> Floats | None:
        """The shortest weights with t·net ≥ 1, for targets of ±1."""
        return self._shortest(self.settings.threshold) if self.separable else None

    @property
    def radius(self) -> float:
        """The longest ‖x‖."""
        return self.neuron.radius

    @cached_property
    def bound(self) -> float | None:
        """The convergence theorem's limit on updates.

        If the updates' multiples of x sum to s, the weights have gone s·margin along the
        separator, while ‖w‖² has grown by at most s·growth. That bounds s, and so their number.
        """
        settings, start, rule = self.settings, self.neuron.start, self.neuron.rule
        if not rule.is_mistake_driven or settings.timing != "pattern" or self.plain.weights is None:
            return None
        separator = self._shortest(0) if settings.threshold else self.separator
        if separator is None:
            return None
        largest = rule.update(settings.rate, 1, 1 - self.neuron.book.low, 1)
        smallest = settings.rate if settings.tie == "mistake" else largest
        margin = 1 / float(np.linalg.norm(separator))
        along = float(start @ separator) * margin
        growth = largest * self.radius**2 + 2 * (settings.band + abs(settings.threshold))
        half = growth / 2 - along * margin
        across = max(float(start @ start) - along**2, 0)
        bound = (half + sqrt(half**2 + margin**2 * across)) / margin**2 / smallest
        # A bound of exactly 87 must not come out as 86.999…
        return float(f"{bound:.11g}") if np.isfinite(bound) else None

    @cached_property
    def optimum(self) -> tuple[Floats, float]:
        """The Wiener–Hopf weights (the shortest, if there are many) and their mse."""
        weights, goal = self._least_squares(np.ones(len(self.x))), self._net_targets
        mse = float(np.mean((goal - self.x @ weights) ** 2))
        return weights, mse if mse > 1e-22 * np.mean(goal**2) else 0.0

    @cached_property
    def optimum_score(self) -> Score:
        """How well a linear rule does at the optimum."""
        return self.neuron.score(self.optimum[0])

    @cached_property
    def slow_score(self) -> Score:
        """How well it does where it comes to rest as its rate shrinks.

        That is the optimum, unless normalising or a repeat in the order favours some patterns.
        """
        shares = np.bincount(self.neuron.schedule.patterns) / self.neuron.divisors
        if not np.ptp(shares):
            return self.optimum_score
        return self.neuron.score(self._least_squares(shares / shares.max()))

    @cached_property
    def eigenvalues(self) -> Floats:
        """Of the input correlation matrix, from the smallest up."""
        sizes = np.linalg.svd(self.x, compute_uv=False)
        return np.sort(np.pad(sizes**2 / len(self.x), (0, self.x.shape[1] - len(sizes))))

    @cached_property
    def rate_limit(self) -> float | None:
        """The rate above which this Adaline, in this order, first diverges."""
        return EpochMap(self.neuron).rate_limit() if self.neuron.rule.is_linear else None

    @property
    def _net_targets(self) -> Floats:
        return self.neuron.targets + self.settings.threshold

    def _least_squares(self, shares: Floats) -> Floats:
        x, goal = self.x * np.sqrt(shares)[:, np.newaxis], self._net_targets * np.sqrt(shares)
        scale = np.abs(x).max(axis=0)
        used = scale > 1e-100
        solved, _, rank, _ = np.linalg.lstsq(x[:, used] / scale[used], goal)
        weights = np.zeros(len(scale))
        is_unique = rank == used.sum()
        weights[used] = solved / scale[used] if is_unique else np.linalg.lstsq(x[:, used], goal)[0]
        return self._tidied(weights)

    def _shortest(self, threshold: float) -> Floats | None:
        rows, guess = self.signs[:, np.newaxis] * self.x, self.plain.weights
        size = 1.0 if guess is None else float(np.linalg.norm(guess))
        with np.errstate(all="ignore"):
            found = shortest(rows, 1 + self.signs * threshold, size)
        return None if found is None else self._tidied(found)

    def _tidied(self, weights: Floats) -> Floats:
        """Without the rounding noise that would print 0.5 as 0.4999999999999998, or 0 as 3e-17."""
        effects = np.abs(weights) * np.abs(self.x).max(axis=0)
        if effects.max() > 1e3:  # the terms of a net nearly cancel, so every digit counts
            return weights + 0.0
        return _short(np.where(effects > 1e-14 * effects.max(), weights, 0))


def _short(values: Floats) -> Floats:
    return np.array([float(f"{value:.13g}") + 0.0 for value in values.tolist()])
