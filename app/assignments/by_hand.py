"""What can be worked by hand, and fits across a page."""

from ..costs import Extent
from ..grading.problem import Problem
from ..learning.data.source import Points
from ..learning.errors import InvalidInputError
from ..training import RunRequest

MOST_PATTERNS, MOST_INPUTS, MOST_STEPS = 50, 6, 200


def check_size(extent: Extent) -> None:
    """Refuse data that are too large to work by hand."""
    if extent.patterns > MOST_PATTERNS or extent.inputs > MOST_INPUTS:
        raise InvalidInputError(
            "problem",
            f"work by hand has {MOST_PATTERNS} patterns and {MOST_INPUTS} inputs at most.",
        )


def by_hand(request: RunRequest) -> RunRequest:
    """Anyone's problem with its data, rate and start spelt out, if it is short enough to work."""
    check_size(Extent.of(request.data, request, [request.learner]))
    problem = Problem(request)
    if problem.steps > MOST_STEPS:
        raise InvalidInputError(
            "problem",
            f"that is {problem.steps:,} steps, and work by hand has {MOST_STEPS} at most; "
            "give fewer epochs.",
        )
    neuron, length = problem.neuron, problem.schedule.length
    learner = request.learner.model_dump(exclude_defaults=True)
    learner |= {"rate": neuron.rate, "weights": neuron.start.tolist()}
    points = Points.of(request.data.dataset()).model_dump(include={"x", "y", "task"})
    fields = request.model_dump(exclude_defaults=True) | {"data": points, "learner": learner}
    if problem.is_open_ended:  # one epoch to spare, so that the student has to see where to stop
        fields["max_epochs"] = min(request.max_epochs, problem.steps // length + 1)
    return RunRequest.model_validate(fields)
