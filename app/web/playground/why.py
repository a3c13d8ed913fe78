"""What the Why and Rate tabs say about one learner."""

from functools import cached_property
from math import log10
from typing import NamedTuple

from ...learning.engine.run import Run
from ...learning.outcomes import Verdict
from ...learning.theory import retrospect
from ...wording.arithmetic import vector
from ...wording.numbers import counted, rounded
from ...wording.reasons import reasons
from ...wording.verdicts import is_worse


class Bar(NamedTuple):
    """One rate's outcome. `height` is from 0 to 1, on a log scale of epochs."""

    rate: float
    verdict: Verdict
    height: float
    ends_badly: bool  # it comes to rest, but far from where another rate does


class Reasons:
    """One learner at one step. The data must not be empty."""

    def __init__(self, run: Run, step: int) -> None:
        self.run, self.step, self.neuron, self.theory = run, step, run.neuron, run.theory

    @cached_property
    def best(self) -> retrospect.Best | None:
        """Where the perceptron cannot finish, the best weights that it has met."""
        if not self.neuron.rule.is_mistake_driven or self.theory.separable:
            return None
        return retrospect.best_so_far(self.run, self.step)

    @property
    def have_changed(self) -> bool:
        """Whether they may differ from those of the step before."""
        return self._progress(self.step) != self._progress(self.step - 1)

    def _progress(self, step: int) -> object:
        run = self.run
        moves = self.neuron.rule.is_mistake_driven and (run.updates(step), run.weights(step))
        return moves, run.verdict(step)

    def sentences(self) -> list[str]:
        """The reason, then how the run so far bears it out."""
        said, theory = list(_proved(self.run)), self.theory
        if theory.bound is not None:
            said.append(f"It has made {self.run.updates(self.step):,} so far.")
        said += _on_separator(self.run)
        if best := self.best:
            when = (
                "so far" if best.searched == self.step else f"in {counted(best.searched, 'step')}"
            )
            said.append(
                f"Its best {when}, at step {best.step:,}, gets {best.misclassified:,} wrong."
            )
        if retrospect.cycle_weights(self.run, self.step) and self.neuron.data.width == 2:
            said.append("The faint lines are from its cycle.")
        return said

    def bars(self) -> list[Bar]:
        """Epochs to finish against rate."""
        sweep = retrospect.rate_sweep(self.run)
        tallest = log10(2 * max(trial.verdict.epoch for trial in sweep))
        best = min((trial.score for trial in sweep), key=lambda s: (s.misclassified or 0, s.mse))
        return [
            Bar(
                rate,
                verdict,
                height=log10(2 * verdict.epoch) / tallest,
                ends_badly=verdict.kind == "settled" and is_worse(score, best),
            )
            for rate, verdict, score in sweep
        ]


@retrospect.once_for_each_run
def _proved(run: Run) -> tuple[str, ...]:
    return tuple(reasons(run.theory))


@retrospect.once_for_each_run
def _on_separator(run: Run) -> tuple[str, ...]:
    theory = run.theory
    has_gap = theory.has_bias and run.neuron.settings.features == "none"
    if theory.bound is None or theory.separator is None or not has_gap:
        return ()
    return (
        f"The bound rests on the separator {vector(theory.separator.tolist(), rounded)}, "
        "whose length counts the bias, so it need not be the middle of the widest gap.",
    )
