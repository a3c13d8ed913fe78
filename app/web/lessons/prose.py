"""A lesson's words and arithmetic as the templates show them."""

import re

from markupsafe import Markup, escape

from ...learning import working
from ...learning.notation import rounded
from ...lessons.figure import Worked
from ..rendering import math

BOLD = re.compile(r"\*\*(.+?)\*\*")


def prose(words: str | float) -> Markup:
    """HTML for words with `$formulas$` and `**bold**` in them, or for a number."""
    if not isinstance(words, str):
        return escape(rounded(words))
    pieces = (math(piece) if i % 2 else piece for i, piece in enumerate(words.split("$")))
    return Markup(BOLD.sub(r"<b>\1</b>", str(Markup().join(pieces))))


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
