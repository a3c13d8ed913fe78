"""Replays the known mistakes, and names those that explain an answer."""

from collections.abc import Iterable, Iterator

from ..answers.hand_in import HandIn
from ..contract import Diagnosis
from ..problem import Problem
from .final_weights import ends_at, final_margins
from .follow_through import Mark, follow
from .method import Method
from .mistakes import MISTAKES, bent
from .slips import is_arithmetic
from .tolerance import Tolerance

ENOUGH_FAULTS = 3  # for a second mistake or a slip to be told from chance

Suspects = Iterable[tuple[set[str], Method]]


def diagnose_table(
    problem: Problem, sheet: HandIn, marks: list[Mark], tolerance: Tolerance
) -> list[Diagnosis]:
    """The simplest explanations: one mistake, else two together, else one and a slip."""
    names: set[str] = set()
    is_cut_short = marks[-1].status == "missing"
    faults = [mark for mark in marks if mark.is_fault]
    if faults or (is_cut_short and sheet.updates_only):
        for evidence, suspects, slips in _lines_of_inquiry(problem.method, sheet, len(faults)):
            # A mistake is not needed to explain what the right method explains too.
            if not _fits(problem, problem.method, evidence, tolerance, slips):
                for group, method in suspects:
                    if not group <= names and _fits(problem, method, evidence, tolerance, slips):
                        names |= group
            if names:
                break
    if len(faults) == 1 and is_arithmetic(problem, faults[0]):
        names &= {"tie_rule"}  # a slip would hardly fall on the tie
    if is_cut_short and not (sheet.updates_only and names):
        names.add("stopped_early")
    return diagnoses(names)


def diagnose_weights(
    problem: Problem, weights: list[float], tolerance: Tolerance
) -> list[Diagnosis]:
    """For wrong final weights: the mistakes that end there."""
    names = {
        name for name, way in bent(problem.method) if ends_at(problem, way, weights, tolerance)
    }
    margins = final_margins(problem, problem.method, tolerance)
    if any(each != problem.start.w and not margins.strays(weights, each) for each in problem.path):
        names.add("stopped_early")
    return diagnoses(names)


def diagnoses(names: Iterable[str]) -> list[Diagnosis]:
    """The words for these mistakes, always in one order."""
    named = set(names)
    return [Diagnosis(id=name, text=each.text) for name, each in MISTAKES.items() if name in named]


def _lines_of_inquiry(
    method: Method, sheet: HandIn, faults: int
) -> Iterator[tuple[HandIn, Suspects, int]]:
    """What to explain, the methods that might, and how many rows may stay unexplained."""
    in_working = any(row.output is not None or row.error is not None for row in sheet.rows.values())
    alone = [({name}, way) for name, way in bent(method, in_working=in_working)]
    yield sheet, alone, 0
    # Who takes the error from the wrong place may still write the right output.
    if (rest := sheet.without_outputs()) != sheet:
        yield rest, alone, 0
    if faults >= ENOUGH_FAULTS:
        yield rest, _pairs(method, in_working=in_working), 0
        yield rest, alone, 1


def _pairs(method: Method, *, in_working: bool) -> Suspects:
    for first, way in bent(method, in_working=in_working):
        for second, both in bent(way, in_working=in_working):
            if second > first:
                yield {first, second}, both


def _fits(
    problem: Problem, method: Method, sheet: HandIn, tolerance: Tolerance, slips: int
) -> bool:
    """Whether a method gives this table, but for a few rows."""
    explained = 0
    for mark in follow(problem, method, sheet, tolerance):
        if mark.is_past_end and not (sheet.updates_only and mark.step <= problem.steps):
            break
        if mark.is_past_end and not mark.is_correct:  # an update that the table should have
            return slips > 0 and explained > ENOUGH_FAULTS
        slips -= mark.is_fault
        explained += mark.status == "right"
        if slips < 0:
            return False
    return True
