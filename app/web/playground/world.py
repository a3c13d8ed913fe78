"""What the scripts draw throughout a run. static/js/playground/types.js has the same shapes."""

from typing import Any, Literal

import numpy as np

from ...figures.class_styles import class_style
from ...learning.data.dataset import Dataset
from ...learning.data.source import Points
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
    """The patterns, and how each of the learners with these names is shown."""
    data, notation = setup.data, NOTATIONS[setup.definition.notation]
    letter = plain(notation.input)
    spare = min(data.class_count + 1, MAX_CLASSES)  # a click may start one more class
    return {
        "kind": kind_of(data),
        "points": _points(setup.definition.data, kind_of(data)),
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


def _points(data: Points, kind: PictureKind) -> list[list[float]]:
    parts = [data, data.test] if data.test else [data]
    if kind == "fit":
        return [row for part in parts for row in np.column_stack([part.x, part.y]).tolist()]
    return [row for part in parts for row in part.x] if kind in BY_WIDTH.values() else []


def _learner(layer: Layer, notation: Notation) -> dict[str, Any]:
    neuron, settings = layer.first, layer.first.settings
    symbols = Symbols.of(neuron, notation)
    targets = [
        layer.true_classes(part) if neuron.coding else part.targets(settings.output, None)
        for part in parts_of(layer.data)
    ]
    has_floor = neuron.rule.is_linear and layer.data.size > 0
    return {
        "classes": class_names(layer) if neuron.coding else [],
        "targets": np.concatenate(targets).tolist(),
        "midpoint": neuron.midpoint,
        "band": settings.band,
        "floor": np.mean([run.theory.optimum[1] for run in layer.runs]) if has_floor else None,
        "net": plain(symbols.net),
        "update": plain(symbols.update_term) if settings.timing == "pattern" else "Δw",
        "isOnline": settings.timing == "pattern",
        "kept": {"last": "", "best": "best so far", "average": "average"}[neuron.keep],
        "lifts": settings.features == "product",
    }
