"""Roughly how many seconds a piece of work takes at worst, known before it is begun.

The server chooses by these where work runs. They refuse nothing: `limits` does that.
"""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple, Self

import numpy as np

from .learning.data.built_in import GENERATORS
from .learning.data.schedule import Plan
from .learning.data.source import BuiltIn, Points
from .learning.learner import Learner

# Seconds for each of these.
WEIGHT = 3e-9 if find_spec("numba") else 4e-7  # visited by the loop
STEP = 4 * WEIGHT
SHUFFLED_STEP = 4e-8
EPOCH = 3e-6  # judged
CELL = 1e-7  # of the data, made ready for one neuron
PRODUCT = 1e-9  # in factorising the data
BYTE = 4e-8  # of JSON, read or written
TABLE_BYTE = 5e-7  # of a table, read
ANSWER_BYTE = 1e-5  # of an answer, marked
NUMBER = 1e-6  # in a reply
MARK = 3e-7  # of one pattern, in a frame of Play
ROW = 8e-6  # of a trace or a history

BYTES_PER_NUMBER = 20
PROOF_FACTORISINGS = 30  # the search for a separator is as dear as this many
SETTLING_SHARE = 0.3  # of the proofs


def occurrences(content: bytes, mark: str) -> int:
    """Of one character in a body. On a long one, `bytes.count` takes ten times as long."""
    return int(np.count_nonzero(np.frombuffer(content, np.uint8) == ord(mark)))


def of_table(content: bytes) -> float:
    """Reading a table. A workbook is compressed, and may crash its reader, so it needs a helper."""
    is_workbook = content[:2] in (b"PK", b"\xd0\xcf")
    return len(content) * TABLE_BYTE * (1 + 10 * is_workbook) + is_workbook


class Extent(NamedTuple):
    """How large a run is. It is stored with the run, so a new field needs a default."""

    patterns: int
    inputs: int
    neurons: int
    length: int  # of an epoch
    max_epochs: int
    shuffled: bool
    size: int  # as JSON, in bytes
    pockets: int = 0  # neurons that score every pattern after each update

    @classmethod
    def of(cls, data: Points | BuiltIn, plan: Plan, learners: Sequence[Learner]) -> Self:
        """Without generating or checking the data."""
        if isinstance(data, BuiltIn) and data.name in GENERATORS:
            patterns, inputs, layer = data.size or GENERATORS[data.name].size, 2, 1
        elif isinstance(data, BuiltIn):
            known = data.dataset()
            patterns, inputs, layer = known.size, known.width, known.outputs
        else:
            rows = data.x + data.test.x if data.test else data.x
            patterns, inputs = len(rows), len(rows[0]) if rows else 2
            layer = len(data.classes or set(map(str, data.y))) if data.task == "multiclass" else 1
        return cls(
            patterns,
            inputs,
            neurons=layer * len(learners),
            length=len(plan.order) if isinstance(plan.order, list) else patterns,
            max_epochs=plan.max_epochs,
            shuffled=plan.order == "shuffled",
            size=BYTES_PER_NUMBER * patterns * (inputs + 1),
            pockets=layer * sum(learner.keep == "best" for learner in learners),
        )

    @property
    def last_verdict(self) -> int:
        """The step by which every learner has its verdict."""
        return self.length * self.max_epochs

    def loading(self) -> float:
        """Reading the data, and making the neurons ready."""
        cells = self.patterns * (self.inputs + 1)
        return self.size * BYTE + self.neurons * (cells * CELL + self._factorising())

    def proofs(self) -> float:
        """The analysis, with its search for a separator."""
        return self.neurons * PROOF_FACTORISINGS * self._factorising()

    def reaching(self, step: int) -> float:
        """Loading, and finding the weights and any verdict at a step."""
        each = STEP + (self.inputs + 1) * WEIGHT + self.shuffled * SHUFFLED_STEP
        epochs = min(step // max(self.length, 1), self.max_epochs)
        # Judging an epoch needs the place where Adaline settles, and `limit` needs the proofs.
        theory = self.proofs() * (1 if step >= self.last_verdict else SETTLING_SHARE * bool(epochs))
        scoring = self.pockets * step * self.patterns * (self.inputs + 1) * WEIGHT
        return self.loading() + self.neurons * (step * each + epochs * EPOCH) + scoring + theory

    def finishing(self, step: int = 0) -> float:
        """Reaching a step, and every verdict too."""
        return self.reaching(max(step, self.last_verdict))

    def drawing(self, step: int, frames: int = 1) -> float:
        """Showing a step in the page, which marks the verdicts and each pattern."""
        each = NUMBER + (frames - 1) * MARK
        return self.finishing(step) + self.neurons * self.patterns * each

    def rows(self, count: int) -> float:
        """Writing out rows of a trace or a history."""
        return count * (ROW + self.inputs * NUMBER)

    def _factorising(self) -> float:
        return self.patterns * (self.inputs + 1) ** 2 * PRODUCT
