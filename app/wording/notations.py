"""How each book writes a neuron. A notation holds symbols and their order, and never a number.

docs/notation.md gives the source of each.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

Quantity = Literal["target", "net", "output", "error"]


class Notation(NamedTuple):
    """Symbols in LaTeX. Whatever a book does not name is as in the plain notation."""

    title: str
    input: str = "x"
    bias: str = "b"
    target: str = "t"
    net: str = r"\text{net}"
    output: str = r"\text{output}"
    linear_output: str = ""  # Adaline's sum, if that is called something other than the net
    error: str = "e"  # or none, if the book writes out the difference
    rate: str = r"\eta"
    step: str = r"\text{step}"
    signed_step: str = ""  # if a step from −1 to +1 has a name of its own
    becomes: str = r"w \leftarrow w"
    time: str = ""  # follows each quantity in a formula
    columns: tuple[Quantity, ...] = ("target", "net", "output", "error")
    lists_bias_last: bool = False
    adds_bias_last: bool = False
    is_spelt_out: bool = False  # it keeps net, output and error, even where the rule needs only two

    def listed[T](self, bias_first: Sequence[T]) -> list[T]:
        """Weights, or their inputs or names, in the book's order."""
        return [*bias_first[1:], *bias_first[:1]] if self.lists_bias_last else [*bias_first]

    def bias_first[T](self, listed: Sequence[T]) -> list[T]:
        """Weights that were written in the book's order, in that of JSON, CSV and Python."""
        return [*listed[-1:], *listed[:-1]] if self.lists_bias_last else [*listed]


NotationName = Literal[
    "plain", "hagan_lr", "hagan", "haykin", "fausett", "mitchell", "raschka", "scikit_learn"
]

NOTATIONS: dict[NotationName, Notation] = {
    "plain": Notation("Plain", is_spelt_out=True),
    "hagan_lr": Notation(
        "Hagan, with LR",
        input="p",
        output="a",
        linear_output="a",
        rate=r"\text{LR}",
        step="f",
        becomes=r"w_\text{new} = w_\text{old}",
        lists_bias_last=True,
        adds_bias_last=True,
    ),
    "hagan": Notation(
        "Hagan",
        input="p",
        net="n",
        output="a",
        linear_output="a",
        rate=r"\alpha",
        step=r"\text{hardlim}",
        signed_step=r"\text{hardlims}",
        becomes=r"w^\text{new} = w^\text{old}",
        lists_bias_last=True,
        adds_bias_last=True,
    ),
    "haykin": Notation(
        "Haykin",
        target="d",
        net="v",
        output="y",
        linear_output="y",
        step=r"\varphi",
        signed_step=r"\text{sgn}",
        becomes="w(n+1) = w(n)",
        time="(n)",
    ),
    "fausett": Notation(
        "Fausett",
        net=r"y_\text{in}",
        output="y",
        error="",
        rate=r"\alpha",
        step="f",
        becomes=r"w(\text{new}) = w(\text{old})",
        columns=("net", "output", "target", "error"),
        lists_bias_last=True,
    ),
    "mitchell": Notation(
        "Mitchell", bias="w_0", output="o", linear_output="o", error="", signed_step=r"\text{sgn}"
    ),
    "raschka": Notation(
        "Raschka",
        target="y",
        net="z",
        output=r"\hat{y}",
        error="",
        step=r"\sigma",
        lists_bias_last=True,
        adds_bias_last=True,
    ),
    "scikit_learn": Notation(
        "scikit-learn",
        target="y",
        net="f(x)",
        output=r"\hat{y}",
        error="",
        signed_step=r"\text{sign}",
        lists_bias_last=True,
        adds_bias_last=True,
    ),
}
PLAIN = NOTATIONS["plain"]

NotationChoice = Annotated[
    NotationName,
    Field(
        exclude_if=lambda name: name == "plain",
        description="The book whose symbols people read. It changes no number, and `weights` "
        "stay bias first.",
    ),
]
