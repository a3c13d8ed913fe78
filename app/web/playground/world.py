"""What the scripts draw throughout a run. static/js/playground/types.js has the same shapes."""

from typing import Any, Literal
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike

from ...figures.class_styles import class_style
from ...learning.data.dataset import Dataset, Floats
from ...learning.engine.layer import Layer
from ...learning.fields import MAX_CLASSES
from ...sessions.setup import Setup
from ...wording.formulas import plain
from ...wording.notations import NOTATIONS, Notation
from ...wording.numbers import in_full
from ...wording.symbols import Symbols

PictureKind = Literal["plane", "cube", "fit", "image", "classification", "regression"]

BY_WIDTH: dict[int, PictureKind] = {2: "plane", 3: "cube"}


def kind_of(data: Dataset) -> PictureKind:
    """How the data are drawn: as they are, or ("classification", "regression") by their nets."""
    if data.task == "regression":
        return "fit" if data.width == 1 and data.y.ndim == 1 else "regression"
    return BY_WIDTH.get(data.width, "image" if data.about.image and data.size else "classification")


def parts_of(data: Dataset) -> list[Dataset]:
    """Patterns are listed in this order: those that are trained on, then any held out."""
    return [data, data.test] if data.test else [data]


def class_names(layer: Layer) -> list[str]:
    """Their own names, or else "class 0" and the like."""
    if named := layer.data.about.classes:
        return list(named)
    targets = range(len(layer.runs)) if layer.is_multiclass else (layer.first.book.low, 1)
    return [f"class {in_full(target)}" for target in targets]


def drawn_world(setup: Setup, names: list[str]) -> dict[str, Any]:
    """How the data, and each of the learners with these names, are shown."""
    data, notation = setup.data, NOTATIONS[setup.definition.notation]
    letter = plain(notation.input)
    spare = min(data.class_count + 1, MAX_CLASSES)  # a click may start one more class
    return {
        "kind": kind_of(data),
        "checksum": crc32(_table(setup).tobytes()),  # so that other patterns make another world
        "trained": data.size,
        "input": letter,
        "columns": data.about.columns or [f"{letter}{i + 1}" for i in range(min(data.width, 3))],
        "image": data.about.image,
        "isLayer": data.task == "multiclass",
        "styles": [class_style(index)._asdict() for index in range(spare)],
        "learners": [
            {"name": name, **_learner(layer, notation)}
            for name, layer in zip(names, setup.layers, strict=True)
        ],
    }


def drawn_patterns(setup: Setup, held: Setup | None) -> dict[str, Any]:
    """The points, and each learner's targets, but for those at either end that the page holds."""
    table, learners = _table(setup), len(setup.layers)
    head = tail = 0
    if held and (old := _table(held)).shape[1] == table.shape[1]:
        head = _rows_alike(table, old)
        tail = _rows_alike(table[head:][::-1], old[head:][::-1])
    points, targets = np.hsplit(table[head : len(table) - tail], [-learners])
    return {
        "head": head,
        "tail": tail,
        "points": points.tolist() if points.size else [],
        "targets": targets.T.tolist(),
    }


def _rows_alike(one: Floats, other: Floats) -> int:
    count = min(len(one), len(other))
    unlike = np.flatnonzero(one[:count] != other[:count])
    return int(unlike[0] // one.shape[1]) if unlike.size else count


def _table(setup: Setup) -> Floats:
    """A row for each pattern: its place, if that is fixed, and then its target for each learner."""
    kind = kind_of(setup.data)

    def rows(part: Dataset) -> Floats:
        place = [part.x, part.y] if kind == "fit" else [part.x] * (kind in BY_WIDTH.values())
        return np.column_stack([*place, *(_targets(layer, part) for layer in setup.layers)])

    return np.concatenate([rows(part) for part in parts_of(setup.data)], dtype=np.float64)


def _targets(layer: Layer, part: Dataset) -> ArrayLike:
    neuron = layer.first
    return layer.true_classes(part) if neuron.coding else part.targets(neuron.settings.output, None)


def _learner(layer: Layer, notation: Notation) -> dict[str, Any]:
    neuron, settings = layer.first, layer.first.settings
    symbols = Symbols.of(neuron, notation)
    has_floor = neuron.rule.is_linear and layer.data.size > 0
    return {
        "classes": class_names(layer) if neuron.coding else [],
        "midpoint": neuron.midpoint,
        "band": settings.band,
        "floor": np.mean([run.theory.optimum[1] for run in layer.runs]) if has_floor else None,
        "net": plain(symbols.net),
        "update": plain(symbols.update_term) if settings.timing == "pattern" else "Δw",
        "isOnline": settings.timing == "pattern",
        "kept": {"last": "", "best": "best so far", "average": "average"}[neuron.keep],
        "lifts": settings.features == "product",
    }
