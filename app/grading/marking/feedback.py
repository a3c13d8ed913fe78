"""Words that a student can act on: the first wrong cell, its arithmetic, and a replay."""

import json
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from math import ceil, log10
from urllib.parse import quote

from ...learning.outcomes import TraceRow
from ...wording.arithmetic import Working, unless_long, vector
from ...wording.notations import PLAIN, Notation
from ...wording.numbers import counted, in_full, pattern_label, rounded
from ...wording.symbols import Symbols
from ..contract import Diagnosis, Remarks
from ..problem import Problem, weight_names
from .follow_through import Mark
from .tolerance import DECIMALS

LONGEST_LINK = 8_000  # characters; servers refuse longer addresses


def told(said: Remarks, found: list[Diagnosis], replay: str | None) -> str:
    """All the feedback on faulty work, as plain text."""
    lines = [said.summary, said.error, *(f"    {line}" for line in said.working)]
    lines += [f"Likely mistake: {each.text}" for each in found]
    lines += [f"See it in the playground: {replay}"] if replay else []
    return "\n".join(filter(None, lines))


def tally(marks: list[Mark]) -> str:
    """How much of a table is right."""
    if all(mark.is_correct for mark in marks):
        return "Correct: every step follows the rule."
    right = sum(mark.is_correct for mark in marks)
    updates = [mark.is_correct for mark in marks if mark.is_update]
    said = f"{right:,} of {counted(len(marks), 'row')} right"
    if 0 < len(updates) < len(marks):
        said += f", and {sum(updates):,} of {counted(len(updates), 'update')}"
    return f"{said}. Each row is marked from your own row before it."


def fault(problem: Problem, mark: Mark, *, reveal: bool) -> str:
    """What is wrong with a step."""
    where = f"step {mark.step} (pattern {pattern_label(problem.pattern(mark.step))})"
    if mark.row is None:
        why = (
            "has no row"
            if mark.status == "missing"
            else "should change the weights, but has no row"
        )
        return f"First error: {where} {why}."
    return f"First error: {where}. {wrong_cell(mark, problem.symbols, reveal=reveal)}"


def wrong_cell(mark: Mark, symbols: Symbols, *, reveal: bool) -> str:
    """The first wrong cell of a written row, and what it should be."""
    assert mark.row, "only a written row has cells"
    name: str = mark.field or "weights"
    if name == "weights":
        strays = mark.margins.strays(mark.row.weights, mark.expected.weights)
        index = min(strays, key=symbols.notation.listed(range(len(mark.row.weights))).index)
        name = weight_names(len(mark.row.weights))[index]
        written, right = mark.row.weights[index], mark.expected.weights[index]
    else:
        written, right = getattr(mark.row, name), getattr(mark.expected, name)
        name = symbols.called(name)
    said = f"For {name} you have {unless_long(written)}"
    if not reveal:
        return f"{said}, which does not follow."
    margin = getattr(mark.margins, mark.field or "weights")
    places = max(DECIMALS, ceil(-log10(margin + 1e-12)))
    shown = to_decimals(right, places)
    return f"{said}, but it should be {unless_long(right) if shown == in_full(written) else shown}."


def to_decimals(value: float, places: int) -> str:
    """As rounded by hand: halves go up, and float noise plays no part."""
    exact = Decimal(f"{value:.12f}")
    if not exact.is_finite():
        return str(value)
    return in_full(float(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(400))))


def arithmetic(problem: Problem, mark: Mark) -> list[str]:
    """The step worked in full, from the student's weights before it."""
    neuron, pattern = problem.neuron, problem.pattern(mark.step)
    expected, before = mark.expected, mark.expected.before.w
    target = neuron.targets[pattern]
    # Work by hand has no float noise, unless the problem is about just that.
    keeps_noise = neuron.rule.has_step and not neuron.is_exact

    def clean(value: float) -> float:
        return value if keeps_noise else round(value, 12) + 0.0

    row = TraceRow(
        step=mark.step,
        epoch=neuron.schedule.epoch_of(mark.step),
        pattern=pattern,
        net=clean(expected.net),
        output=expected.output,
        target=target,
        error=expected.error,
        updated=bool(neuron.rule.update(1, target, expected.error, neuron.powers[pattern])),
        weights=[clean(weight) for weight in expected.weights],
    )
    lines = Working(neuron, row, [clean(weight) for weight in before], problem.notation).lines()
    return [line.text() for line in lines]


def weights_text(weights: list[float], notation: Notation = PLAIN) -> str:
    """Weights in brackets, as a student would write them."""
    return vector([round(weight, 12) for weight in weights], rounded, notation)


def replay_link(problem: Problem, playground: str, step: int, **settings: object) -> str | None:
    """The playground at that step of the problem; None if the data are too large for a link."""
    request = problem.request
    if problem.neuron.data.x.size > LONGEST_LINK // 4:
        return None
    learner = request.learner.model_dump(exclude_defaults=True) | settings
    setup = request.model_dump(include={"data", "order", "seed"}, exclude_defaults=True)
    if problem.notation is not PLAIN:
        setup["notation"] = problem.notation_name
    text = json.dumps(setup | {"learners": [learner]}, separators=(",", ":"))
    text = re.sub(r"(?<=\d)\.0\b", "", text)
    link = f"{playground.rstrip('/')}/?setup={quote(text, safe=',:')}&step={step}"
    return link if len(link) <= LONGEST_LINK else None
