"""Follow-through marking: each row is judged from the student's own row before it."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Literal, NamedTuple

from ..answers.hand_in import HandIn, WrittenRow
from ..contract import WORKING, FieldName
from ..problem import Problem, weight_names
from .method import Method, Step, Weighting
from .tolerance import Margins, Tolerance

MOST_PATHS = 16  # that are followed at once, while ties leave it open which the student took

# "implied": left out of a table of updates, rightly. "skipped": left out, though an update was due.
Status = Literal["right", "implied", "wrong", "skipped", "missing"]


class Mark(NamedTuple):
    """One step, judged. `expected` is what follows from the student's row before."""

    step: int
    status: Status
    expected: Step
    margins: Margins
    row: WrittenRow | None
    is_past_end: bool  # of what was written

    @property
    def is_correct(self) -> bool:
        """Whether the step earns its marks."""
        return self.status in ("right", "implied")

    @property
    def is_fault(self) -> bool:
        """Whether the student went wrong here, rather than stopped."""
        return self.status in ("wrong", "skipped")

    @property
    def is_update(self) -> bool:
        """Whether the weights were due to change."""
        return _moves(self.expected, self.margins)

    @property
    def field(self) -> FieldName | None:
        """The first wrong cell."""
        if self.is_correct:
            return None
        return (self.row and wrong_field(self.row, self.expected, self.margins)) or "weights"

    @property
    def cells(self) -> list[str]:
        """The first wrong cell of a written row by its column, or each wrong weight."""
        if not (self.row and self.field):
            return []
        if self.field != "weights":
            return [self.field]
        names = weight_names(len(self.row.weights))
        return [
            names[each] for each in self.margins.strays(self.row.weights, self.expected.weights)
        ]


def wrong_field(row: WrittenRow, step: Step, margins: Margins) -> FieldName | None:
    """The first cell of a row that does not fit a step."""
    for name in WORKING:
        cell, right = getattr(row, name), getattr(step, name)
        if cell not in (None, right) and not margins.allow(getattr(margins, name), cell, right):
            return name
    return "weights" if margins.strays(row.weights, step.weights) else None


def follow(problem: Problem, method: Method, sheet: HandIn, tolerance: Tolerance) -> Iterator[Mark]:
    """A mark for each step, until the student's own run should end. Later rows are padding."""
    paths, numbers = [problem.start], iter(sheet.rows)
    unread = next(numbers, 0)  # the next row's number; 0 once all are read
    ending, allowed = _Ending(problem), dict[int, Margins]()
    for step in count(1):
        pattern = problem.pattern(step)
        margins = allowed[pattern] = allowed.get(pattern) or tolerance.margins(method, pattern)
        options = [each for path in paths for each in method.steps(path, step, pattern)]
        still = (
            [each for each in options if not _moves(each, margins)] if sheet.updates_only else []
        )
        is_past_end, row = not unread, sheet.rows.get(unread if sheet.floats else step)
        fits = [each for each in options if row and not wrong_field(row, each, margins)]
        status: Status
        if row and (fits or not (sheet.floats and still)):
            unread = next(numbers, 0)
            status, options = ("right", fits) if fits else ("wrong", options)
            paths = _carried_on(method, row, options, (step, pattern), fit=bool(fits))
        elif still:
            status, options, row = "implied", still, None
            paths = _distinct(method, (each.after for each in still))
        else:
            status = "skipped" if sheet.updates_only and unread else "missing"
            kept = [Weighting(each.before.w, each.after.held) for each in options]
            afters = [each.after for each in options]
            paths = _distinct(method, kept + afters if status == "skipped" else afters)
        mark = Mark(step, status, options[0], margins, row, is_past_end)
        if not ending.is_reached(mark, goes_on=bool(unread)):
            yield mark
            continue
        if sheet.floats and unread and mark.status == "implied" and ending.is_clean:
            extra = sheet.rows[unread]  # an update, where no more were due
            if margins.strays(extra.weights, mark.expected.weights):
                mark = mark._replace(status="wrong", row=WrittenRow(extra.weights))
        yield mark
        return


