"""What may be done to data before training: holding some out, and standardising."""

from typing import Annotated

import numpy as np
from pydantic import Field, StrictBool

from ..errors import InvalidInputError
from ..fields import Model
from .about import Scaling
from .dataset import Dataset, Floats
from .decimals import MOST_PLACES
from .seeded_random import Purpose, bits

STANDARD_DECIMALS = 4  # few enough to work by hand, and to keep the arithmetic exact
LEAST_SPREAD_LEFT = 0.01  # of a standardised input, below which those decimals no longer tell it
STALLING = 100  # times as slow as on standardised inputs


class Preparation(Model):
    """Neither is ever done unasked."""

    holdout: Annotated[float, Field(strict=True, ge=0, lt=1)] = Field(
        default=0, description="The share of the patterns, drawn by `seed`, to keep for testing."
    )
    standardise: StrictBool = Field(
        default=False, description="Give each input mean 0 and spread 1 on the training patterns."
    )

    def prepared(self, data: Dataset, seed: int) -> Dataset:
        """Data that were standardised already are done again, so that the test has no say in it."""
        if self.holdout:
            data = holding_out(data, self.holdout, seed)
        if self.standardise or (self.holdout and data.about.scaling):
            data = standardised(data)
        return data


def holding_out(data: Dataset, share: float, seed: int) -> Dataset:
    """Move this share of each class to `test`, as nearly as whole numbers allow."""
    if data.test:
        raise InvalidInputError(
            "holdout", "the data have a test set already; use one or the other."
        )
    count = int(share * data.size + 0.5)
    if not 0 < count < data.size:
        left = "test" if count == 0 else "learn from"
        raise InvalidInputError("holdout", f"of {data.size:,} patterns that leaves none to {left}.")
    classes = data.class_indices() if data.coding else np.zeros(data.size)
    shuffled = np.lexsort((bits(seed, Purpose.HOLDOUT, data.size), classes))
    is_held = np.zeros(data.size, dtype=np.bool_)
    is_held[shuffled[(2 * np.arange(count) + 1) * data.size // (2 * count)]] = True
    test = data.x[is_held], data.y[is_held]
    about = data.about.model_copy(update={"test_drawn": True})
    split = Dataset(data.x[~is_held], data.y[~is_held], data.task, about, test)
    assert split.test, "some are held"
    split.rows, split.test.rows = np.flatnonzero(~is_held), np.flatnonzero(is_held)
    return split


def pooled(data: Dataset) -> Dataset:
    """With the patterns that were held out put back, at the end. Any other test set stays one."""
    if not (data.test and data.about.test_drawn):
        return data
    x, y = np.concatenate([data.x, data.test.x]), np.concatenate([data.y, data.test.y])
    return Dataset(x, y, data.task, data.about.model_copy(update={"test_drawn": None}))


def would_stall(data: Dataset) -> bool:
    """Whether the inputs' means and spreads would make LMS far slower than it need be.

    All the inputs' power bounds the rate. The slowest weight is that of the input which varies
    least beside its own size and the bias. An image's pixels share a scale, and are left to it.
    """
    if data.about.scaling or data.about.image or not data.size:
        return False
    x = np.asfortranarray(data.x)  # NumPy is slow down the columns of a narrow table
    varies = np.ptp(x, axis=0) > 1e-100
    powers = np.square(x).mean(axis=0)
    slowest = (x.var(axis=0) / (1 + powers))[varies].min(initial=0.5)
    return bool((1 + powers.sum()) / slowest / (2 * (1 + data.width)) > STALLING)


def standardised(data: Dataset) -> Dataset:
    """Each input with mean 0 and spread 1, as measured on the training patterns alone."""
    if not data.size:
        return data
    x = np.concatenate([data.x, data.test.x]) if data.test else data.x
    if earlier := data.about.scaling:
        x = _as_measured(x, earlier, data.size)
    training = x[: data.size]
    spread = np.where(np.ptp(training, axis=0) > 1e-100, training.std(axis=0), 1)
    scaling = Scaling(mean=training.mean(axis=0).tolist(), spread=spread.tolist())
    x, about = scaled(x, scaling), data.about.model_copy(update={"scaling": scaling})
    test = (x[data.size :], data.test.y) if data.test else None
    result = Dataset(x[: data.size], data.y, data.task, about, test)
    result.rows = data.rows
    if result.test and data.test:
        result.test.rows = data.test.rows
    return result


def _as_measured(x: Floats, scaling: Scaling, trained: int) -> Floats:
    """Undo a standardising, and its rounding too in a column that had few enough decimals."""
    measured = x * scaling.spread + scaling.mean
    blur, is_exact = np.divide(scaling.spread, 10**STANDARD_DECIMALS), np.zeros(x.shape[1], bool)
    for places in range(MOST_PLACES):
        short = np.round(measured, places)
        fits = ~is_exact & (blur < 10.0**-places) & (scaled(short, scaling) == x).all(axis=0)
        measured[:, fits], is_exact = short[:, fits], is_exact | fits
    was_flattened = ~is_exact & (x[:trained].std(axis=0) < LEAST_SPREAD_LEFT) & x.any(axis=0)
    if was_flattened.any():
        raise InvalidInputError(
            "holdout",
            f"input {was_flattened.argmax() + 1} was standardised together with an outlier, which "
            "rounded away its other values. Hold out first, and then standardise.",
        )
    return measured


def scaled(x: Floats, scaling: Scaling) -> Floats:
    """Measured inputs, as standardised data hold them."""
    result: Floats = np.round((x - scaling.mean) / scaling.spread, STANDARD_DECIMALS) + 0.0
    return result
