"""A one-shot run, for `perceptron_lab.train` and `POST /runs`."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field, StrictBool, model_validator

from .frames import check_target_is_no_input, column_names, in_order
from .labels import Labels, check_not_one_hot
from .learning.data.about import About
from .learning.data.dataset import Dataset, Task
from .learning.data.preparation import Preparation, scaled
from .learning.data.schedule import Plan, Schedule
from .learning.data.source import Data
from .learning.engine.history import history
from .learning.engine.layer import Layer
from .learning.errors import InvalidInputError, blaming, explained
from .learning.fields import MAX_EPOCHS, MAX_STEPS, Count
from .learning.learner import Learner, Settings
from .learning.outcomes import HistoryRow, IfAny, TraceRow
from .reports import LayerRow, Report, Standing, trace
lazy from .figures.run_plots import PlotKind, run_plot
lazy from .notebook.digest import Digest
lazy from .notebook.listing import listing
lazy from .notebook.markup import result_html

if TYPE_CHECKING:  # not `lazy`, since looking at a signature or the help would then need matplotlib
    from matplotlib.axes import Axes

__all__ = ["InvalidInputError", "Result", "RunReport", "RunRequest", "Training", "train"]

SETTINGS = frozenset(Learner.model_fields)
# What other libraries call our fields.
KNOWN_AS = dict.fromkeys(("learning_rate", "lr", "eta", "eta0", "alpha"), "rate") | {
    "max_iter": "max_epochs",
    "n_iter": "epochs",
    "shuffle": "order",
    "random_state": "seed",
    "test_size": "holdout",
}


class Training(Preparation, Plan):
    """How far to run: to the verdict, unless `epochs` or `steps` is given."""

    epochs: Count | None = Field(default=None, description="Run exactly this many epochs.")
    steps: Count | None = Field(default=None, description="Run exactly this many steps.")
    trace: StrictBool = Field(default=False, description="Report every step.")

    @model_validator(mode="after")
    def _one_length(self) -> Self:
        if self.epochs is not None and self.steps is not None:
            raise ValueError("give epochs or steps, not both")
        return self

    def furthest_step(self, length: int) -> tuple[str, int]:
        """The field that bounds the run, and the step that it allows."""
        if self.steps is not None:
            return "steps", self.steps
        if self.epochs is not None:
            return "epochs", self.epochs * length
        return "max_epochs", self.max_epochs * length


class RunRequest(Training):
    """Data, a learner, and how far to go."""

    data: Data
    learner: Learner = Learner()


class RunReport(Report):
    """Where the run ended. `verdict` is null until one is reached."""

    learner: Settings
    step: int
    epoch: int
    history: list[HistoryRow]
    trace: IfAny[list[TraceRow] | list[LayerRow]] = None


class _Keywords(Training):
    task: Task | None = None


class Result(Standing):
    """A finished run. The costly attributes are worked out when first read."""

    def __init__(
        self,
        data: Dataset,
        learner: Learner,
        training: Training,
        labels: Labels | None = None,
        watcher: Callable[[Layer, int], None] | None = None,
    ) -> None:
        """A `watcher` is shown the layer as it sets out, and the furthest step that it may take."""
        if not data.size:
            raise InvalidInputError("x", "there is nothing to learn; give at least one pattern.")
        if training.holdout and isinstance(training.order, list):
            raise InvalidInputError(
                "holdout", "it cannot go with an order of your own; give a test."
            )
        data = training.prepared(data, training.seed)
        schedule = Schedule(training, data.size)
        field, step = training.furthest_step(schedule.length)
        if step > MAX_STEPS:
            raise InvalidInputError(
                field, f"that is {step:,} steps, and a run has {MAX_STEPS:,} at most."
            )
        if "max_epochs" not in training.model_fields_set:  # or `limit` would fall partway
            epochs = min(step // schedule.length, MAX_EPOCHS)
            schedule.max_epochs = max(schedule.max_epochs, epochs)
        layer = Layer(data, learner, schedule)
        if watcher:
            watcher(layer, step)
        if field == "max_epochs":
            step = layer.verdict_step()
        layer.advance(step)
        super().__init__(layer, layer.diverged_at(step) or step)
        self.run, self.epoch = layer.runs[0], schedule.epoch_of(self.step)
        self.labels, self._wants_trace = labels, training.trace

    @property
    def learner(self) -> Settings:
        """The settings, with each default resolved."""
        return self.layer.first.settings

    @cached_property
    def history(self) -> list[HistoryRow]:
        """A row for each finished epoch."""
        return history(self.layer, self.step)

    @cached_property
    def trace(self) -> list[Any] | None:
        """A row for each step, if `trace` was asked for."""
        return self.rows(1, self.step) if self._wants_trace else None

    def rows(self, first: int, count: int) -> list[Any]:
        """Some rows of the trace. `pattern` indexes the data as given."""
        rows, given = trace(self.layer, first, count), self.layer.data.rows
        for row in () if given is None else rows:
            row.pattern = int(given[row.pattern])  # type: ignore[index]
        return rows

    def nets(self, x: ArrayLike | None = None) -> NDArray[np.float64]:
        """The net of each row of inputs; for a layer, a column for each class."""
        nets = self.layer.nets(self.step, self._unseen(x))
        return nets if self.layer.is_multiclass else nets[:, 0]

    def predict(self, x: ArrayLike | None = None) -> NDArray[Any]:
        """The label of each row of inputs, or in a regression its value.

        By default the rows are the training patterns.
        Of two classes, one that is undecided goes by the sign of its net, and a tie is low.
        """
        data = self.layer.data
        if not data.coding:
            return self.nets(x)
        classes = self.layer.classify(self.step, self._unseen(x))
        if self.learner.tie == "mistake" and not self.layer.is_multiclass:
            classes = (self.nets(x) > 0).astype(np.intp)
        return (self.labels or Labels.of(data.y, data.task)).values[classes]

    def report(self) -> RunReport:
        """What `POST /runs` answers."""
        own = RunReport.model_fields.keys() - Report.model_fields.keys()
        return RunReport(**self.fields(), **{name: getattr(self, name) for name in own})

    def plot(self, ax: "Axes | PlotKind | None" = None, kind: PlotKind | None = None) -> "Axes":  # noqa: UP037
        """Draw the `boundary`, the error `curve` or the `steps` with matplotlib.

        By default it is the boundary where the patterns fit on a page, and else the curve.
        """
        from .notebook.renderer import draw

        if isinstance(ax, str):
            ax, kind = None, ax
        return draw(run_plot(self.layer, self.step, kind), ax)

    def _repr_html_(self) -> str:
        return result_html(Digest(self))

    def __str__(self) -> str:
        return "\n".join(listing(Digest(self)))

    def __repr__(self) -> str:
        return f"Result(step={self.step}, updates={self.updates}, weights={self.weights})"

    def _unseen(self, x: ArrayLike | None) -> Dataset | None:
        """Inputs as they were measured, prepared as the training patterns were."""
        if x is None:
            return None
        data, inputs = self.layer.data, in_order(x, self.layer.data.about.columns)
        if not hasattr(inputs, "__len__"):
            raise InvalidInputError("x", "give a row of inputs for each pattern, such as [[0, 1]].")
        targets = np.zeros((len(inputs), *data.y.shape[1:]))
        unseen = Dataset(inputs if len(inputs) else data.x[:0], targets, data.task)
        if unseen.width != data.width:
            raise InvalidInputError(
                "x", f"give {data.width} inputs in each row, not {unseen.width}."
            )
        if scaling := data.about.scaling:
            return Dataset(scaled(unseen.x, scaling), targets, data.task)
        return unseen


def train(
    x: ArrayLike,
    y: ArrayLike,
    *,
    test: Any = None,
    classes: ArrayLike | None = None,
    **fields: Any,
) -> Result:
    """Train a neuron, or for more than two classes a layer.

    `x` may be a data frame, and `y` any labels. `test` is a pair `(x, y)` that is never trained
    on. `classes` lists the labels in order, where `y` lacks some or sorts them wrongly. The other
    keywords are a learner's settings and those of `POST /runs`.

    >>> train([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1], rate=0.1).weights
    [-0.3, 0.2, 0.1]

    Raises `InvalidInputError`, a `ValueError` that names the field and the mend.
    """
    learner, keywords = learner_and(
        _Keywords, fields, is_regression=fields.get("task") == "regression"
    )
    check_target_is_no_input(x, y)
    labels, columns = Labels.of(y, keywords.task, classes), column_names(x)
    about = About(columns=columns, classes=labels.names) if columns or labels.names else None
    if test is not None:
        test_x, test_y = _pair(test)
        with blaming("test"):
            test = in_order(test_x, columns), labels.codes(test_y)
    data = Dataset(in_order(x, None), labels.codes(y), labels.task, about, test)
    if data.coding and "output" not in fields:
        check_not_one_hot(data.y)
    return Result(data, learner, keywords, labels)


def learner_and[T: Training](
    model: type[T], fields: dict[str, Any], *, is_regression: bool
) -> tuple[Learner, T]:
    """Sort keywords into a learner's settings and the rest."""
    plain = {name: _plain(value) for name, value in fields.items()}
    settings = {name: plain.pop(name) for name in SETTINGS.intersection(plain)}
    if is_regression:
        settings.setdefault("rule", "adaline")
    check_names(plain, model)
    with explained():
        return Learner.model_validate(settings), model.model_validate(plain)


def check_names(names: Iterable[str], model: type[Training]) -> None:
    """Refuse a keyword that is neither a setting nor in the model, and say what may be meant."""
    for name in names:
        if name not in SETTINGS and name not in model.model_fields:
            known = [*SETTINGS, *model.model_fields]
            meant = get_close_matches(KNOWN_AS.get(name, name), known, n=1, cutoff=0.65)
            mend = f"did you mean {meant[0]}?" if meant else "check its spelling, or leave it out."
            raise InvalidInputError(name[:60], f"no such field; {mend}")


def _plain(value: Any) -> Any:
    """Arrays, series and ranges as lists, and NumPy's numbers as Python's."""
    if isinstance(value, range):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value


def _pair(test: Any) -> tuple[ArrayLike, ArrayLike]:
    match test:
        case {"x": x, "y": y} | (x, y):
            return x, y
    raise InvalidInputError("test", "give the inputs and their targets, as (x, y).")
