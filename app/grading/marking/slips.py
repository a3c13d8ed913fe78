"""What one lapse in a row can come to."""

from ..problem import Problem
from .follow_through import Mark, wrong_field
from .method import Step
from .mistakes import bent


def is_arithmetic(problem: Problem, mark: Mark) -> bool:
    """Whether a wrong row is explained by a misjudged net, or by one wrong weight."""
    if mark.row is None or mark.field == "net":
        return True
    if mark.field == "weights" and len(mark.cells) == 1:
        return True
    return mark.row.net is None and any(
        not wrong_field(mark.row, each, mark.margins) for each in _misjudged(problem, mark)
    )


def is_jump(problem: Problem, mark: Mark) -> bool:
    """Whether a row's weights are such as no one lapse would give."""
    row, margins, method = mark.row, mark.margins, problem.method
    if row is None or len(margins.strays(row.weights, mark.expected.weights)) < 2:
        return False
    at = mark.expected.before, mark.step, problem.pattern(mark.step)
    lapses = [way.step(*at) for _, way in bent(method)] + _misjudged(problem, mark)
    if row.error is not None:
        lapses.append(method.learn(*at, (0, 0, row.error)))
    if row.net is not None:  # it shows whether the student read a neighbouring pattern
        misread = (method.step(*at[:2], problem.pattern(mark.step + by)) for by in (-1, 1))
        lapses += [each for each in misread if margins.allow(margins.net, row.net, each.net)]
    return all(margins.strays(row.weights, each.weights) for each in lapses)


def _misjudged(problem: Problem, mark: Mark) -> list[Step]:
    """The step with a net on either side of the line, and on it."""
    at, far = (mark.expected.before, mark.step, problem.pattern(mark.step)), float("inf")
    nets = (-far, 0.0, far) if problem.method.rule.has_step else ()
    return [problem.method.respond(*at, net) for net in nets]
