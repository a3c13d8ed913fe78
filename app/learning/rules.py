"""The learning rules, as a lecture states them.

A neuron is shown a pattern x with the target t. Every rule then takes the same four steps:

    net = w · x
    y   = output(net)
    e   = t − y
    w   = w + update(eta, t, e, x)

Rules differ only in their output and their update. These very functions run, and are compiled
for long runs; engine/loop.py takes the four steps.
"""

from collections.abc import Callable
from math import exp
from typing import Literal, NamedTuple

from .conventions import HIGH, MISTAKE, Coding, Conventions

# Outputs


def step(net: float, book: Conventions) -> float:
    """1 above zero, and the low class (0 or −1) below. Books differ on a tie."""
    if book.tie == MISTAKE and abs(net) <= book.band:
        return 0.0  # undecided, which matches neither −1 nor +1
    if book.tie == HIGH and net == 0:
        return 1.0
    return 1.0 if net > 0 else book.low


def identity(net: float, book: Conventions) -> float:
    """The net itself, so that the error says by how much it missed."""
    return net


def sigmoid(net: float, book: Conventions) -> float:
    """A smooth step from 0 to 1, which can be read as the chance of the high class."""
    return 1 / (1 + exp(min(-net, 700.0)))  # e to a higher power would overflow


# Updates: what is added to the weight of an input x, at the learning rate eta


def error_correction(eta: float, t: float, e: float, x: float) -> float:
    """Move in proportion to the error: the perceptron, delta and logistic rules."""
    return eta * e * x


def fixed_increment(eta: float, t: float, e: float, x: float) -> float:
    """After a mistake, move a fixed distance toward the target."""
    return eta * t * x if e != 0 else 0.0


def hebbian(eta: float, t: float, e: float, x: float) -> float:
    """Strengthen an input that agrees with the target, whether or not the output was right."""
    return eta * t * x


class Rule(NamedTuple):
    """A rule, and what it is like. The rest of the program asks these fields, never the name."""

    output: Callable[[float, Conventions], float]
    update: Callable[[float, float, float, float], float]
    output_formula: str  # LaTeX; each book puts its own symbols for \net, \rate and so on
    update_formula: str
    settings: tuple[str, ...]  # those that it takes, besides the ones that every rule does
    stops_at: Literal["clean_epoch", "goal", "first_epoch"]
    coding: Coding | None = None  # of its targets, if there is no choice
    is_mistake_driven: bool = False  # a right output changes nothing: the convergence theorem holds
    has_step: bool = False  # its output is a class, so its arithmetic can be exact
    is_linear: bool = False  # its output is the net: it seeks least squares, and may diverge
    slope: float = 0.0  # of a smooth output at its steepest, which sets the automatic rate

    @property
    def uses_error(self) -> bool:
        """Whether the update is a multiple of the error, and not of the target."""
        return self.update is error_correction


RuleName = Literal["perceptron", "fixed_increment", "adaline", "hebb", "logistic"]

RULES: dict[RuleName, Rule] = {
    "perceptron": Rule(
        step,
        error_correction,
        output_formula=r"\step(\net)",
        update_formula=r"\rate\,\error\,\x",
        settings=("tie", "band"),
        stops_at="clean_epoch",
        is_mistake_driven=True,
        has_step=True,
    ),
    "fixed_increment": Rule(
        step,
        fixed_increment,
        output_formula=r"\step(\net)",
        update_formula=r"\rate\,\target\,\x",
        settings=("tie", "band"),
        stops_at="clean_epoch",
        coding="-1/+1",
        is_mistake_driven=True,
        has_step=True,
    ),
    "adaline": Rule(
        identity,
        error_correction,
        output_formula=r"\net",
        update_formula=r"\rate\,\error\,\x",
        settings=("factor", "normalise", "epsilon", "goal"),
        stops_at="goal",
        is_linear=True,
        slope=1.0,
    ),
    "hebb": Rule(
        step,
        hebbian,
        output_formula=r"\step(\net)",
        update_formula=r"\rate\,\target\,\x",
        settings=("tie", "band"),
        stops_at="first_epoch",
        coding="-1/+1",
        has_step=True,
    ),
    "logistic": Rule(
        sigmoid,
        error_correction,
        output_formula=r"\sigma(\net)",
        update_formula=r"\rate\,\error\,\x",
        settings=("goal",),
        stops_at="goal",
        coding="0/1",
        slope=0.25,
    ),
}
