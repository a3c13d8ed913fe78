"""`train`, with the face of a scikit-learn estimator. The parameters are a run's own fields."""

import warnings
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .extras import needing
from .learning.data.dataset import Floats
from .learning.errors import InvalidInputError
from .training import Result, train

with needing("scikit-learn", extra="sklearn"):
    from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, validate_data

__all__ = ["Adaline", "AdalineRegressor", "Perceptron"]

# scikit-learn reads the parameters from `__init__`, and brings its own `repr`.
PARAMETERS = {"kw_only": True, "eq": False, "repr": False}
CHECKS = {"ensure_all_finite": False}  # `train` does that, as it reads the inputs


@dataclass(**PARAMETERS)
class _Estimator(BaseEstimator):  # type: ignore[misc]
    rate: float | None = None
    epochs: int | None = None
    max_epochs: int = 1000
    order: Any = "listed"
    seed: int = 0
    weights: Any = "zeros"
    keep: str = "last"
    timing: str = "pattern"
    threshold: float = 0
    bias_input: int = 1

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Train from the start: to the verdict, or for exactly `epochs`."""
        x, y = validate_data(self, X, y, **CHECKS)
        self._begin(y, None)
        self.n_iter_ = 0
        result = self._learn(x, y)
        if self.epochs is None and result.layer.kind(result.step) == ("limit", result.step):
            message = f"It was still learning after {result.epoch:,} epochs, which is max_epochs."
            warnings.warn(message, ConvergenceWarning, stacklevel=2)
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Each row's label, or in a regression its value."""
        return self._at_rest(X).predict()

    def _fit_once_more(self, X: ArrayLike, y: ArrayLike, classes: ArrayLike | None) -> Self:
        if self.keep != "last":
            raise InvalidInputError(
                "keep", 'partial_fit sees one batch at a time; leave it at "last".'
            )
        is_first = not hasattr(self, "weights_")
        x, y = validate_data(self, X, y, reset=is_first, **CHECKS)
        if is_first:
            self._begin(y, classes)
            self.n_iter_ = 0
        start = self.weights if is_first else self.weights_
        self._learn(x, y, epochs=1, weights=start, seed=self.seed + self.n_iter_)
        return self

    def _learn(self, x: ArrayLike, y: ArrayLike, **changes: Any) -> Result:
        result = train(x, y, **self.get_params(deep=False) | self._task() | changes)
        neuron = result.layer.first
        self.learner_, self.weights_ = result.learner, np.array(result.kept)
        self.n_iter_ += result.epoch
        rows = np.atleast_2d(self.weights_)
        self.coef_ = rows[:, 1:] if neuron.coding else rows[0, 1:]
        self.intercept_ = rows[:, 0] * self.bias_input - self.threshold - neuron.midpoint
        if result.layer.diverged_at(result.step) and result.verdict:
            warnings.warn(result.verdict.text, ConvergenceWarning, stacklevel=3)
        return result

    def _at_rest(self, X: ArrayLike) -> Result:
        """A run of no steps from the fitted weights, so that ties fall as they do in `train`."""
        check_is_fitted(self, "weights_")
        x = validate_data(self, X, reset=False, **CHECKS)
        task = self._task()
        y = np.full(len(x), task.get("classes", [0])[0])
        settings: dict[str, Any] = self.learner_.model_dump(exclude={"keep", "weights"})
        return train(x, y, steps=0, weights=self.weights_, **settings | task)

    def _begin(self, y: ArrayLike, classes: ArrayLike | None) -> None:
        """Note what a first fit shows of the targets."""

    def _task(self) -> dict[str, Any]:
        return {"task": "regression", "rule": "adaline"}


class _Classifier(ClassifierMixin, _Estimator):  # type: ignore[misc]
    def partial_fit(self, X: ArrayLike, y: ArrayLike, classes: ArrayLike | None = None) -> Self:
        """One more epoch, over these patterns. The first call must name all the `classes`."""
        known = getattr(self, "classes_", None)
        if classes is None and known is None:
            raise InvalidInputError("classes", "name them all in the first call to partial_fit.")
        if not (classes is None or known is None or np.array_equal(np.unique(classes), known)):
            raise InvalidInputError("classes", "they differ from those of the first call.")
        return self._fit_once_more(X, y, classes)

    def decision_function(self, X: ArrayLike) -> Floats:
        """`X @ coef_.T + intercept_`: positive for the second class, or largest for the class."""
        result = self._at_rest(X)
        return result.nets() - result.layer.first.midpoint

    def _begin(self, y: ArrayLike, classes: ArrayLike | None) -> None:
        check_classification_targets(y)
        self.classes_ = np.unique(y if classes is None else classes)

    def _task(self) -> dict[str, Any]:
        return {"classes": self.classes_}


@dataclass(**PARAMETERS)
class _Smooth(_Estimator):
    factor: int = 1
    normalise: str = "none"
    epsilon: float = 0
    goal: float | None = None


@dataclass(**PARAMETERS)
class Perceptron(_Classifier):
    """A hard limiter, or a layer of them. `rule` may also be `fixed_increment` or `hebb`."""

    rule: str = "perceptron"
    coding: str | None = None
    tie: str = "high"
    band: float = 0
    arithmetic: str = "exact"


@dataclass(**PARAMETERS)
class Adaline(_Classifier, _Smooth):
    """A linear neuron that names classes, or a layer of them. `rule` may also be `logistic`."""

    rule: str = "adaline"
    coding: str | None = None


class AdalineRegressor(RegressorMixin, _Smooth):  # type: ignore[misc]
    """A linear neuron that fits a quantity."""

    def partial_fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """One more epoch, over these patterns."""
        return self._fit_once_more(X, y, None)
