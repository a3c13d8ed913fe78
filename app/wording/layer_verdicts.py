"""A layer's verdict in plain words: its score, and what became of each class's neuron."""

from ..learning.engine.layer import Layer
from ..learning.engine.run import Run
from ..learning.outcomes import Kind
from .numbers import listed
from .reasons import boundary_name
from .verdicts import WordedVerdict, score_text, told_once, verdict_text


def layer_verdict(layer: Layer, step: int) -> WordedVerdict | None:
    """The verdict that stands at `step`, told with the score that it was reached with."""
    found = layer.kind(step)
    return found and told_once(layer, found[1], lambda: _worded_layer(layer, *found))


def _worded_layer(layer: Layer, kind: Kind, reached: int) -> WordedVerdict:
    return WordedVerdict(
        kind=kind,
        step=reached,
        epoch=layer.schedule.epoch_of(reached),
        weights=[run.weights(reached) for run in layer.runs],
        misclassified=layer.score(reached).misclassified,
        text=layer_text(layer, reached),
    )


def layer_text(layer: Layer, step: int) -> str:
    """The words, with the score at `step`. The layer must have its verdict by then."""
    names = layer.data.about.classes or [str(k) for k in range(len(layer.runs))]
    fates: dict[str, list[str]] = {}
    for name, run in zip(names, layer.runs, strict=True):
        verdict = run.verdict(step)
        if verdict and verdict.kind == "diverged":
            return f"The neuron for class “{name}” diverged. {verdict_text(run, verdict)}"
        if verdict:
            fates.setdefault(_fate(run, is_right=not verdict.misclassified), []).append(f"“{name}”")
    said = [f"{score_text(layer.first, layer.score(step))}, when the largest net names the class."]
    return " ".join(said + [fate.format(listed(each, 10)) for fate, each in fates.items()])


def _fate(run: Run, *, is_right: bool) -> str:
    boundary = boundary_name(run.neuron)
    if is_right:
        return "Cut off from the rest without a mistake: {}."
    return {
        True: f"Not cut off, though a {boundary} could do it: {{}}.",
        False: f"No {boundary} can cut off from the rest: {{}}.",
        None: "Not cut off, and too close to the rest to tell whether it can be: {}.",
    }[run.theory.separable]
