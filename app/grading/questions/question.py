"""The ordinary question, which the other kinds vary: trace a run, or find separating weights."""

from typing import Any

from ...learning.errors import InvalidInputError
from ...learning.theory.proofs import Theory
from ..contract import WORKING, Answer, Grade, Marking
from ..marking.grader import Grader, ungradable
from ..problem import Problem
from .statement import ProblemStatement


class Question:
    """A problem, and what is asked about it."""

    asks_rate = asks_proof = False  # which pages need fields for

    def __init__(self, problem: Problem, solution: list[float] | None = None) -> None:
        """A search's `solution` is for its key. Raises if the problem does not suit the kind."""
        self.problem, self._solution = problem, solution
        self._check()

    @property
    def statement(self) -> ProblemStatement:
        """The question, in parts."""
        return ProblemStatement(self.problem)

    def key(self) -> dict[str, Any]:
        """A right answer; but for a search with no known solution, only whether there is one."""
        problem = self.problem
        if self._solution:
            return {"weights": self._solution}
        if problem.is_search:
            return {"separable": Theory(problem.neuron).separable}
        marked = {"step", *WORKING, "weights"}
        rows = [row.model_dump(include=marked) for row in problem.run.trace(1, problem.steps)]
        return {"trace": rows, "weights": problem.weights}

    def read(self, answer: Answer) -> Answer:
        """With any text in a form of this kind's own put into its field."""
        return answer

    def grade(self, answer: Answer, marking: Marking, playground: str | None = None) -> Grade:
        """The marks and the feedback. `playground` is where a replay's link leads."""
        try:
            return self._grade(self.read(answer), Grader(self.problem, marking, playground))
        except InvalidInputError as error:
            return ungradable(error)

    def _grade(self, answer: Answer, grader: Grader) -> Grade:
        if answer.rate is not None or answer.points is not None:
            return ungradable("It holds a rate or a proof, which answers another kind of problem.")
        return grader.grade(answer)

    def _check(self) -> None:
        if self.problem.is_search and not self.problem.neuron.coding:
            raise InvalidInputError(
                "problem.steps", "0 asks for separating weights, so it needs classes."
            )
