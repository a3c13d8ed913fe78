"""A `/runs` request, made ready for marking."""

from functools import cached_property

from .. import limits
from ..learning.data.dataset import Dataset
from ..learning.data.features import with_features
from ..learning.data.schedule import Schedule
from ..learning.errors import InvalidInputError, blaming
from ..training import Result, RunRequest
from ..wording.notations import NOTATIONS, NotationName
from ..wording.symbols import Symbols
from .marking.method import Method, Weighting

MOST_STEPS = 10_000
MOST_WEIGHTS = 100_000  # in all the rows of a table


class Problem:
    """A run to trace. With `steps: 0` there is none, and the task is a search: for weights, say."""

    def __init__(self, request: RunRequest, notation: NotationName = "plain") -> None:
        """The `notation` is how people read and write it, and changes no number."""
        self.notation_name, self.notation = notation, NOTATIONS[notation]
        self.request, self.is_search = request, request.steps == 0
        with blaming("problem"):
            data = request.data.dataset()
            _check_markable(request, data)
            length = Schedule(request, data.size).length
            field, furthest = request.furthest_step(length)
            self.width: int = 1 + with_features(data.x[:1], request.learner.features).shape[1]
            most = min(MOST_STEPS, MOST_WEIGHTS // self.width)
            if furthest > most:  # going just past the limit shows whether a verdict comes in time
                beyond = most + 1 if field == "steps" else most // max(length, 1) + 1
                request = request.model_copy(update={field: beyond})
            limits.check_work(data, field, request.furthest_step(length)[1])
            key = Result(data, request.learner, request)
            self.run, self.neuron, self.schedule = key.run, key.run.neuron, key.run.neuron.schedule
            self.steps, self.updates, self.weights = key.step, key.updates, key.weights
            self._check(field, most)
        self.method = Method.of(self.neuron)
        self.start = Weighting.at(self.neuron.start.tolist())
        # A correct program that breaks a tie the other way reaches its verdict at another step.
        self.is_open_ended = field == "max_epochs" and self.neuron.rule.stops_at == "clean_epoch"
        self.furthest = min(furthest, most) if self.is_open_ended else self.steps
        self._patterns = self.schedule.orders(0, max(self.furthest, 1)).ravel().tolist()

    @cached_property
    def path(self) -> list[list[float]]:
        """The right weights after each step."""
        records = self.neuron.advance(self.neuron.initial, self.steps, steps=True).steps
        return list(self.neuron.units.weights(records[:, -self.width :]).tolist())

    @cached_property
    def weight_names(self) -> list[str]:
        """The columns of the weights, bias first."""
        return weight_names(self.width)

    @cached_property
    def symbols(self) -> Symbols:
        """Its formulas, in its notation."""
        return Symbols.of(self.neuron, self.notation)

    @property
    def columns(self) -> dict[str, str]:
        """The cells of a row of an answer, in the book's order, each with its symbol."""
        symbols, names = self.symbols, self.notation.listed(self.weight_names)
        weights = dict(zip(names, symbols.weights(self.width - 1), strict=True))
        return weights if self.is_search else dict(symbols.asked) | weights

    def pattern(self, step: int) -> int:
        """The pattern that a step presents."""
        return int(self._patterns[(step - 1) % len(self._patterns)])

    def _check(self, field: str, most: int) -> None:
        if self.steps > most:
            raise InvalidInputError(
                field,
                f"the run is longer than {most:,} steps, the most that can be marked; "
                "set epochs or steps.",
            )
        if not self.is_search and not self.steps:
            raise InvalidInputError(field, "there is no step to mark; give 1 or more.")


def weight_names(width: int) -> list[str]:
    """bias, w1, w2 and so on."""
    return ["bias", *(f"w{index}" for index in range(1, width))]


def _check_markable(request: RunRequest, data: Dataset) -> None:
    if request.holdout or request.standardise or request.learner.keep != "last":
        raise InvalidInputError(
            "holdout, standardise, keep", "they do not apply to work by hand; leave them out."
        )
    if data.task == "multiclass":
        raise InvalidInputError("data", "only one neuron's work can be marked; give two classes.")
