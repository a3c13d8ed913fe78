"""A learner's settings: what may be asked for, and what each default comes to."""

from collections.abc import Sequence
from operator import is_none
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Discriminator, Field, Tag

from .conventions import Coding
from .data.dataset import Dataset, Floats
from .data.features import Features
from .data.seeded_random import Purpose, uniform
from .errors import InvalidInputError
from .fields import (
    LARGEST,
    MAX_CLASSES,
    MAX_INPUTS,
    NOT_A_FLAG,
    Count,
    Model,
    NonNegative,
    Number,
    Positive,
)
from .rules import RULES, RuleName

Keep = Literal["last", "best", "average"]
Vector = Annotated[list[Number], Field(max_length=MAX_INPUTS + 1)]


def _shape(value: object) -> str:
    if not isinstance(value, list | tuple):
        return "<one>"
    return "<rows>" if value and isinstance(value[0], list | tuple) else "<list>"


Weights = Annotated[
    Annotated[Literal["zeros", "random"], Tag("<one>")]
    | Annotated[Vector, Tag("<list>")]
    | Annotated[list[Vector], Field(max_length=MAX_CLASSES), Tag("<rows>")],
    Discriminator(_shape),
]

Goal = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=0, le=LARGEST**2)]

CLASS_GOAL = 0.01
# The settings that only some rules take.
OWN_SETTINGS = tuple(dict.fromkeys(name for rule in RULES.values() for name in rule.settings))
# The rule as textbooks state it.
FIXED_INCREMENT: dict[str, Any] = {"rule": "fixed_increment", "tie": "mistake"}


class Learner(Model):
    """One neuron's rule and conventions. `x` includes the bias input; `t` is the target."""

    rule: RuleName = "perceptron"
    rate: Positive | None = Field(
        default=None, description="By default 1, or for a smooth output one that suits the data."
    )
    weights: Weights = Field(
        default="zeros", description="The start: `[bias, w1, w2, …]`, or such a row for each class."
    )
    coding: Coding | None = Field(
        default=None,
        exclude_if=is_none,
        description="The targets that the rule sees; by default as `y` is written.",
    )
    tie: Literal["high", "low", "mistake"] = Field(
        default="high", description="The output at `net = 0`."
    )
    band: NonNegative = Field(default=0.0, description="Half-width of the undecided zone.")
    threshold: Number = Field(default=0.0, description="Subtracted from `net`; never learned.")
    bias_input: Annotated[Literal[1, 0, -1], NOT_A_FLAG] = Field(
        default=1, description="0 turns the bias off."
    )
    factor: Annotated[Literal[1, 2], NOT_A_FLAG] = Field(
        default=1, description="Some books write `2·rate`."
    )
    normalise: Literal["none", "norm", "power"] = Field(
        default="none", description="Divide the update by `‖x‖`, or by `epsilon + ‖x‖²`."
    )
    epsilon: NonNegative = 0.0
    timing: Literal["pattern", "epoch_sum", "epoch_mean"] = Field(
        default="pattern", description="Apply each update at once, or all at the epoch's end."
    )
    goal: Goal | None = Field(
        default=None,
        exclude_if=is_none,
        description="The `mse` that counts as converged. By default it follows the targets.",
    )
    arithmetic: Literal["exact", "float"] = Field(
        default="exact", description="`exact` gives the by-hand result, if the output is a class."
    )
    features: Features = Field(
        default="none", description="Extra inputs after `x1, x2`: `x1·x2`, `x1², x2²`, or all."
    )
    output: Count = Field(default=0, description="The column of `y`.")
    keep: Keep = Field(
        default="last",
        exclude_if=lambda keep: keep == "last",
        description="The weights to use: the last, the best so far (the pocket), or the average.",
    )

    def changed(self, /, **settings: object) -> Learner:
        """A copy with these settings replaced."""
        return Learner.model_validate(self.model_dump() | settings)

    def with_rule(self, name: RuleName) -> Learner:
        """A copy under another rule, without the settings that do not carry over."""
        old, new = RULES[self.rule], RULES[name]
        dropped = set(OWN_SETTINGS).difference(new.settings)
        if new.slope != old.slope:
            dropped.add("rate")
        kept = self.model_dump(exclude=dropped)
        return Learner.model_validate(kept | {"rule": name, "coding": new.coding or self.coding})


