"""A long trace is made as it is written out, since its rows take far more room than text."""

from collections.abc import Callable, Iterator, Sequence

ROWS_AT_ONCE = 1_000


def lazily[Row](
    trace: Callable[[int, int], Sequence[Row]], first: int, count: int
) -> Iterator[Row]:
    """The rows of `trace(first, count)`, some at a time."""
    for start in range(first, first + count, ROWS_AT_ONCE):
        yield from trace(start, min(ROWS_AT_ONCE, first + count - start))
