"""The training loop, which serves every rule.

Like the rules and the functions that it calls, it runs as it stands for small jobs and compiled
for large ones (see compiler.py). So it uses only numbers, named tuples, and arrays that it
reads one number at a time.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..conventions import EPOCH_MEAN, PATTERN, Conventions
from ..data.dataset import Floats
from ..rules import Rule
from .measures import Patterns, is_plainly_right, room_to_diverge
from .sums import deciding_net, may_reorder, net_input

TALLY_SLOTS = 5  # updates, the epoch's updates and sse, the room to diverge, the step that did
UPDATES, ROOM, DIVERGED_AT = 0, 3, 4
# The columns that come before the weights in each kind of record.
STEP_COLUMNS = 5  # pattern, net, output, error, updated
EPOCH_COLUMNS = 2  # updates, sse


class State(NamedTuple):
    """All that the loop remembers after a step, in its own units."""

    step: int
    w: Floats
    held: Floats  # the updates that wait for the epoch's end
    tally: Floats

    @property
    def updates(self) -> int:
        """How many steps so far had an update."""
        return int(self.tally[UPDATES])

    @property
    def diverged_at(self) -> int:
        """The step at which the learner froze, or 0."""
        return int(self.tally[DIVERGED_AT])


class Stretch(NamedTuple):
    """The state after some steps, a row for each epoch that they end, and maybe for each step."""

    state: State
    steps: Floats
    epochs: Floats


def present(
    rule: Rule,
    book: Conventions,
    patterns: Patterns,
    orders: NDArray[np.uint64],  # unsigned, so that no index is checked for wrapping round
    after: int,
    stretch: Stretch,
) -> None:
    """Fill in a stretch, whose state comes with the arrays as they were after step `after`."""
    inputs, targets, powers, divisors, radius, _ = patterns
    (until, w, held, tally), steps, epochs = stretch
    updates, epoch_updates, sse, room, diverged_at = tally
    length, count, taken = orders.shape[1], until - after, 0
    is_quick = may_reorder(rule, w, len(steps))

    for epoch in range((after % length + count + length - 1) // length):
        order, first = epoch % len(orders), (after + taken) % length
        last = min(length, first + count - taken)
        for position in range(first, last):
            p = orders[order, position]
            x, t = inputs[p], targets[p]
            net = deciding_net(rule, book, w, x) if is_quick else net_input(rule, book, w, x)
            y, e, size = t, 0.0, 0.0
            if not is_plainly_right(rule, book, net, t):
                y = rule.output(net, book)
                e = t - y
                if powers[p] != 0 and diverged_at == 0:
                    size = learn(rule, book, w, held, x, divisors[p], t, e)
            end_step(book, w, held, position, length)

            taken, updated = taken + 1, 1.0 if size != 0 else 0.0
            updates, epoch_updates, sse = updates + updated, epoch_updates + updated, sse + e * e
            if rule.is_linear and diverged_at == 0:
                room -= size * radius * radius  # the most that the root of the mse can have risen
                if room < 0 and (book.timing == PATTERN or position == length - 1):
                    room = room_to_diverge(rule, book, w, patterns)
                    diverged_at = after + taken if room < 0 else 0
            if len(steps):
                record(steps, taken - 1, (float(p), net, y, e, updated), w)
        if last == length:
            record(epochs, epoch, (epoch_updates, sse), w)
            epoch_updates = sse = 0.0
    for slot, value in enumerate((updates, epoch_updates, sse, room, diverged_at)):
        tally[slot] = value


def learn(
    rule: Rule,
    book: Conventions,
    w: Floats,
    held: Floats,
    x: Floats,
    divisor: float,
    t: float,
    e: float,
) -> float:
    """Update the weights, or hold the update for the epoch's end. Gives its size, over ‖x‖."""
    eta = book.factor * book.rate / divisor
    size = abs(rule.update(eta, t, e, 1.0))
    if size != 0:
        changed = w if book.timing == PATTERN else held
        changed[0] += rule.update(eta, t, e, book.bias_input)
        for i in range(len(x)):
            changed[i + 1] += rule.update(eta, t, e, x[i])
    return size


def end_step(book: Conventions, w: Floats, held: Floats, position: int, length: int) -> None:
    """After an epoch's last pattern, apply any updates that were held: their sum, or their mean."""
    if position == length - 1 and book.timing != PATTERN:
        for i in range(len(w)):
            w[i] += held[i] / length if book.timing == EPOCH_MEAN else held[i]
            held[i] = 0.0


def record(table: Floats, row: int, cells: tuple[float, ...], w: Floats) -> None:
    """Fill a row with these cells, and then the weights."""
    for i in range(len(cells)):
        table[row, i] = cells[i]
    for i in range(len(w)):
        table[row, len(cells) + i] = w[i]


def first_epochs(
    rule: Rule,
    book: Conventions,
    patterns: Patterns,
    order: NDArray[np.int64],
    targets: Floats,
    rates: Floats,
    weights: Floats,
    held: Floats,
) -> None:
    """Take `weights[r, row]` through one epoch at each rate, toward each row of targets."""
    for position, p in enumerate(order):  # outermost, so that many epochs overlap in the processor
        x, divisor = patterns.x[p], patterns.divisors[p]
        for r in range(len(rates)):
            for row in range(len(targets)):
                w, t = weights[r, row], targets[row, p]
                e = t - rule.output(net_input(rule, book, w, x), book)
                learn(rule, book, w, held[r, row], x, divisor / rates[r], t, e)
                end_step(book, w, held[r, row], position, len(order))