class Settings(Learner):
    """A learner with each default resolved."""

    rate: Positive
    goal: Goal


DEFAULTS = Learner()
UNUSED = Learner(goal=CLASS_GOAL)  # what a reply shows for a setting that its rule does not take


def check_settings(learner: Learner) -> None:
    """Refuse a setting that would have no effect."""
    for name in OWN_SETTINGS:
        unused = getattr(UNUSED, name)
        if name not in RULES[learner.rule].settings and getattr(learner, name) not in (
            None,
            unused,
        ):
            raise InvalidInputError(
                name, f"it does not apply to the rule {learner.rule}; leave it at {unused}."
            )
    if learner.band and learner.tie != "mistake":
        raise InvalidInputError("band", 'it needs tie to be "mistake"; set that, or leave it at 0.')
    if learner.epsilon and learner.normalise != "power":
        raise InvalidInputError(
            "epsilon", 'it needs normalise to be "power"; set that, or leave it at 0.'
        )


def resolve_coding(learner: Learner, data: Dataset) -> Coding | None:
    """The coding that the rule will see; regression has none."""
    if data.size and learner.output >= data.outputs:
        raise InvalidInputError(
            "output", f"y has no column {learner.output}; the last is {data.outputs - 1}."
        )
    rule = RULES[learner.rule]
    if data.task == "regression":
        if not rule.is_linear:
            able = " or ".join(f'"{name}"' for name, each in RULES.items() if each.is_linear)
            raise InvalidInputError("rule", f"only {able} can learn a regression.")
        if learner.coding:
            raise InvalidInputError("coding", "a regression has no classes; leave it out.")
        return None
    coding = learner.coding or rule.coding or data.coding
    if rule.coding and coding != rule.coding:
        raise InvalidInputError("coding", f'{learner.rule} is always coded "{rule.coding}".')
    if learner.tie == "mistake" and coding != "-1/+1":
        raise InvalidInputError("tie", '"mistake" outputs 0, so set coding to "-1/+1".')
    return coding


def default_goal(targets: Floats, *, has_classes: bool) -> float:
    """An mse far below the targets' variance, which is what ignoring the inputs achieves.

    A regression's is a fixed share of that, so it does not depend on the targets' unit. It is met
    only by a fit that is all but perfect; any other runs on until it settles.
    """
    variance = float(np.var(targets)) if len(targets) and np.ptp(targets) else 0.0
    if has_classes:
        return min(CLASS_GOAL, float(f"{variance / 10:.2g}") or CLASS_GOAL)
    scale = variance or float(np.square(targets).max(initial=0)) or 1.0
    return float(f"{1e-8 * scale:.12g}")


def starting_weights(learner: Learner, width: int, seed: int) -> Floats:
    """The weights that the `weights` setting stands for."""
    if learner.weights == "zeros":
        return np.zeros(width + 1)
    if learner.weights == "random":
        hundredths: Floats = np.floor(101 * uniform(seed, Purpose.WEIGHTS, width + 1)) - 50
        return hundredths / 100
    given: Any = learner.weights
    if _shape(given) == "<rows>":
        if learner.output >= len(given):
            raise InvalidInputError(
                "weights", "give one row for all the neurons, or a row for each."
            )
        given = given[learner.output]
    return given_weights("weights", given, width)


def given_weights(field: str, weights: Sequence[float], width: int) -> Floats:
    """Weights from a list, which must have one for the bias and one for each input."""
    if len(weights) != width + 1:
        raise InvalidInputError(
            field,
            f"give {width + 1} numbers, the bias and then one for each input, not {len(weights)}.",
        )
    return np.array(weights, dtype=np.float64)
