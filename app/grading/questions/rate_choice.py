"""Choose a rate at which Adaline converges, and not a timid one."""

import re
from functools import cached_property
from typing import Any

from ...learning.errors import InvalidInputError
from ...learning.theory.proofs import Theory
from ...wording.numbers import rounded
from ..answers.hand_in import read_number
from ..contract import LONGEST_CELL, Answer, Diagnosis, FirstError, Grade, Remarks, is_blank
from ..marking.grader import Grader, ungradable
from .question import Question
from .statement import ProblemStatement

TIMID_SCORE = 0.25
BOLD_SHARE = 0.495  # of the limit: a half, less what rounding may take off
KEY_SHARE = 0.75
TOO_LARGE = Diagnosis(
    id="rate_too_large", text="You chose a rate so large that the updates overshoot."
)
TOO_SMALL = Diagnosis(
    id="rate_too_small", text="You chose a rate far below the largest that works."
)
AFTER_ITS_LABEL = re.compile(r'(?:"?[^\W\d]\D*?[\s:=,;])??\s*"?([-−+.\d].*?)["\s.,;]*')


class RateStatement(ProblemStatement):
    """The rule, with its rate left open."""

    task = "Choose a rate at which Adaline converges on these patterns."
    hand_in = (
        "The weights converge at every rate below some limit. For full marks, give a rate that "
        "is below that limit and at least half of it. A smaller rate earns a quarter."
    )
    in_a_file = "In a file, write only the rate."

    @property
    def rules(self) -> list[str]:
        """The conventions, in the order in which they are needed."""
        return [*self._learning(), self._order()]

    def _rate(self) -> str:
        return f"you choose the rate ${self._symbols.rate}$"


class RateChoice(Question):
    """Its problem is an Adaline with no steps."""

    asks_rate = True

    @property
    def statement(self) -> RateStatement:
        """The question, in parts."""
        return RateStatement(self.problem)

    @cached_property
    def limit(self) -> float:
        """The rate at which the epoch's map first expands; 0 if it never does."""
        return Theory(self.problem.neuron).rate_limit or 0

    def key(self) -> dict[str, Any]:
        """A short number, well inside the range."""
        return {"rate": float(f"{KEY_SHARE * self.limit:.2g}")}

    def read(self, answer: Answer) -> Answer:
        """Text is one number, perhaps after its name."""
        if answer.csv is None or answer.rate is not None:
            return answer
        text = answer.csv.removeprefix("\ufeff").strip()
        if len(text) > LONGEST_CELL or not (found := AFTER_ITS_LABEL.fullmatch(text)):
            raise InvalidInputError("Write only the rate, such as 0.25.")
        return Answer(rate=found[1])

    def _grade(self, answer: Answer, grader: Grader) -> Grade:
        if is_blank(answer.rate) or (rate := read_number("rate", answer.rate)) <= 0:
            return ungradable("Give a rate above 0.")
        converges, at = rate < self.limit * (1 - 1e-9), f"At the rate {rounded(rate)} the weights"
        if converges and rate >= BOLD_SHARE * self.limit:
            return Grade(
                score=1, feedback=f"Correct. {at} converge, and it is near enough the limit."
            )
        said = Remarks(
            summary=f"{at} converge, but it is below half the limit."
            if converges
            else f"The rate {rounded(rate)} is not below the limit.",
            error=self._truth() if grader.marking.reveal else "",
        )
        found, error = TOO_SMALL if converges else TOO_LARGE, FirstError(step=0, field="weights")
        return grader.faulty(said, error, [found], TIMID_SCORE * converges, rate=rate)

    def _truth(self) -> str:
        settings, limit = self.problem.neuron.settings, self.limit
        is_plain = settings.normalise == "none" and self.problem.request.order == "listed"
        if not (is_plain and settings.timing == "epoch_mean"):
            return f"The limit is {rounded(limit)}."
        top = 2 // settings.factor
        return (
            f"The limit is {top}/λ = {rounded(limit)}, where λ = {rounded(top / limit)} is the "
            "largest eigenvalue of the inputs' correlation matrix, the mean of x·xᵀ."
        )

    def _check(self) -> None:
        problem = self.problem
        if not problem.neuron.rule.is_linear:
            raise InvalidInputError("Only Adaline has a rate that is too large; choose an Adaline.")
        if not problem.is_search:
            raise InvalidInputError("problem.steps", "converging_rate takes no steps; give 0.")
        if problem.schedule.shuffled:
            raise InvalidInputError("A shuffled order has no one limit; keep the order fixed.")
        if not self.limit:
            raise InvalidInputError("No rate is known at which this Adaline diverges.")
