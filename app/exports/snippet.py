"""A short Python program that reproduces a run."""

from pprint import pformat

from ..learning.learner import DEFAULTS
from ..sessions.setup import Setup


def snippet(setup: Setup, step: int) -> str:
    """It prints each learner's weights at `step`, or at its verdict if that is 0."""
    definition = setup.definition
    shared: dict[str, object] = {"order": definition.order, "seed": definition.seed}
    shared |= {"steps": step} if step else {"max_epochs": definition.max_epochs}
    if definition.data.task == "regression":
        shared["task"] = "regression"
    lines = ["import perceptron_lab", ""]
    for name, value in definition.data.model_dump(include={"x", "y"}).items():
        lines.append(f"{name} = " + pformat(value, compact=True, width=84).replace("\n", "\n    "))
    for run in setup.runs:
        settings = run.neuron.settings.model_dump() | {"weights": run.neuron.start.tolist()}
        keywords = {
            name: value
            for name, value in settings.items()
            if name == "rule" or value != getattr(DEFAULTS, name)
        }
        arguments = [f"    {name}={value!r}," for name, value in (keywords | shared).items()]
        lines += ["", "result = perceptron_lab.train(", "    x, y,", *arguments, ")"]
        lines.append("print(result.weights)")
    return "\n".join([*lines, ""])
