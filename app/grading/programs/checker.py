"""Checks a student's own function or class, on problems that bring its mistakes to light."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from pydantic import Field, StrictBool

from ...learning.data.source import BuiltIn, Points
from ...learning.errors import explained
from ...learning.fields import Positive
from ...learning.learner import Learner
from ...learning.rules import RULES
from ...training import RunRequest
from ..contract import Marking, ProgramGrade
from ..exercises.paper import Assignment, Paper
from ..problem import Problem
from .interface import Interface, InterfaceError
from .program_grades import SPARE, Attempt, not_gradable, report_on
from .trials import Outcome, Trial, run_trial

DRAWN = 4  # problems, besides XOR and one with three inputs
THREE_INPUTS = Points(
    x=[[1, -2, 0], [0, 1, 2], [-1, 1, -1], [2, 0, 1], [1, 2, -2]], y=[0, 1, 0, 1, 1]
)
# Uneven numbers and a large rate tell apart bugs that look alike on the other problems.
UNEVEN = Points(x=[[0.7, -1.3], [-0.9, 0.4], [1.1, 0.6], [0.9, 0.8]], y=[0, 1, 0, 1])
UNEVEN_RATES = 7  # times the usual one
FIXED_EPOCHS = 2  # too few to finish in, so that the last epoch shows
PROBES = (-2.0, -1.0, 0.0, 1.0, 3.0)  # each input's values, in the patterns that `predict` gets


class _Options(Marking):
    learner: Learner
    arrays: StrictBool = True
    seconds: Positive = Field(default=3, le=3600)


def check(
    fn: Any, *, secret: str = "check", playground: str | None = None, **keywords: Any
) -> ProgramGrade:
    """Run a function, or a class with `fit` and `predict`, on six problems, and mark it.

    Parameters are matched by name, as in `train(X, y, lr, epochs)`; failing that, the call is
    `fn(x, y, weights, rate, epochs)`. The keywords are a learner's settings, `tolerance`, `reveal`
    and `require_table`. The data are NumPy arrays, or lists with `arrays=False`. A problem is
    stopped after `seconds`, where the system has timer signals. Nothing is printed. The program
    runs in this process, so call this inside your sandbox.
    """
    checker = Checker(secret, playground, **keywords)
    try:
        interface = Interface(fn, needs_rate=checker.needs_rate)
    except InterfaceError as error:
        return not_gradable(error)
    return checker.report([run_trial(interface, trial) for trial in checker.trials])


class Checker:
    """The trials for one assignment's programs, and the marking of their outcomes."""

    def __init__(self, secret: str, playground: str | None, **keywords: Any) -> None:
        settings = {name: keywords.pop(name) for name in Learner.model_fields if name in keywords}
        with explained():
            asked = {"learner": settings, "require_table": False, **keywords}
            self.options = _Options.model_validate(asked)
            learner = self.options.learner
            kind = "adaline_trace" if RULES[learner.rule].is_linear else "perceptron_trace"
            fields = {"kind": kind, "secret": secret, "learner": learner}
            self._problems = dict(_problems(Assignment.model_validate(fields)))
        self._playground, self.needs_rate = playground, learner.rate is None
        self.trials = [self._trial(problem) for problem in self._problems.values()]

    def report(self, outcomes: list[Outcome]) -> ProgramGrade:
        """There is an outcome for each trial."""
        each = zip(self._problems.items(), self.trials, outcomes, strict=True)
        attempts = [Attempt(*named, trial, outcome) for named, trial, outcome in each]
        return report_on(attempts, self.options, self._playground)

    def _trial(self, problem: Problem) -> Trial:
        neuron = problem.neuron
        return Trial(
            x=neuron.x.tolist(),
            y=neuron.targets.tolist(),
            weights=neuron.start.tolist(),
            rate=neuron.rate,
            epochs=problem.furthest // problem.schedule.length,
            probes=[list(each) for each in product(PROBES, repeat=problem.width - 1)],
            arrays=self.options.arrays,
            seconds=self.options.seconds,
        )


def _problems(assignment: Assignment) -> Iterator[tuple[str, Problem]]:
    drawn = [Paper(assignment, str(index)).problem for index in range(DRAWN)]
    yield from ((f"Four points, set {number}", each) for number, each in enumerate(drawn, 1))
    learner = drawn[0].request.learner
    bias, w1, w2 = drawn[0].start.w
    wider = learner.changed(weights=[bias, w1, w2, w1])
    yield "Three inputs", Problem(RunRequest(data=THREE_INPUTS, learner=wider, epochs=FIXED_EPOCHS))
    yield "XOR", Problem(RunRequest(data=BuiltIn(name="xor"), learner=learner, epochs=FIXED_EPOCHS))
    if assignment.learner.rate is None:
        learner = learner.changed(rate=UNEVEN_RATES * drawn[0].neuron.rate)
    yield SPARE, Problem(RunRequest(data=UNEVEN, learner=learner, epochs=1))
