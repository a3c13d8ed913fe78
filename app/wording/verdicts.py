"""Each verdict in plain words: the score first, then what happened, then why."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from pydantic import Field

from ..learning.engine.gauge import Score
from ..learning.engine.neuron import Neuron
from ..learning.engine.run import Run
from ..learning.outcomes import IfAny, Verdict
from ..learning.theory.proofs import Theory
from ..learning.theory.retrospect import best_by_verdict, kept_by_verdict
from .numbers import counted, in_full, rounded
from .reasons import boundary_name, on_separation

NOTABLY_WORSE = 1.25  # an mse this many times the least is worth explaining


class WordedVerdict(Verdict):
    """How learning ended, and why. Only `cycling` has a `period`, in epochs."""

    weights: list[float] | list[list[float]]  # type: ignore[assignment]  # a layer has rows
    separable: IfAny[bool] = Field(
        default=None, description="If mistakes remain: whether any weights could avoid them all."
    )
    text: str

    def __str__(self) -> str:
        return self.text


_told = WeakKeyDictionary[object, WordedVerdict]()


def told_once(learner: object, reached: int, tell: Callable[[], WordedVerdict]) -> WordedVerdict:
    """A run's or a layer's verdict is kept, or each later step would replay the run to word it."""
    known = _told.get(learner)
    if known is None or known.step != reached:
        known = _told[learner] = tell()
    return known


def worded_verdict(run: Run, step: int) -> WordedVerdict | None:
    """The verdict that stands at `step`, told with the score that it was reached with."""
    verdict = run.verdict(step)
    return told_once(run, verdict.step, lambda: _worded(run, verdict)) if verdict else None


def _worded(run: Run, verdict: Verdict) -> WordedVerdict:
    has_failed = verdict.misclassified and verdict.kind != "diverged"
    separable = run.theory.separable if has_failed else None
    return WordedVerdict(**dict(verdict), separable=separable, text=verdict_text(run, verdict))


def verdict_text(run: Run, verdict: Verdict, step: int | None = None) -> str:
    """The words, with the score at the verdict's own step or at a later one."""
    neuron, score = run.neuron, run.score(step or verdict.step)
    if verdict.kind == "diverged":
        return f"{_why_it_diverged(neuron)} Its weights are frozen from step {verdict.step:,} on."
    ending = {"clean_epoch": _of_mistakes, "goal": _of_error, "first_epoch": _of_one_epoch}
    said = score_text(neuron, score) + " ".join(ending[neuron.rule.stops_at](run, verdict, score))
    if neuron.keep == "last":
        return " ".join([said, *_of_the_best(run, verdict)])
    kept = _achieves(neuron, neuron.score(run.kept(step)) if step else kept_by_verdict(run))
    return f"With its {neuron.keep} weights, which are kept, it {kept}. With its last: {said}"


def _of_the_best(run: Run, verdict: Verdict) -> list[str]:
    """Where no weights can be right for every pattern, the best that it has met."""
    if not (run.neuron.rule.is_mistake_driven and verdict.misclassified) or run.theory.separable:
        return []
    best = best_by_verdict(run)
    when = "" if best.searched == verdict.step else f" in its first {best.searched:,} steps"
    return [f"The best weights that it met{when} get {best.misclassified:,} wrong."]


def score_text(neuron: Neuron, score: Score) -> str:
    """2 of 4 wrong."""
    size = neuron.data.size
    if score.misclassified is None:
        return f"Fitted to {counted(size, 'pattern')}"
    if score.misclassified:
        return f"{score.misclassified:,} of {size:,} wrong"
    return f"All {size:,} correct" if size > 1 else "The one pattern is correct"


def _of_mistakes(run: Run, verdict: Verdict, score: Score) -> list[str]:
    if verdict.kind == "converged":
        return [f". Epoch {verdict.epoch:,} had no mistake, so the weights will not change again."]
    if verdict.kind == "cycling":
        every = "epoch" if verdict.period == 1 else f"{verdict.period:,} epochs"
        said = f". It repeats these weights every {every}, so it will never finish."
        return [said, _why_it_cycles(run.theory)]
    said = f". It did not finish within the limit of {counted(verdict.epoch, 'epoch')}."
    if verdict.misclassified:
        return [said, _whether_it_will_finish(run.theory)]
    return [said, "One more epoch confirms these weights."]


def _why_it_cycles(theory: Theory) -> str:
    if not theory.separable:
        return on_separation(theory)[0]
    obstacle = "the fixed threshold" if theory.plain.weights is None else "rounding in float64"
    return _separable_but(theory, f"{obstacle} keeps this learner from it")


