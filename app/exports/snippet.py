"""A short Python program that reproduces a run."""

from pprint import pformat

from ..learning.learner import DEFAULTS, UNUSED
from ..sessions.setup import Setup


def snippet(setup: Setup, step: int) -> str:
    """It prints each learner's weights at `step`, or at its verdict if that is 0."""
    definition = setup.definition
    shared: dict[str, object] = {"order": definition.order, "seed": definition.seed}
    shared |= {"steps": step} if step else {"max_epochs": definition.max_epochs}
    if definition.data.task != "classification":
        shared["task"] = definition.data.task
    always = ("rule", "output") if setup.data.y.ndim > 1 else ("rule",)
    lines = ["import perceptron_lab", ""]
    for name, value in definition.data.model_dump(include={"x", "y"}).items():
        lines.append(f"{name} = " + pformat(value, compact=True, width=84).replace("\n", "\n    "))
    for layer, resolved in zip(setup.layers, definition.resolved, strict=True):
        settings = layer.first.settings.model_dump() | {"weights": resolved.start}
        defaults = DEFAULTS if "goal" in layer.first.rule.settings else UNUSED
        keywords = {
            name: value
            for name, value in settings.items()
            if name in always or value != getattr(defaults, name)
        }
        arguments = [f"    {name}={value!r}," for name, value in (keywords | shared).items()]
        lines += ["", "result = perceptron_lab.train(", "    x, y,", *arguments, ")"]
        lines.append("print(result.weights)")
    return "\n".join([*lines, ""])
