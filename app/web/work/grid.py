"""The grid that a student fills in. It goes with templates/grading/grid.html and its script."""

from collections.abc import Mapping

from fastapi import Request

from ...grading.answers.hand_in import read_number
from ...grading.contract import LONGEST_CELL, WORKING, Answer, AnswerRow
from ...grading.problem import Problem
from ...learning.errors import InvalidInputError

MOST_FIELDS = 2_100  # the longest grid has 200 rows of 10


async def posted_cells(request: Request) -> dict[str, str]:
    """The fields of the form around a grid."""
    form = await request.form(max_fields=MOST_FIELDS)
    return {name: str(text)[:LONGEST_CELL].strip() for name, text in form.items()}


class AnswerGrid:
    """What was typed for a problem, in cells named like `3-net`. A search has the one row 0."""

    def __init__(self, problem: Problem, cells: Mapping[str, str]) -> None:
        self.problem, self.cells = problem, cells
        self.columns = problem.columns
        self.at_fault = ""  # the cell that could not be read
        self.weights: list[float] | None = None  # of a search, once they have been read

    @property
    def written(self) -> list[int]:
        """The steps whose rows hold something."""
        steps = range(1, self.problem.furthest + 1)
        return [step for step in steps if any(self.text(step, name) for name in self.columns)]

    def text(self, step: int, name: str) -> str:
        """One cell, as it was typed."""
        return self.cells.get(f"{step}-{name}", "")

    def answer(self) -> Answer:
        """Raises `InvalidInputError` for a cell that is no number. Empty rows are missing."""
        if self.problem.is_search and "none" in self.cells:
            return Answer(separable=False)
        if self.problem.is_search:
            if not any(self.text(0, name) for name in self.columns):
                raise InvalidInputError("Give the line's weights first, or say that there is none.")
            self.weights = self._weights(0)
            return Answer(weights=[*self.weights])
        if not self.written:
            raise InvalidInputError("Fill in a row first.")
        return Answer(trace=[self._row(step) for step in self.written], updates_only=False)

    def _row(self, step: int) -> AnswerRow:
        working = {name: self._number(step, name) for name in WORKING if self.text(step, name)}
        return AnswerRow.model_validate({"step": step, **working, "weights": self._weights(step)})

    def _weights(self, step: int) -> list[float]:
        return [self._number(step, name) for name in self.problem.weight_names]

    def _number(self, step: int, name: str) -> float:
        try:
            return read_number(f"Step {step}, {name}" if step else name, self.text(step, name))
        except InvalidInputError:
            self.at_fault = f"{step}-{name}"
            raise
