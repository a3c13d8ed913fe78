"""What may be done to data before training: holding some out, and standardising."""

from typing import Annotated

import numpy as np
from pydantic import Field, StrictBool

from ..errors import InvalidInputError
from ..fields import Model
from .about import Scaling
from .dataset import Dataset, Floats
from .seeded_random import Purpose, bits

STANDARD_DECIMALS = 4  # few enough to work by hand, and to keep the arithmetic exact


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
    split = Dataset(data.x[~is_held], data.y[~is_held], data.task, data.about, test)
    assert split.test, "some are held"
    split.rows, split.test.rows = np.flatnonzero(~is_held), np.flatnonzero(is_held)
    return split


def pooled(data: Dataset) -> Dataset:
    """The training patterns and then the test patterns, all to be trained on."""
    if not data.test:
        return data
    x, y = np.concatenate([data.x, data.test.x]), np.concatenate([data.y, data.test.y])
    return Dataset(x, y, data.task, data.about)


def standardised(data: Dataset) -> Dataset:
    """Each input with mean 0 and spread 1, as measured on the training patterns alone."""
    if not data.size:
        return data
    mean = data.x.mean(axis=0)
    spread = np.where(np.ptp(data.x, axis=0) > 1e-100, data.x.std(axis=0), 1)
    scaling = overall = Scaling(mean=mean.tolist(), spread=spread.tolist())
    if earlier := data.about.scaling:
        mean, spread = earlier.mean + mean * earlier.spread, spread * earlier.spread
        overall = Scaling(mean=mean.tolist(), spread=spread.tolist())
    test = (scaled(data.test.x, scaling), data.test.y) if data.test else None
    about = data.about.model_copy(update={"scaling": overall})
    result = Dataset(scaled(data.x, scaling), data.y, data.task, about, test)
    result.rows = data.rows
    if result.test and data.test:
        result.test.rows = data.test.rows
    return result


def scaled(x: Floats, scaling: Scaling) -> Floats:
    """Measured inputs, as standardised data hold them."""
    result: Floats = np.round((x - scaling.mean) / scaling.spread, STANDARD_DECIMALS) + 0.0
    return result
