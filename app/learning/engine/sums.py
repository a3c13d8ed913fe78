"""A neuron's net input, added up quickly on wide data without changing any output."""

from ..conventions import Conventions
from ..data.dataset import Floats
from ..rules import Rule

WIDE = 32  # from this many inputs, it pays not to add a net's terms one after another
ROUNDING = 2.0**-51  # for each term: a bound on how far two orders of adding differ, over Σ|term|


def net_input(rule: Rule, book: Conventions, w: Floats, x: Floats) -> float:
    """The weighted sum of one pattern's inputs, with its terms added in order.

    With no tie to break, a wide net is four sums side by side, which round alike on any machine.
    """
    net: float = w[0] * book.bias_input
    if not rule.has_step and len(x) >= WIDE:
        a = b = c = d = 0.0
        for j in range(len(x) // 4):
            a += w[4 * j + 1] * x[4 * j]
            b += w[4 * j + 2] * x[4 * j + 1]
            c += w[4 * j + 3] * x[4 * j + 2]
            d += w[4 * j + 4] * x[4 * j + 3]
        net += (a + b) + (c + d)
        w, x = w[len(x) // 4 * 4 :], x[len(x) // 4 * 4 :]
    for i in range(len(x)):
        net += w[i + 1] * x[i]
    return net - book.threshold


def may_reorder(rule: Rule, w: Floats, shown: int) -> bool:
    """Whether `deciding_net` will do, as no nets are `shown`, and is the quicker."""
    return rule.has_step and not shown and len(w) > WIDE and is_compiled()


def is_compiled() -> bool:
    """The compiler puts True in its place."""
    return False


def deciding_net(rule: Rule, book: Conventions, w: Floats, x: Floats) -> float:
    """A net that gives the same class as `net_input` does."""
    total, size = sum_in_any_order(w, x)
    net: float = w[0] * book.bias_input + total - book.threshold
    doubt = (size + abs(w[0] * book.bias_input) + abs(book.threshold)) * len(w) * ROUNDING
    return net if abs(abs(net) - book.band) > doubt else net_input(rule, book, w, x)


def sum_in_any_order(w: Floats, x: Floats) -> tuple[float, float]:
    """The sum of the inputs' terms, and of their sizes. The compiler may reorder these."""
    total = size = 0.0
    for i in range(len(x)):
        term = w[i + 1] * x[i]
        total += term
        size += abs(term)
    return total, size
