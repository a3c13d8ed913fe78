"""How much one request may ask of a shared server. `train` is not held to these."""

from .learning.data.dataset import Dataset
from .learning.errors import InvalidInputError
from .learning.fields import MAX_STEPS

MAX_CELLS = 2_000_000  # patterns times inputs, and patterns times targets
MAX_WORK = 2_500_000_000  # steps times weights, for each learner
MAX_ROWS = 250_000  # of a trace or a history
MAX_ROW_WEIGHTS = 2_000_000  # in all the rows of a trace


def last_step(data: Dataset) -> int:
    """The furthest that a run on these data may go."""
    return min(MAX_STEPS, MAX_WORK // _weights(data))


def most_rows(data: Dataset) -> int:
    """The longest trace that one reply holds."""
    return min(MAX_ROWS, MAX_ROW_WEIGHTS // _weights(data))


def check_cells(name: str, cells: int) -> None:
    """Refuse data that are too large."""
    if cells > MAX_CELLS:
        raise InvalidInputError(
            "data", f"{name} holds {cells:,} numbers, and the limit is {MAX_CELLS:,}."
        )


def check_step(data: Dataset, field: str, step: int) -> None:
    """Refuse a run that is too long for these data."""
    if step > last_step(data):
        raise InvalidInputError(
            field,
            f"that reaches step {step:,}, and the limit on these data is {last_step(data):,}.",
        )


def check_work(data: Dataset, field: str, step: int) -> None:
    """Refuse that, and data that are too large."""
    check_step(data, field, step)
    parts = [data, data.test] if data.test else [data]
    check_cells("x", sum(each.x.size for each in parts))
    check_cells("y", sum(each.y.size for each in parts))


def check_trace(data: Dataset, field: str, rows: int) -> None:
    """Refuse a trace that is too long for one reply."""
    if rows > (most := most_rows(data)):
        raise InvalidInputError(
            field, f"that is {rows:,} rows, and a reply holds {most:,} at most; ask for fewer."
        )


def check_history(field: str, epochs: int) -> None:
    """Refuse a history that is too long for one reply."""
    if epochs > MAX_ROWS:
        raise InvalidInputError(
            field,
            f"the history would have {epochs:,} rows, and a reply holds "
            f"{MAX_ROWS:,} at most. A session can go further.",
        )


def _weights(data: Dataset) -> int:
    neurons = data.class_count if data.task == "multiclass" else 1
    return int(data.width + 1) * neurons
