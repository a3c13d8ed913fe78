"""`perceptron_lab.train`, the built-in data, and the random streams."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from perceptron_lab import InvalidInputError, train
from perceptron_lab.learning.data.built_in import GENERATORS
from perceptron_lab.learning.data.seeded_random import splitmix
from perceptron_lab.learning.data.source import BuiltIn
from perceptron_lab.learning.engine.run import CHECKPOINT_STEPS
from perceptron_lab.wording import numbers, typed

CORNERS, XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def test_training_loads_no_web_or_database_library_and_no_compiler():
    code = "import sys, perceptron_lab; perceptron_lab.train([[1]], [1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fastapi", "starlette", "sqlalchemy", "sqlite3", "numba", "scipy"} & set(loaded)


def test_arrays_and_numpy_scalars_serve_as_well_as_lists():
    x = np.asfortranarray(CORNERS, dtype=np.float32)
    result = train(x, np.array(XOR, dtype=bool), weights=np.zeros(3), epochs=np.int64(2))
    assert result.weights == train(CORNERS, XOR, epochs=2).weights


def test_changing_the_array_afterwards_does_not_change_the_result():
    x = np.array(CORNERS, dtype=float)
    result = train(x, XOR, rule="adaline", epochs=3)
    x *= 100
    assert result.mse == train(CORNERS, XOR, rule="adaline", epochs=3).mse


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"x": [[0, 0], [1], [1, 0], [1, 1]]}, r"x\[1\]: every row needs the same length"),
        ({"x": [[0, 0], [0, np.nan], [1, 0], [1, 1]]}, r"x\[1\]\[1\]: give a finite number"),
        ({"x": [0, 1, 2, 3]}, "x: give a row"),
        ({"x": [], "y": []}, "nothing to learn"),
        ({"y": [0, 1]}, "y: its length is 2"),
        ({"y": [0, 1, 2, 1], "task": "classification"}, "y: it has 3 classes"),
        ({"y": [0, 1, -1, 1]}, r"Write two as 0/1 or as -1/\+1"),
        ({"rat": 1}, "rat: no such field"),
        ({"rate": 0}, "rate: should be greater than 0"),
        ({"weights": [1, 2]}, "weights: give 3 numbers"),
        ({"factor": 2}, "factor: it does not apply"),
        ({"rule": "adaline", "tie": "low"}, "tie: it does not apply"),
        ({"band": 0.2}, "band: it needs tie"),
        ({"tie": "mistake"}, "set coding"),
        ({"rule": "fixed_increment", "coding": "0/1"}, "always coded"),
        ({"task": "regression", "rule": "perceptron"}, 'only "adaline"'),
        ({"learning_rate": 1}, "learning_rate: no such field; did you mean rate"),
        ({"standardize": True}, "did you mean standardise"),
        ({"y": np.eye(3)[[0, 1, 2, 2]]}, "y: it is one-hot"),
        ({"x": np.array(CORNERS) * 1j}, "x: give real numbers"),
        ({"x": iter(CORNERS)}, "x: give a list or an array, not a list_iterator"),
        ({"x": [[0, 0], [0, "?"], [1, 0], [1, 1]]}, r"x\[1\]\[1\]: give a number, not '\?'"),
        ({"order": [0, 1, 2]}, "pattern 3 is missing"),
        ({"order": [0, 1, 2, 3, 4]}, "there is no pattern 4"),
        ({"output": 1}, "no column 1"),
        ({"epochs": 1, "steps": 1}, "not both"),
    ],
)
def test_bad_input_names_its_cause(changes, words):
    with pytest.raises(InvalidInputError, match=words):
        train(**{"x": CORNERS, "y": XOR} | changes)


def test_the_limit_falls_at_the_end_of_a_run_that_is_asked_to_go_past_the_usual_one():
    assert train(CORNERS, XOR, order="shuffled", epochs=1200).verdict.epoch == 1200
    assert train(CORNERS, XOR, order="shuffled", epochs=9, max_epochs=5).verdict.epoch == 5


def test_a_printed_result_says_when_its_scores_are_later_than_its_verdict():
    result = train([[1], [2]], [3, 5], task="regression", epochs=900, goal=0.1, order=range(2))
    assert str(result).startswith(f"Converged: {result.verdict} It was then run on, and what ")
    assert "run on" not in str(train(CORNERS, [0, 0, 0, 1], epochs=50))


def test_history_adds_up_during_an_epoch_and_measures_after_it():
    first = train([[2, 2], [1, -2], [-2, 2], [-1, 1]], [0, 1, 0, 1]).history[0]
    assert first.model_dump() == {
        "epoch": 1,
        "updates": 2,
        "sse": 2,
        "mse": 0.5,
        "misclassified": 2,
    }


@pytest.mark.parametrize("timing", ["pattern", "epoch_mean"])
def test_any_step_is_the_same_however_it_is_reached(timing):
    data = BuiltIn(name="overlapping").dataset()
    settings = {"rule": "adaline", "order": "shuffled", "timing": timing}
    far = train(data.x, data.y, steps=3 * CHECKPOINT_STEPS + 5, **settings).run
    for step in (CHECKPOINT_STEPS + 1, 7, 2 * CHECKPOINT_STEPS, 3 * CHECKPOINT_STEPS - 1):
        in_one_go = far.neuron.advance(far.neuron.initial, step).state
        assert far.weights(step) == in_one_go.w.tolist() == far.trace(step, 1)[0].weights


@pytest.mark.parametrize(
    "settings",
    [
        {"rate": 0.1},
        {"rule": "adaline", "timing": "epoch_sum"},
        {"rule": "adaline", "rate": 2},
        {"rule": "logistic", "keep": "average"},
    ],
)
def test_stepping_one_by_one_reads_what_a_run_to_each_step_does(settings):
    def read(run, step):
        told = run.weights(step), run.updates(step), run.score(step), run.diverged_at(step)
        return *told, run.verdict(step), run.kept(step).tolist()

    stepping = train(CORNERS, XOR, order="shuffled", steps=0, **settings).run
    whole = train(CORNERS, XOR, order="shuffled", steps=0, **settings).run.trace(1, 150)
    for step in range(1, 151):
        assert stepping.trace(step, 1) == [whole[step - 1]]
        fresh = train(CORNERS, XOR, order="shuffled", steps=0, **settings).run
        assert read(stepping, step) == read(fresh, step)
    assert bool(stepping.diverged_at(150)) == (settings.get("rate") == 2)


@pytest.mark.parametrize("settings", [{"keep": "best"}, {"rule": "adaline", "standardise": True}])
def test_a_result_can_be_pickled(settings):
    result = train(CORNERS, ["a", "b", "c", "a"], max_epochs=20, trace=True, **settings)
    report = result.report()
    copy = pickle.loads(pickle.dumps(result))
    assert (copy.report(), copy.predict().tolist()) == (report, result.predict().tolist())
    assert copy.run.verdict(10**4) == result.run.verdict(10**4)


def test_the_random_streams_never_change():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert splitmix(np.array([1234567], dtype=np.uint64), 0, 3).tolist() == published
    assert train(CORNERS, XOR, weights="random", seed=12, steps=0).weights == [0.15, 0.39, -0.44]
    shuffled = train(CORNERS, XOR, order="shuffled", seed=1, epochs=3, trace=True)
    assert [row.pattern for row in shuffled.trace] == [3, 1, 0, 2, 1, 3, 2, 0, 0, 1, 2, 3]
    firsts = {
        name: BuiltIn(name=name, noise=0.3, seed=5).dataset().x[2].tolist() for name in GENERATORS
    }
    assert firsts == {
        "separable": [-0.5, 2.5],
        "narrow_margin": [-1.0, 2.1],
        "overlapping": [-1.8, 1.5],
        "outlier": [4.8, 5.1],
        "xor_clusters": [-1.4, 2.9],
        "rings": [-0.2, -0.1],
    }


@pytest.mark.parametrize("size", [12, 60, 400])
@pytest.mark.parametrize("seed", range(5))
def test_each_generator_has_its_property(size, seed):
    def run(name, **settings):
        data = BuiltIn(name=name, size=size, seed=seed).dataset()
        return train(data.x, data.y, **settings)

    for name in ("separable", "narrow_margin", "outlier"):
        assert run(name).verdict.kind == "converged"
    for name in ("xor_clusters", "rings", *["overlapping"][: size > 12]):
        assert run(name, steps=0).run.theory.separable is False
    assert run("outlier", rule="adaline").misclassified > 0


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (-0.0, "0"),
        (0.1 + 0.2, "0.3"),
        (-0.24387, "−0.2439"),
        (0.00125, "0.00125"),
        (0.12345, "0.1235"),
        (1234.567, "1234.57"),
        (-3.5e7, "−3.5×10⁷"),
        (1e-320, "1×10⁻³²⁰"),
    ],
)
def test_rounding_is_as_by_hand(value, text):
    assert numbers.rounded(value) == text


@pytest.mark.parametrize(
    "text", ["0.5,-1,2", "(0.5, −1, 2)", "0,5; -1; 2", "0,5 -1 2", "[.5 , -1 ,2]", "0.5,-1, 2,"]
)
def test_weights_are_read_as_people_type_them(text):
    assert typed.numbers("weights", text) == [0.5, -1, 2]


@pytest.mark.parametrize(
    ("text", "words"),
    [("1,000", "two ways"), ("nan", "not a number"), ("1e99", "too large"), (" ", "type a number")],
)
def test_unclear_numbers_are_refused(text, words):
    with pytest.raises(InvalidInputError, match=words):
        typed.number("rate", text)
