"""A run set out as plain text: the verdict first, and the working last."""

from ..wording.arithmetic import vector
from ..wording.numbers import counted, listed, rounded
from .digest import Digest, TextTable


def listing(digest: Digest, target: str = "y", *, whole: bool = False) -> list[str]:
    """Its lines. Unless it is to be `whole`, long tables are cut short."""
    parts = [
        [": ".join(digest.verdict())],
        *map(_aligned, [digest.scores(), *digest.confusions(), digest.weights(whole=whole)]),
        _setting(digest, target),
        _aligned(digest.steps(whole=whole)) if digest.step else [],
    ]
    return [line for lines in parts if lines for line in ("", *lines)][1:]


def _setting(digest: Digest, target: str) -> list[str]:
    neuron, data = digest.layer.first, digest.layer.data
    classes = data.about.classes
    if data.task == "classification" and classes and "/".join(classes) != neuron.coding:
        low, high = ("−1", "+1") if neuron.coding == "-1/+1" else ("0", "1")
        target += f", with “{classes[0]}” as {low} and “{classes[1]}” as {high}"
    inputs = listed(data.about.columns or [f"x{i + 1}" for i in range(data.width)], most=12)
    start = vector(neuron.start.tolist(), digest.show)
    return [
        f"{counted(data.size, 'pattern')}. Inputs: {inputs}. Target: {target}.",
        f"Rule: {neuron.settings.rule}. Rate: {rounded(neuron.rate)}. Start: {start}.",
    ]


def _aligned(table: TextTable) -> list[str]:
    full = [row for row in table.rows if len(row) > 1]
    widths = [max(map(len, column)) for column in zip(*full, strict=True)]
    lines = ("  ".join(map(str.rjust, row, widths, strict=False)) for row in table.rows)
    return [f"{table.title}:", *(f"  {line}" for line in lines)]
