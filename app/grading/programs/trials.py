"""Runs a program and notes what it does. It loads no marking, so its process starts quickly."""

import io
import random
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

from .interface import Interface
from .returns import plain, weights_in, work_in

MOST_YIELDED = 20_000
LONGEST_MESSAGE = 300
SEED = 1
STANDSTILL = 1e-13  # a rate that leaves the weights where they start


@dataclass(frozen=True)
class Trial:
    """One problem, as a program is given it. `probes` are inputs for `predict`."""

    x: list[list[float]]
    y: list[float]
    weights: list[float]
    rate: float
    epochs: int
    probes: list[list[float]]
    arrays: bool
    seconds: float


@dataclass
class Outcome:
    """What a program did. `start` is its own, if it takes none and that could be seen."""

    work: Any = None
    failure: str | None = None
    lacks_a_name: bool = False  # it failed as it would after an import that did
    takes_start: bool = True
    start: list[float] | None = None
    changed: list[str] = field(default_factory=list)  # of x and y
    repeats_one_object: bool = False
    predictions: list[float] | str | None = None  # or why there are none; a function has no need


class OutOfTime(BaseException):
    """Not an `Exception`, which the student's own code might catch."""


def run_trial(interface: Interface, trial: Trial) -> Outcome:
    """Nothing is printed, and whatever is raised becomes the outcome's failure."""
    outcome = Outcome(takes_start="weights" in interface.roles)
    try:
        with hushed(), within(trial.seconds):
            if not outcome.takes_start:
                outcome.start = _own_start(interface, trial)
            given = _arguments(interface, trial)
            model, returned = _train(interface, given)
            outcome.work = _work(interface, trial, given, model, returned)
            outcome.changed = [n for n in ("x", "y") if plain(given[n]) != getattr(trial, n)]
            outcome.repeats_one_object = _repeats_one_object(returned)
            if interface.is_class:
                outcome.predictions = _predictions(model, trial)
    except OutOfTime:
        outcome.failure = (
            f"Your program was stopped after {trial.seconds:g} s. Does it stop after `epochs`?"
        )
    except (Exception, SystemExit) as error:
        outcome.failure = _raised(error)
        outcome.lacks_a_name = isinstance(error, NameError | ModuleNotFoundError)
    return outcome


@contextmanager
def hushed() -> Iterator[None]:
    """Without what is printed, or warned of."""
    with (
        redirect_stdout(io.StringIO()),
        redirect_stderr(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        yield


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """A loop that waits for XOR to converge never ends. Only the main thread gets signals."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise OutOfTime

    handler = signal.signal(signal.SIGALRM, stop)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _arguments(interface: Interface, trial: Trial) -> dict[str, Any]:
    weights = trial.weights[1:] if "bias" in interface.roles else trial.weights
    lists = {"x": trial.x, "y": trial.y, "weights": weights}
    return {
        **{name: np.array(each) if trial.arrays else plain(each) for name, each in lists.items()},
        "bias": trial.weights[0],
        "rate": trial.rate,
        "epochs": trial.epochs,
        "inputs": len(trial.weights) - 1,
        "shuffle": False,
        "seed": SEED,
    }


def _train(interface: Interface, given: dict[str, Any]) -> tuple[Any, Any]:
    with _same_luck(interface.program):
        model, returned = interface.train(given)
        if isinstance(returned, Iterator):
            returned = [plain(each) for each in islice(returned, MOST_YIELDED)]
    return model, returned


def _work(
    interface: Interface, trial: Trial, given: dict[str, Any], model: Any, returned: Any
) -> Any:
    """The weights are in the object; or are returned; or were updated in place."""
    width = len(trial.weights)
    if interface.is_class and (kept := weights_in(model, width)):
        return kept
    if returned is None and plain(given["weights"]) not in (trial.weights, trial.weights[1:]):
        returned = given["weights"]
    return work_in(returned, width)


def _own_start(interface: Interface, trial: Trial) -> list[float] | None:
    """What no training leaves. A start is the same on each call, whatever the targets are."""
    swapped = [max(trial.y) + min(trial.y) - target for target in trial.y]
    for idle in ({"epochs": 0}, {"epochs": 1, "rate": STANDSTILL}):
        with suppress(Exception):  # it may well refuse to do nothing
            ends = []
            for y in (trial.y, swapped):
                given = _arguments(interface, trial) | idle
                given["y"] = np.array(y) if trial.arrays else list(y)
                work = _work(interface, trial, given, *_train(interface, given))
                ends.append(np.atleast_2d(np.array(work, dtype=float))[-1].round(10) + 0.0)
            if len(ends[0]) == len(trial.weights) and np.abs(ends[0] - ends[1]).max() < 1e-9:
                return list(ends[0].tolist())
    return None


@contextmanager
def _same_luck(program: Any) -> Iterator[None]:
    """Each call draws the same random numbers, and the caller's are left as they were."""
    module = sys.modules.get(getattr(program, "__module__", ""))
    names = getattr(program, "__globals__", None) or getattr(module, "__dict__", {})
    own = [each.bit_generator for each in names.values() if isinstance(each, np.random.Generator)]
    shared, seeded = np.random.mtrand._rand, np.random.default_rng
    states, numpy_state, python_state = (
        [g.state for g in own],
        shared.get_state(),
        random.getstate(),
    )
    shared.seed(SEED)
    random.seed(SEED)
    try:
        with mock.patch("numpy.random.default_rng", lambda seed=None: seeded(seed or SEED)):
            yield
    finally:
        for generator, state in zip(own, states, strict=True):
            generator.state = state
        shared.set_state(numpy_state)
        random.setstate(python_state)


def _predictions(model: Any, trial: Trial) -> list[float] | str:
    """`predict` may take all the patterns at once, or one at a time."""
    if not hasattr(model, "predict"):
        return "Your class has no method predict."
    probes = np.array(trial.probes) if trial.arrays else trial.probes
    with suppress(Exception):
        return list(np.asarray(model.predict(probes), float).reshape(len(probes)).tolist())
    try:
        return [np.asarray(model.predict(each), float).item() for each in probes]
    except Exception as error:
        return _raised(error)


def _repeats_one_object(returned: object) -> bool:
    rows = returned if isinstance(returned, list) else []
    is_table = len(rows) > 1 and isinstance(rows[0], list | np.ndarray)
    return is_table and all(row is rows[0] for row in rows)


def _raised(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [each for each in frames if Path(each.filename).parent != Path(__file__).parent]
    said = traceback.format_exception_only(error)[-1].strip()[:LONGEST_MESSAGE]
    own = [each for each in theirs if each.filename == theirs[0].filename]
    where = f" at line {own[-1].lineno}, in {own[-1].name}" if own else ""
    return f"Your program raised an exception{where}. {said}"
