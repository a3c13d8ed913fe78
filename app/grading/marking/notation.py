"""Settles what a table's headings leave open by what its cells hold, or refuses the table."""

from dataclasses import replace
from itertools import pairwise

from ...learning.errors import InvalidInputError
from ..answers.hand_in import HandIn
from ..answers.headings import MEANINGS
from ..contract import WORKING
from ..problem import Problem
from .follow_through import Mark, follow
from .tolerance import Tolerance


def settled(problem: Problem, sheet: HandIn, tolerance: Tolerance) -> HandIn:
    """The table with each lettered column marked as what it holds, or passed over."""
    if not sheet.lettered:
        return sheet
    marks = [mark for mark in follow(problem, problem.method, sheet, tolerance) if mark.row]
    numbers = sheet.rows if sheet.floats else [mark.step for mark in marks]
    by_row, rows = dict(zip(numbers, marks, strict=False)), dict(sheet.rows)
    taken = {name for name in WORKING for row in rows.values() if getattr(row, name) is not None}
    for letter, cells in sheet.lettered.items():
        meanings = [each for each in MEANINGS[letter] if each not in taken]
        column = [(by_row[number], cell) for number, cell in cells.items() if number in by_row]
        if not column or set(meanings).isdisjoint(WORKING):
            continue
        if (meaning := _meaning(problem, letter, meanings, column)) in WORKING:
            taken.add(meaning)
            rows |= {n: rows[n]._replace(**{meaning: cell}) for n, cell in cells.items()}  # type: ignore[arg-type]
    return replace(sheet, rows=rows, lettered={})


def check_timing(problem: Problem, sheet: HandIn, marks: list[Mark], tolerance: Tolerance) -> None:
    """Refuse a table whose rows hold the weights that each step starts from, as some books' do."""
    faults = sum(mark.is_fault for mark in marks)
    first = sheet.rows.get(1)
    if faults < 2 or not first or marks[0].margins.strays(first.weights, problem.start.w):
        return
    pairs = pairwise(sheet.rows.items())
    moved_up = HandIn(
        {step: row._replace(weights=below.weights) for (step, row), (_, below) in pairs}
    )
    has_update = False
    for mark in follow(problem, problem.method, moved_up, tolerance):
        has_update = has_update or (mark.is_correct and mark.is_update)
        faults -= 2 * mark.is_fault  # read so, it must have under half as many
        if faults <= 0:
            return
    if has_update:
        raise InvalidInputError(
            "Each row seems to hold the weights from before its step; give those after it."
        )


def _meaning(
    problem: Problem, letter: str, meanings: list[str], column: list[tuple[Mark, float]]
) -> str:
    """The meaning that fits the most cells, and a good part of them. It must have no rival."""
    fits: dict[tuple[str, int], set[int]] = {}
    for mark, cell in column:
        known = _known(problem, mark)
        for meaning in meanings:
            for way, value in enumerate(known[meaning]):
                if mark.margins.allow(mark.margins.net, cell, value):
                    fits.setdefault((meaning, way), set()).add(mark.step)
    most = max(map(len, fits.values()), default=0)
    best = {meaning: steps for (meaning, _), steps in fits.items() if len(steps) == most}
    marked = [meaning for meaning in meanings if meaning in best and meaning in WORKING]
    has_rival = marked and any(steps != best[marked[0]] for steps in best.values())
    if 3 * most <= len(column) or has_rival:
        raise InvalidInputError(
            f"Books use the heading {letter} for different things, and its cells do not show which "
            f"you mean; call it {' or '.join(MEANINGS[letter][:2])}."
        )
    return next(meaning for meaning in meanings if meaning in best)


def _known(problem: Problem, mark: Mark) -> dict[str, list[float]]:
    """What a row's cell would hold under each meaning, in each way of writing it."""
    step, expected, pattern = mark.step, mark.expected, problem.pattern(mark.step)
    low, in_epoch = problem.method.book.low, (step - 1) % problem.schedule.length + 1
    cuts = [] if problem.method.rule.has_step else [0, (low + 1) / 2]
    return {name: [getattr(expected, name)] for name in WORKING} | {
        "step": [step, step - 1, in_epoch, pattern, pattern + 1],
        "target": [problem.method.targets[pattern]],
        "class": [1 if expected.output >= cut else low for cut in cuts],
        "squared error": [expected.error**2, expected.error**2 / 2],
    }
