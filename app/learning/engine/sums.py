"""A neuron's net input, added up quickly on wide data without changing any output."""

from ..conventions import Conventions
from ..data.dataset import Floats
from ..rules import Rule

WIDE = 32  # from this many inputs, it pays not to add a net's terms one after another
ROUNDING = 2.0**-51  # for each term: a bound on how far two orders of adding differ, over Σ|term|


def net_input(rule: Rule, book: Conventions, w: Floats, x: Floats, p: int) -> float:
    """The weighted sum for pattern `p`, with its terms added in order.

    With no tie to break, a wide net is four sums side by side, which round alike on any machine.
    """
    net: float = w[0] * book.bias_input
    in_fours = x.shape[1] // 4 if not rule.has_step and x.shape[1] >= WIDE else 0
    if in_fours:
        a = b = c = d = 0.0
        for j in range(in_fours):
            a += w[4 * j + 1] * x[p, 4 * j]
            b += w[4 * j + 2] * x[p, 4 * j + 1]
            c += w[4 * j + 3] * x[p, 4 * j + 2]
            d += w[4 * j + 4] * x[p, 4 * j + 3]
        net += (a + b) + (c + d)
    for i in range(4 * in_fours, x.shape[1]):
        net += w[i + 1] * x[p, i]
    return net - book.threshold


def deciding_net(rule: Rule, book: Conventions, w: Floats, x: Floats, p: int, shown: int) -> float:
    """`net_input` if any nets are `shown`, or else a quicker net that gives the same output."""
    if rule.has_step and x.shape[1] >= WIDE and not shown:
        total, size = sum_in_any_order(w, x, p)
        net: float = w[0] * book.bias_input + total - book.threshold
        doubt = (size + abs(w[0] * book.bias_input) + abs(book.threshold)) * len(w) * ROUNDING
        if abs(abs(net) - book.band) > doubt:
            return net
    return net_input(rule, book, w, x, p)


def sum_in_any_order(w: Floats, x: Floats, p: int) -> tuple[float, float]:
    """The sum of the inputs' terms, and of their sizes. The compiler may reorder these."""
    total = size = 0.0
    for i in range(x.shape[1]):
        term = w[i + 1] * x[p, i]
        total += term
        size += abs(term)
    return total, size
