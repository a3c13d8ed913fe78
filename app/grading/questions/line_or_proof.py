"""Draw a line that separates the classes, or name the patterns that prove that none does."""

import re
from typing import Any

from ...learning.data.dataset import Dataset
from ...learning.data.schedule import Plan, Schedule
from ...learning.engine.neuron import Neuron
from ...learning.errors import InvalidInputError
from ...learning.theory.proofs import Theory
from ...wording.numbers import listed, pattern_label
from ..answers.csv_answers import NONE
from ..answers.hand_in import read_sheet
from ..contract import Answer, Diagnosis, FirstError, Grade, Remarks
from ..marking.grader import Grader, ungradable
from .question import Question
from .statement import ProblemStatement

MOST_NAMED = 4  # by Kirchberger's theorem, that many always suffice in the plane
NO_PROOF = Diagnosis(id="no_proof", text="You named patterns that a line can separate.")
HOW_MANY = "To show that there is no line, name two to four patterns."
OPENING = re.compile(rf"\b{NONE}\b|(?=#\d)", re.IGNORECASE)
LABELS = re.compile(r"(?:\D++(?<![−-])\d{1,4}+(?!\.?\d))++\D*+")  # with no sign and no decimals


class ProofStatement(ProblemStatement):
    """A search in which “none” has to be proved."""

    task = "Find a line that separates the two classes, or prove that there is none."
    hand_in = (
        "Give the line's weights. If there is no such line, name four patterns or fewer that "
        "no line can separate even by themselves."
    )

    @property
    def in_a_file(self) -> str:
        """The form of each answer."""
        return f"{super().in_a_file} Write a proof in the form “none: #1, #2, #3”."


class LineOrProof(Question):
    """Its problem is a search in the plane."""

    asks_proof = True

    @property
    def statement(self) -> ProofStatement:
        """The question, in parts."""
        return ProofStatement(self.problem)

    def key(self) -> dict[str, Any]:
        """A line, or a proof."""
        culprits = Theory(self.problem.neuron).culprits
        return {"points": list(culprits)} if culprits else super().key()

    def read(self, answer: Answer) -> Answer:
        """In text, a proof is “none” and then its patterns, numbered as the statement has them."""
        text = answer.csv or ""
        opening = OPENING.search(text)
        if not (opening and LABELS.fullmatch(text, opening.end())):
            return answer
        named = {int(label) - 1 for label in re.findall(r"\d+", text[opening.end() :])}
        if len(named) > MOST_NAMED:
            raise InvalidInputError(HOW_MANY)
        if re.search(r"\b\d", text[: opening.start()]):
            raise InvalidInputError("Give a line or a proof, and no other number.")
        return answer.model_copy(update={"csv": None, "points": sorted(named)})

    def _grade(self, answer: Answer, grader: Grader) -> Grade:
        if answer.points is None and read_sheet(answer, self.problem).separable is not False:
            return super()._grade(answer, grader)
        named, size = sorted(set(answer.points or [])), self.problem.neuron.data.size
        if answer.weights or answer.csv or not 2 <= len(named) <= MOST_NAMED:
            return ungradable(HOW_MANY)
        if named[0] < 0 or named[-1] >= size:
            return ungradable(f"Name only patterns #1 to #{size}; JSON counts them from 0.")
        labels, separable = listed([*map(pattern_label, named)]), self._separable(named)
        if separable is None:
            return ungradable("Those patterns come too close to tell whether a line parts them.")
        if not separable:
            return Grade(score=1, feedback=f"Correct: no line separates patterns {labels}.")
        said = Remarks(
            summary=f"A line can separate patterns {labels}, so they prove nothing.",
            error=self._truth() if grader.marking.reveal else "",
        )
        return grader.faulty(said, FirstError(step=0, field="separable"), [NO_PROOF])

    def _separable(self, named: list[int]) -> bool | None:
        whole = self.problem.neuron
        data = Dataset(whole.x[named], (whole.targets[named] == 1).astype(float))
        return Theory(Neuron(data, whole.settings, Schedule(Plan(), len(named)))).separable

    def _truth(self) -> str:
        if culprits := Theory(self.problem.neuron).culprits:
            return f"Patterns {listed([*map(pattern_label, culprits)])} are a proof."
        return "In fact a line separates all of the patterns."

    def _check(self) -> None:
        problem = self.problem
        if not problem.is_search:
            raise InvalidInputError("problem.steps", "line_or_proof takes no steps; give 0.")
        if not (problem.width == 3 and problem.neuron.settings.bias_input):
            raise InvalidInputError("A line needs two inputs, no extra features, and a bias.")
        super()._check()
