"""One learner at one step, tersely, for Play's sake. The scripts spell it out as marks."""

from base64 import b64encode
from operator import is_none
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, Field

from ...figures.moment import Moment
from ...learning.engine.layer import Layer
from ...learning.outcomes import TraceRow
from ...wording.formulas import plain
from ...wording.notations import Notation
from ...wording.numbers import rounded
from ...wording.symbols import Symbols
from .world import class_names, kind_of, parts_of

FULL_COLOUR = 0.97  # a quantile, so that a few large weights do not wash out the rest

IF_ANY = Field(exclude_if=is_none)
Lines = Annotated[list[list[float]] | None, IF_ANY]
Numbers = Annotated[list[float] | None, IF_ANY]


class Miss(BaseModel):
    """A neuron's error on this step's pattern. `aim` is the line where it would have had none."""

    words: str
    aim: list[float] | None


class Picture(BaseModel):
    """Lists have an entry for each neuron, but for `nets` and `rivals`: for each pattern.

    A line [c, w1, w2] is where c + w1·x1 + w2·x2 = 0. A plane has a term for x3 too, and a curve
    three more, for x1·x2, x1² and x2².
    """

    wrong: str = ""  # a bit for each pattern, in base64
    lines: Lines = None
    previous: Lines = None  # if this step has moved any
    kept: Lines = None  # if they are not simply the last
    misses: Annotated[list[Miss] | None, IF_ANY] = None  # where outputs are smooth
    nets: Numbers = None  # in place of lines; in a layer, of the pattern's own class
    rivals: Numbers = None  # the largest net of any other class
    images: Annotated[list[str] | None, IF_ANY] = None  # of the weights
    changed: Annotated[list[bool] | None, IF_ANY] = None
    called: Annotated[str | None, IF_ANY] = None  # the class that this step's image was given


def picture(layer: Layer, step: int, notation: Notation, *, in_detail: bool) -> Picture:
    """The details are of what this very step did, so there are none at step 0."""
    kind, moments = kind_of(layer.data), [Moment(run, step) for run in layer.runs]
    if kind == "image":
        return _images(layer, moments, in_detail=in_detail)
    wrong = np.concatenate([layer.wrong(step, part) for part in parts_of(layer.data)])
    shown = Picture(wrong=b64encode(np.packbits(wrong, bitorder="little").data).decode())
    if in_detail and not layer.first.rule.has_step:
        shown.misses = [_miss(now, row, notation) for now in moments if (row := now.row)]
    if kind in ("classification", "regression"):
        shown.nets, shown.rivals = _nets(layer, step)
        return shown
    shown.lines = [now.line for now in moments]
    if in_detail and any(now.previous_line for now in moments):
        shown.previous = [now.run.neuron.boundary(now.before) for now in moments]
    if layer.first.keep != "last":
        kept = (run.neuron.units.weights(run.kept(step)).tolist() for run in layer.runs)
        shown.kept = [layer.first.boundary(weights) for weights in kept]
    return shown


def pixels(values: ArrayLike) -> str:
    """Numbers from −1 to 1, as a signed byte each, in base64."""
    return b64encode(np.multiply(values, 127).round().astype(np.int8).tobytes()).decode()


def called(layer: Layer, index: int) -> str:
    """The name of an answer of `Layer.classify`."""
    return [*class_names(layer), "undecided"][index]


def _miss(now: Moment, row: TraceRow, notation: Notation) -> Miss:
    neuron, aim = now.run.neuron, None
    if neuron.rule.is_linear and kind_of(neuron.data) in ("plane", "fit"):
        aim = neuron.boundary(now.before)
        aim[0] -= row.target - neuron.midpoint if neuron.coding else 0
    symbol = plain(Symbols.of(neuron, notation).error)
    return Miss(words=f"{symbol} = {rounded(row.error)}", aim=aim)


def _nets(layer: Layer, step: int) -> tuple[list[float], list[float] | None]:
    parts = parts_of(layer.data)
    nets = np.concatenate([layer.nets(step, part) for part in parts])
    if not layer.is_multiclass:
        return nets[:, 0].tolist(), None
    classes = np.concatenate([layer.true_classes(part) for part in parts])
    is_own = classes[:, np.newaxis] == np.arange(len(layer.runs))
    return nets[is_own].tolist(), np.where(is_own, -np.inf, nets).max(axis=1).tolist()


def _images(layer: Layer, moments: list[Moment], *, in_detail: bool) -> Picture:
    weights = np.array([now.weights[1:] for now in moments])
    strong = np.quantile(np.abs(weights[weights != 0]), FULL_COLOUR) if weights.any() else 1
    shown = Picture(images=[pixels(each) for each in (weights / strong).clip(-1, 1)])
    if rows := [row for now in moments if in_detail and (row := now.row)]:
        shown.changed = [now.before != now.weights for now in moments]
        shown.called = called(layer, _answer(layer, rows))
    return shown


def _answer(layer: Layer, rows: list[TraceRow]) -> int:
    """As `Layer.classify` would give it, but by the weights that went into the step."""
    neuron, row = layer.first, rows[0]
    if layer.is_multiclass:
        return int(np.argmax([each.net for each in rows]))
    if neuron.settings.tie == "mistake" and not row.output:
        return 2
    return int(not neuron.is_wrong(row.output, 1))