def _whether_it_will_finish(theory: Theory) -> str:
    boundary = boundary_name(theory.neuron)
    if theory.plain.weights is not None:
        return f"A {boundary} does separate the classes, so with enough epochs it will find one."
    if theory.separable:
        return _separable_but(theory, "it rests on the fixed threshold, and may never be found")
    if theory.separable is False and theory.has_bias:
        return f"No {boundary} separates the classes, so it never will."
    return on_separation(theory)[0]


def _of_error(run: Run, verdict: Verdict, score: Score) -> list[str]:
    neuron, mse = run.neuron, f"mse {rounded(score.mse)}"
    separation = on_separation(run.theory)[:1] if verdict.misclassified else []
    if verdict.kind == "converged":
        goal = f"the goal of {rounded(neuron.settings.goal)} in epoch {verdict.epoch:,}"
        return [f", and the error met {goal} ({mse}).", *separation]
    if verdict.kind == "settled":
        noisy = neuron.schedule.shuffled and neuron.settings.timing == "pattern"
        rest = (
            "now only jitters with the shuffling" if noisy else "can fall no further at this rate"
        )
        causes = _why_it_rests_here(run) if neuron.rule.is_linear else separation
        return [f", and the error {rest} ({mse}).", *causes]
    said = f", but the weights did not settle in {counted(verdict.epoch, 'epoch')} ({mse})."
    return [said, _why_it_is_slow(run), *separation]


def _why_it_is_slow(run: Run) -> str:
    neuron, rest = run.neuron, run.score_at_rest
    if rest and is_worse(rest, run.theory.slow_score):
        return f"More epochs would not be enough. {_blaming_the_rate(run)}"
    ahead = f"With more epochs it {_achieves(neuron, rest)}." if rest else "Try more epochs."
    if neuron.rate > neuron.stable_rate():
        return f"{ahead} A smaller rate may settle sooner."
    if neuron.rate < neuron.stable_rate():
        return f"{ahead} A larger rate, such as {in_full(neuron.stable_rate())}, is faster."
    return f"{ahead} Inputs that are standardised, and unlike each other, settle sooner."


def _blaming_the_rate(run: Run) -> str:
    neuron = run.neuron
    return (
        f"The cause is the rate, {in_full(neuron.rate)}: each pattern drags the weights too far "
        f"its own way. A small enough rate {_achieves(neuron, run.theory.slow_score)}."
    )


def _why_it_rests_here(run: Run) -> list[str]:
    """Compares Adaline's resting place with that of a tiny rate, and that with the optimum."""
    theory, here = run.theory, run.score_at_verdict
    slow, best = theory.slow_score, theory.optimum_score
    causes = []
    if is_worse(here, slow):
        causes.append(_blaming_the_rate(run))
    elif is_worse(slow, best):
        how = "The order" if run.neuron.settings.normalise == "none" else "Normalising"
        causes.append(
            f"{how} makes some patterns count for more. Counting all alike, Adaline "
            f"{_achieves(run.neuron, best)}."
        )
    if here.misclassified and not theory.separable:
        causes.append(on_separation(theory)[0])
    elif here.misclassified and best.misclassified:
        aim = "Adaline seeks the least error, not the fewest mistakes"
        causes.append(_separable_but(theory, aim))
    return causes


def is_worse(score: Score, other: Score) -> bool:
    """Whether a score falls so far short of another that it needs explaining."""
    errs_needlessly = bool(score.misclassified) and not other.misclassified
    return errs_needlessly or score.mse > NOTABLY_WORSE * other.mse


def _achieves(neuron: Neuron, score: Score) -> str:
    reaches = f"reaches an mse of {rounded(score.mse)}"
    if score.misclassified is None:
        return reaches
    if neuron.rule.has_step:
        return f"gets {score_text(neuron, score).lower()}"
    return f"{reaches}, with {score_text(neuron, score).lower()}"


def _of_one_epoch(run: Run, verdict: Verdict, score: Score) -> list[str]:
    said = [". This rule takes each pattern once, so it finished with its first epoch."]
    if verdict.misclassified and run.theory.separable:
        return [*said, _separable_but(run.theory, "this rule never looks at its mistakes")]
    return said + (on_separation(run.theory)[:1] if verdict.misclassified else [])


def _separable_but(theory: Theory, obstacle: str) -> str:
    return f"A {boundary_name(theory.neuron)} does separate the classes, but {obstacle}."


def _why_it_diverged(neuron: Neuron) -> str:
    if neuron.rate <= neuron.stable_rate():
        return (
            "Normalising by a very short x threw the weights far out, and the error with them. "
            'Turn the bias on, or normalise by "power" with an epsilon.'
        )
    return (
        f"The rate {in_full(neuron.rate)} is too large: updates overshoot, so the error grew "
        f"without bound. A rate of {in_full(neuron.stable_rate())} is stable on these data."
    )
