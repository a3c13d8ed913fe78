"""The form that any kind of question is answered in. It goes with work/sheet.html."""

import json
import re
from typing import Self

from ...assignments.marked_answer import LARGEST_ANSWER, Cells, MarkedAnswer, mark
from ...assignments.portfolio import Portfolio
from ...grading.contract import Answer
from ...grading.questions.question import Question
from ...learning.errors import InvalidInputError
from .grid import AnswerGrid

FIELD = re.compile(r"\d{1,3}-(net|output|error|bias|w\d{1,2})|point-\d{1,2}|none|rate", re.ASCII)


def written(form: Cells) -> Cells:
    """The fields of a sheet that hold something."""
    cells = {name: text for name, text in form.items() if text and FIELD.fullmatch(name)}
    if len(json.dumps(cells)) > LARGEST_ANSWER:
        raise InvalidInputError(f"An answer may have {LARGEST_ANSWER:,} bytes at most.")
    return cells


def mark_cells(cells: Cells, question: Question, site: str) -> MarkedAnswer:
    """Mark what was typed."""
    return mark(AnswerSheet(question, cells).answer(), question, site, cells)


class AnswerSheet:
    """A question, and what has been written for it."""

    def __init__(self, question: Question, cells: Cells) -> None:
        self.question, self.cells = question, cells
        self.grid = AnswerGrid(question.problem, cells)

    @classmethod
    def counted(cls, portfolio: Portfolio) -> dict[int, Self]:
        """For each problem that a student has been set, the hand-in that counts or a blank."""
        sheets = {}
        for number in portfolio.stored_problems:
            attempt, question = portfolio.counted(number), portfolio.posed(number).question()
            sheets[number] = cls(question, attempt.marked.cells if attempt else {})
        return sheets

    @property
    def named(self) -> list[int]:
        """The patterns that are ticked."""
        patterns = range(self.question.problem.neuron.data.size)
        return [index for index in patterns if f"point-{index}" in self.cells]

    @property
    def weights(self) -> list[float] | None:
        """Of a search, if they have been given."""
        try:
            self.answer()
        except InvalidInputError:
            return None
        return self.grid.weights

    def answer(self) -> Answer:
        """Raises `InvalidInputError` for a cell that is no number."""
        if self.question.asks_rate:
            return Answer(rate=self.cells.get("rate"))
        if self.question.asks_proof and "none" in self.cells:
            return Answer(points=self.named)
        return self.grid.answer()
