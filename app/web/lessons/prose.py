"""A lesson's words, arithmetic and links as the templates show them."""

import json
import re
from collections.abc import Sequence
from urllib.parse import urlencode

from markupsafe import Markup, escape

from ...learning import working
from ...learning.notation import rounded
from ...learning.run import Run
from ...learning.source import Points
from ...lessons.figure import Worked
from ..rendering import math

# A formula with the stop that follows it, or a short list of numbers.
UNBROKEN = re.compile(r"(\$[^$]+\$[.,:]?|\([−\d., ]{1,30}\))")
BOLD = re.compile(r"\*\*(.+?)\*\*")


def prose(words: str | float) -> Markup:
    """HTML for words with `$formulas$` and `**bold**` in them, or for a number."""
    if not isinstance(words, str):
        return escape(rounded(words))
    pieces = UNBROKEN.split(words)
    html = Markup().join(_unbroken(piece) if i % 2 else piece for i, piece in enumerate(pieces))
    return Markup(BOLD.sub(r"<b>\1</b>", str(html)))


def _unbroken(piece: str) -> Markup:
    formula, _, rest = piece.removeprefix("$").rpartition("$")
    return Markup('<span class="unbroken">{}{}</span>').format(formula and math(formula), rest)


def plain(words: str) -> str:
    """The same words without their markup, for an attribute."""
    return re.sub(r"[$_*]", "", words)


def arithmetic(worked: Worked) -> tuple[list[str], list[working.Line]]:
    """What a step is given, and its lines."""
    run, step, _ = worked
    show = working.number_style(run.neuron)
    before = run.weights(max(step - 1, 0))
    weights = f"$w$ = {working.vector(before, show)}"
    if not step:
        return [weights], working.formulas(run.neuron)
    (row,) = run.trace(step, 1)
    x = working.vector(run.neuron.augmented()[row.pattern].tolist(), show)
    given = [weights, f"$x$ = {x}", f"$t$ = {show(row.target)}"]
    return given, working.Working(run.neuron, row, before).lines()


def playground_query(runs: Sequence[Run]) -> str:
    """The query that opens these runs in the playground."""
    setup = {
        "data": Points.of(runs[0].neuron.data).model_dump(),
        "learners": [run.neuron.settings.model_dump(exclude_defaults=True) for run in runs],
    }
    return urlencode({"setup": json.dumps(setup, separators=(",", ":"))})