def marks_of(problem: Problem, sheet: HandIn, tolerance: Tolerance) -> list[Mark]:
    """The marks for a table, and for any final weights that came with it."""
    marks = list(follow(problem, problem.method, sheet, tolerance))
    if any(mark.is_past_end and mark.status == "missing" for mark in marks):
        # The table stops short, so its silence does not say that nothing changes.
        marks = [mark._replace(status="missing") if mark.is_past_end else mark for mark in marks]
    last = marks[-1]
    if sheet.weights and last.is_correct:
        ends = (sheet.rows[max(sheet.rows)].weights, last.expected.weights)
        if all(last.margins.strays(sheet.weights, end) for end in ends):
            marks[-1] = last._replace(status="wrong", row=WrittenRow(sheet.weights))
    return marks


class _Ending:
    """Sees where a student's own run ends. One that has gone wrong need not outlast the key."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._is_flawless = problem, True
        self.is_clean = self._seems_clean = True  # so far in this epoch: in truth, and as written
        self._seen = {_fingerprint(problem.method, problem.start.w)}

    def is_reached(self, mark: Mark, *, goes_on: bool) -> bool:
        problem, expected = self._problem, mark.expected
        if not problem.is_open_ended:
            self.is_clean = False
            return mark.step == problem.steps
        if (mark.step - 1) % problem.schedule.length == 0:
            self.is_clean = self._seems_clean = True
        self.is_clean &= not expected.error
        self._seems_clean &= not self._shows_mistake(mark)
        self._is_flawless &= not mark.is_fault
        if mark.step % problem.schedule.length == 0:
            weights = _fingerprint(problem.method, expected.after.w)
            cycles = self._is_flawless and not problem.schedule.shuffled and weights in self._seen
            # After a slip in a clean epoch, it is as right to go on as to stop.
            if self._seems_clean or (self.is_clean and not goes_on) or cycles:
                return True
            self._seen.add(weights)
        return mark.step >= (problem.furthest if self._is_flawless or goes_on else problem.steps)

    def _shows_mistake(self, mark: Mark) -> bool:
        """Whether, by the student's own account, the neuron got this pattern wrong."""
        row, problem = mark.row, self._problem
        if row is None or mark.is_correct:
            return bool(mark.expected.error)
        target = problem.method.targets[problem.pattern(mark.step)]
        errs = row.output not in (None, target) if row.error is None else row.error
        return bool(errs or mark.margins.strays(row.weights, mark.expected.before.w))


def _carried_on(
    method: Method, row: WrittenRow, options: list[Step], at: tuple[int, int], *, fit: bool
) -> list[Weighting]:
    """The student goes on from the weights as written, or as they were before rounding."""
    afters = [each.after for each in options]
    if fit:
        # Within an epoch, the updates that wait may yet show which path the student is on.
        is_open = method.rule.has_step or any(afters[0].held)
        unrounded = _distinct(method, afters if is_open else afters[:1])
        if any(row.weights == each.weights for each in options[: None if is_open else 1]):
            return unrounded
        return [*unrounded, method.showing(row.weights, afters[0])]
    if row.error is not None:  # a wrong error may still be waiting for the epoch's end
        afters.append(method.learn(options[0].before, *at, (0, 0, row.error)).after)
    written = [method.showing(row.weights, after) for after in afters]
    return _distinct(method, [*written, afters[0]])  # the row may only have been miscopied


def _distinct(method: Method, positions: Iterable[Weighting]) -> list[Weighting]:
    listed = list(positions)
    if len(listed) == 1:
        return listed
    found: dict[tuple[float, ...], Weighting] = {}
    for each in listed:
        found.setdefault(_fingerprint(method, each.w + each.held), each)
    return list(found.values())[:MOST_PATHS]


def _fingerprint(method: Method, values: list[float]) -> tuple[float, ...]:
    """The same for numbers that differ only by float noise."""
    scale = 1e8 / method.book.rate
    return tuple([(value * scale + 0.5) // 1 for value in values])


def _moves(step: Step, margins: Margins) -> bool:
    return bool(margins.strays(step.before.w, step.weights))
