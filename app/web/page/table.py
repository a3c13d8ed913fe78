"""The table of steps. It grows as the user steps on, so most replies hold only its new rows."""

from typing import NamedTuple, Self

FRESH_ROWS = 36
MOST_ROWS = 108


class Row(NamedTuple):
    """One step, with its numbers written out."""

    step: int
    updated: bool
    closes_epoch: bool
    cells: list[str]
    weights: list[str]


class Table(NamedTuple):
    """The steps whose rows are to be sent."""

    steps: range
    is_addition: bool

    @classmethod
    def up_to(cls, step: int, on_screen: range | None = None) -> Self:
        """The rows that follow those `on_screen`, or else the latest few in their place."""
        if on_screen is not None and on_screen.stop <= step + 1 <= on_screen.start + MOST_ROWS:
            return cls(range(on_screen.stop, step + 1), is_addition=True)
        return cls(range(max(1, step + 1 - FRESH_ROWS), step + 1), is_addition=False)
