"""The classes in a table's target column, and the task that they suggest."""

from dataclasses import dataclass

from ..learning.advice import Advice
from ..learning.data.dataset import Task
from ..learning.data.source import MAX_POINTS
from ..learning.errors import InvalidInputError
from ..learning.fields import MAX_CLASSES
from ..wording.numbers import counted, listed
from .quantities import is_number
from .sheet import Sheet
from .spellings import Key, are_alike, in_sequence, key_of, tidied

RARE = 5  # times fewer rows than the class that it looks like
PLENTY = 10  # rows in every other class, beside which a class of one row is odd
MOST_EXAMINED = 50


@dataclass
class Tally:
    """A class as it is first spelt, the line where that is, and how many rows it has."""

    name: str
    line: int
    rows: int = 0


class Classes:
    """Counts the classes as the rows go by. `chosen` names those to keep, in order, if not all."""

    def __init__(self, sheet: Sheet, target: int, chosen: list[str], task: Task | None) -> None:
        self.sheet, self.target = sheet, target
        names = chosen[0].split(",") if len(chosen) == 1 else chosen
        self.chosen = [key_of(name) for name in names]
        self._keys: dict[str, Key] = {}  # by spelling
        self._tallies: dict[Key, Tally] = {}
        self._may_be_quantities, self._are_counted = not (task or chosen), task != "regression"

    def count(self, cell: str, line: int) -> None:
        """Count a row, unless the column has proved to hold quantities."""
        if not self._are_counted:
            return
        if cell not in self._keys:
            if len(self._keys) > MAX_POINTS:
                raise self._too_many(MAX_CLASSES)
            self._keys[cell] = key_of(cell)
            self._tallies.setdefault(self._keys[cell], Tally(tidied(cell), line))
            if self._may_be_quantities and len(self._tallies) == MOST_EXAMINED:
                self._are_counted = not self._are_quantities()
        self._tallies[self._keys[cell]].rows += 1

    def wants(self, cell: str) -> bool:
        """Whether rows of this class are kept."""
        return not self.chosen or (self._keys.get(cell) or key_of(cell)) in self.chosen

    def names(self) -> dict[Key, str]:
        """The classes met so far, in order."""
        return {key: self._tallies[key].name for key in in_sequence(self._tallies)}

    def likely_task(self) -> Task:
        """What the whole column suggests. A class that may be a slip is asked about."""
        count = len(self.chosen or self._tallies)
        if count <= 2:
            return "classification"
        if self.chosen:
            return "multiclass"
        if count <= MAX_CLASSES:
            self._check_for_slips()
        return "regression" if self._are_quantities() else "multiclass"

    def targets(self, task: Task) -> dict[Key, float]:
        """The classes in order, the low one first, each with its target."""
        keys = self._kept(MAX_CLASSES if task == "multiclass" else 2)
        is_signed = task == "classification" and keys == [-1, 1]
        return dict(zip(keys, (-1.0, 1.0) if is_signed else range(len(keys)), strict=True))

    def _kept(self, most: int) -> list[Key]:
        found = list(self.names())
        if self.chosen:
            if not 2 <= len(self.chosen) == len(set(self.chosen) & set(found)) <= most:
                wanted = "two" if most == 2 or len(self.chosen) < 3 else f"up to {most}"
                raise InvalidInputError(
                    "classes", f"choose {wanted} different ones of {self._listed()}."
                )
            return self.chosen
        for usual in ([0.0, 1.0], [-1.0, 1.0]):
            if set(found) <= set(usual):
                return list(usual)
        if len(found) == 1:
            raise InvalidInputError(
                self._place(self._tallies[found[0]]),
                f"every row has the class {self._listed()}; give two classes, or another target.",
            )
        if len(found) > most:
            raise self._too_many(most)
        return found

    def _are_quantities(self) -> bool:
        """Numbers that are too many for classes, are not whole, or seldom recur."""
        tallies, count = list(self._tallies.values()), len(self._tallies)
        numeric = [is_number(tally.name) for tally in tallies[:MOST_EXAMINED]]
        if count > MAX_CLASSES:
            return 2 * sum(numeric) > len(numeric)
        are_whole = all(isinstance(key, float) and key.is_integer() for key in self._tallies)
        are_numbered = in_sequence(self._tallies) in ([*range(count)], [*range(1, count + 1)])
        recur = 2 * count <= sum(tally.rows for tally in tallies)
        return all(numeric) and not (are_whole and (recur or are_numbered))

    def _check_for_slips(self) -> None:
        for key, tally in reversed(self._tallies.items()):
            if doubt := self._doubt(key):
                raise InvalidInputError(
                    self._place(tally),
                    f"there are {len(self._tallies)} classes, and "
                    f"“{tally.name[:40]}”, in {counted(tally.rows, 'row')}, {doubt}. Mend it, "
                    "or choose the classes to keep."
                    + Advice(" If it is a class, {}.", "task", "multiclass"),
                )

    def _doubt(self, key: Key) -> str:
        """Why a class may be a slip, if it may."""
        rows = self._tallies[key].rows
        others = {other: tally for other, tally in self._tallies.items() if other != key}
        for other, tally in others.items():
            if (rows == 1 or RARE * rows <= tally.rows) and are_alike(key, other):
                return f"looks like “{tally.name[:40]}”"
        is_lone = rows == 1 and min(tally.rows for tally in others.values()) >= PLENTY
        is_lone_word = isinstance(key, str) and not any(isinstance(each, str) for each in others)
        return "may be a slip" if is_lone or (is_lone_word and rows == 1) else ""

    def _too_many(self, most: int) -> InvalidInputError:
        """Points at the rarest class, which may be a slip."""
        tallies = list(self._tallies.values())
        rarest = min(reversed(tallies[:MOST_EXAMINED]), key=lambda tally: tally.rows)
        limit = "a neuron learns two" if most == 2 else f"a layer learns {most} at most"
        task = "multiclass" if len(tallies) <= MAX_CLASSES else "regression"
        return InvalidInputError(
            self._place(rarest),
            f"there are {len(tallies):,} classes ({self._listed()}), and "
            f"{limit}. Choose the classes to keep, another target, or the task {task}.",
        )

    def _place(self, tally: Tally) -> str:
        return self.sheet.place(tally.line, self.target)

    def _listed(self) -> str:
        return listed([f"“{name[:40]}”" for name in self.names().values()])
