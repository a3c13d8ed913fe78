"""Marks a table of steps, final weights, or separating weights."""

import numpy as np

from ...learning.engine.neuron import Neuron
from ...learning.errors import InvalidInputError
from ...learning.fields import LARGEST
from ...learning.theory.proofs import Theory
from ...wording.numbers import listed, pattern_label, rounded
from ..answers.hand_in import HandIn, read_sheet
from ..contract import Answer, Diagnosis, FirstError, Grade, Marking, Remarks, RowMark
from ..exercises.generator import is_drawn_trace
from ..problem import Problem
from . import feedback
from .diagnosis import diagnose_table, diagnose_weights, diagnoses
from .final_weights import ends_at
from .follow_through import marks_of
from .notation import check_timing, settled
from .scoring import score
from .tolerance import Tolerance

NOT_MARKED = "This could not be marked."


def ungradable(cause: object) -> Grade:
    """No score, and the reason."""
    said = Remarks(summary=NOT_MARKED, error=str(cause))
    return Grade(gradable=False, feedback=f"{said.summary} {said.error}", remarks=said)


class Grader:
    """Marks answers to one problem."""

    def __init__(self, problem: Problem, marking: Marking, playground: str | None = None) -> None:
        self.problem, self.marking, self.playground = problem, marking, playground
        self.tolerance = marking.tolerance or Tolerance()

    def grade(self, answer: Answer) -> Grade:
        """The marks, the diagnoses and the feedback."""
        try:
            return self._mark(read_sheet(answer, self.problem))
        except InvalidInputError as error:
            return ungradable(error)

    def faulty(
        self,
        said: Remarks,
        error: FirstError,
        found: list[Diagnosis],
        score: float = 0,
        rows: list[RowMark] | None = None,
        **shown: object,
    ) -> Grade:
        """For work with an error. The replay has the settings `shown`, not the problem's."""
        link = None
        if self.playground and self.marking.reveal:
            link = feedback.replay_link(self.problem, self.playground, error.step, **shown)
        return Grade(
            score=score,
            first_error=error,
            rows=rows or [],
            diagnoses=found,
            feedback=feedback.told(said, found, link),
            remarks=said,
            replay=link,
        )

    def _mark(self, sheet: HandIn) -> Grade:
        if self.problem.is_search:
            return self._search(sheet)
        if sheet.rows:
            return self._table(settled(self.problem, sheet, self.tolerance))
        if sheet.weights is None:
            return ungradable("It holds no table of steps, and no final weights.")
        required = self.marking.require_table
        if is_drawn_trace(self.problem) if required is None else required:
            return ungradable("It holds only final weights; hand in the table of steps.")
        return self._final_weights(sheet.weights)

    def _table(self, sheet: HandIn) -> Grade:
        problem, reveal = self.problem, self.marking.reveal
        marks = marks_of(problem, sheet, self.tolerance)
        check_timing(problem, sheet, marks, self.tolerance)
        rows = [RowMark(step=m.step, correct=m.is_correct, cells=m.cells) for m in marks]
        tally, first = feedback.tally(marks), next((m for m in marks if not m.is_correct), None)
        if first is None:
            return Grade(score=1, rows=rows, feedback=tally)
        said = Remarks(
            summary=tally,
            error=feedback.fault(problem, first, reveal=reveal),
            working=feedback.arithmetic(problem, first) if reveal else [],
        )
        error = FirstError(step=first.step, field=first.field or "weights")
        found = diagnose_table(problem, sheet, marks, self.tolerance)
        return self.faulty(said, error, found, score=score(problem, marks), rows=rows)

    def _final_weights(self, weights: list[float]) -> Grade:
        problem = self.problem
        if ends_at(problem, problem.method, weights, self.tolerance):
            return Grade(score=1, feedback="Correct: these are the final weights.")
        yours, right = (
            feedback.weights_text(w, problem.notation) for w in (weights, problem.weights)
        )
        said = Remarks(
            summary=f"Your final weights are {yours}, "
            + (f"but they should be {right}." if self.marking.reveal else "which is not right."),
            error="A table of steps would show where the work went wrong.",
        )
        error = FirstError(step=problem.steps, field="weights")
        return self.faulty(said, error, diagnose_weights(problem, weights, self.tolerance))

    def _search(self, sheet: HandIn) -> Grade:
        weights = sheet.last_weights
        if (weights is None) != (sheet.separable is False):
            return ungradable("Give separating weights or say that there are none, but not both.")
        if weights is None:
            return self._claim_of_none()
        if max(map(abs, weights)) > LARGEST:
            return ungradable(f"Give weights of size {LARGEST:g} at most.")
        neuron, (nets, wrong) = self.problem.neuron, self._classify(weights)
        if not wrong:
            return Grade(score=1, feedback="Correct: these weights classify every pattern.")
        labels, net = [*map(pattern_label, wrong)], self.problem.symbols.called("net")
        has_none = self.marking.reveal and Theory(neuron).separable is False
        said = Remarks(
            summary=f"These weights misclassify pattern{'s' * (len(wrong) > 1)} {listed(labels)}. "
            f"For pattern {labels[0]}, whose target is "
            f"{rounded(neuron.targets[wrong[0]])}, {net} is {rounded(nets[wrong[0]])}.",
            error="In fact no weights separate these classes." if has_none else "",
        )
        on_line = any(weights[1:]) and not any(nets[each] for each in wrong)
        is_tie = on_line and neuron.rule.has_step and len(set(neuron.targets[wrong])) == 1
        found = diagnoses(["tie_rule"] if is_tie else [])
        return self.faulty(said, FirstError(step=0, field="weights"), found, weights=weights)

    def _claim_of_none(self) -> Grade:
        theory = Theory(self.problem.neuron)
        if theory.separable is None:
            return ungradable("The classes come too close to tell whether they are separable.")
        if not theory.separable:
            return Grade(score=1, feedback="Correct: no weights separate these classes.")
        said = "There are weights that separate these classes. Plot the points and look again."
        return self.faulty(Remarks(summary=said), FirstError(step=0, field="separable"), [])

    def _classify(self, weights: list[float]) -> tuple[list[float], list[int]]:
        """Each pattern's net under these weights, and the patterns that they get wrong."""
        given = self.problem.neuron
        neuron = Neuron(given.data, given.settings, given.schedule, weights)
        nets, wrong = neuron.respond(neuron.initial.w)
        return nets.tolist(), np.flatnonzero(wrong).tolist()
