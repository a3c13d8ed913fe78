"""A column of categories as inputs: one for each category, which is 1 in its rows and else 0."""

import numpy as np

from ..learning.data.about import LONGEST_LABEL
from ..learning.data.dataset import Floats
from ..learning.errors import InvalidInputError
from .spellings import Key, in_sequence, key_of, tidied

MOST_CATEGORIES = 100


class Indicators:
    """The categories are those of the training rows."""

    def __init__(self, column: str, cells: list[str]) -> None:
        spelt: dict[Key, str] = {}
        for cell in dict.fromkeys(cells):
            spelt.setdefault(key_of(cell), tidied(cell))
            if len(spelt) > MOST_CATEGORIES:
                raise InvalidInputError(
                    "indicators",
                    f"“{column}” has more than {MOST_CATEGORIES} different values; "
                    "leave it out of the inputs.",
                )
        self._places = {key: place for place, key in enumerate(in_sequence(spelt))}
        self.names = [f"{column[:80]}={spelt[key]}"[:LONGEST_LABEL] for key in self._places]

    def values(self, cells: list[str]) -> Floats:
        """A row for each cell. That of a category which was never met is all zeros."""
        places = {cell: self._places.get(key_of(cell), -1) for cell in set(cells)}
        found = np.array([places[cell] for cell in cells])
        return np.array(np.equal.outer(found, range(len(self.names))), dtype=np.float64)
