"""A layer's error at the end of each epoch."""

from typing import Any

import numpy as np

from ..data.dataset import Dataset, Floats
from ..outcomes import HistoryRow, Scores
from .layer import Layer
from .loop import EPOCH_COLUMNS

BATCH_CELLS = 200_000  # weights held at once


def history(layer: Layer, step: int) -> list[HistoryRow]:
    """A row for each epoch finished by `step`."""
    last, rows = step and step // layer.schedule.length, list[HistoryRow]()
    batch = BATCH_CELLS // (len(layer.runs) * len(layer.first.start)) + 1
    for done in range(0, last, batch):
        records = np.array([run.epochs(done, min(done + batch, last)) for run in layer.runs])
        totals = records[:, :, :EPOCH_COLUMNS].sum(axis=0).tolist()
        ends = records[:, :, EPOCH_COLUMNS:].transpose(1, 0, 2)
        if layer.first.keep != "last":
            steps = (done + 1 + np.arange(len(ends))) * layer.schedule.length
            ends = np.array([layer.kept(each) for each in steps.tolist()])
        trained = _scores(layer, ends, None)
        tested = _scores(layer, ends, layer.data.test) if layer.data.test else None
        for row, (updates, sse) in enumerate(totals):
            test = Scores(**tested[row]) if tested else None
            epoch = done + row + 1
            rows.append(
                HistoryRow(epoch=epoch, updates=updates, sse=sse, test=test, **trained[row])
            )
    return rows


def _scores(layer: Layer, ends: Floats, data: Dataset | None) -> list[dict[str, Any]]:
    if layer.is_multiclass:
        return [layer.score_of(list(end), data)._asdict() for end in ends]
    (gauge,) = layer.gauges(data)
    return [gauge.as_score(*row)._asdict() for row in gauge.scores(ends[:, 0]).tolist()]
