"""Many classes, unseen patterns, the weights to keep, and users' own labels."""

import numpy as np
import pandas as pd
import pytest
from perceptron_lab import InvalidInputError, train
from perceptron_lab.learning.data.source import BuiltIn
from sklearn.datasets import load_digits, load_iris, load_wine
from sklearn.linear_model import Perceptron, SGDRegressor
from sklearn.metrics import confusion_matrix

IRIS = load_iris()
SPECIES = IRIS.target_names[IRIS.target]
FIXED_INCREMENT = {"rule": "fixed_increment", "tie": "mistake"}
CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]


def noisy(size=60, width=3):
    random = np.random.default_rng(5)
    x = random.normal(size=(size, width))
    return x, (x[:, 0] + random.normal(size=size) > 0).astype(int)


def mistakes(x, y, w):
    return int(((w[0] + x @ w[1:] >= 0) != y).sum())


@pytest.mark.parametrize("shape", [(90, 4), (900, 400)], ids=["small", "read-in-stretches"])
def test_a_layer_agrees_with_scikit_learn(shape):
    x = np.random.default_rng(2).normal(size=shape)
    y = x[:, :4].argmax(axis=1)
    peer = Perceptron(max_iter=5, tol=None, shuffle=False).fit(x, y)
    ours = train(x, y, epochs=5, **FIXED_INCREMENT)
    np.testing.assert_allclose(ours.weights, np.c_[peer.intercept_, peer.coef_], atol=1e-9)
    assert (ours.predict(x) == peer.predict(x)).all()
    assert ours.confusion == confusion_matrix(y, peer.predict(x)).tolist()
    assert ours.history[-1].misclassified == ours.misclassified == (peer.predict(x) != y).sum()


def test_iris_has_a_verdict_for_each_species():
    result = train(IRIS.data, SPECIES)
    assert [each.verdict.separable for each in result.neurons] == [None, False, False]
    assert result.neurons[0].verdict.kind == "converged"
    assert "Cut off from the rest without a mistake: “setosa”." in result.verdict.text
    assert "No hyperplane can cut off from the rest: “versicolor” and" in result.verdict.text
    assert result.predict(IRIS.data[:1]).tolist() == ["setosa"]


def test_a_layers_trace_and_start_have_an_entry_for_each_class():
    start = [[0, 1], [0, 2], [0, 3]]
    (row,) = train([[1], [2], [3]], [0, 1, 2], weights=start, steps=1, trace=True).trace
    assert (row.net, row.error, row.weights) == ([1, 2, 3], [0, -1, -1], [[0, 1], [-1, 1], [-1, 2]])


def test_a_layer_stops_where_its_first_neuron_diverges():
    result = train(IRIS.data, SPECIES, rule="adaline", rate=1)
    assert (result.verdict.kind, result.verdict.step) == ("diverged", result.step)


def test_held_out_patterns_are_never_trained_on_nor_standardised_by():
    x, y = load_wine(return_X_y=True)
    fields = {"holdout": 0.25, "seed": 3, "standardise": True, "epochs": 4, "trace": True}
    result = train(x, y, **fields)
    held = result.test.patterns
    assert np.bincount(y[held]).tolist() == [15, 18, 12]
    assert {row.pattern for row in result.trace} == set(range(len(y))) - set(held)
    spoilt = x.copy()
    spoilt[held] *= 1000
    assert train(spoilt, y, **fields).weights == result.weights
    assert result.test.confusion == confusion_matrix(y[held], result.predict(x[held])).tolist()
    assert result.history[-1].test.misclassified == result.test.misclassified
    assert result.test.baseline == 45 - 18
    assert train(x, y, **fields | {"seed": 4}).test.patterns != held


def test_a_test_set_breaks_ties_as_training_does():
    result = train(CORNERS, [0, 0, 0, 1], rate=0.1, test=(CORNERS, [0, 0, 0, 1]))
    assert result.nets([[1, 1]]).tolist() == [0]  # in floats, −0.3 + 0.2 + 0.1 is not
    assert (result.test.misclassified, result.predict(CORNERS).tolist()) == (0, [0, 0, 0, 1])


@pytest.mark.parametrize("order", ["listed", "shuffled"])
def test_the_pocket_holds_the_first_weights_with_the_fewest_mistakes(order):
    x, y = noisy()
    result = train(x, y, keep="best", order=order, epochs=30, trace=True)
    path = [np.zeros(4), *(np.array(row.weights) for row in result.trace)]
    best = min(path, key=lambda w: mistakes(x, y, w))
    assert result.kept == best.tolist() != result.weights
    assert result.misclassified == mistakes(x, y, best) == (result.predict(x) != y).sum()
    errors = [row.misclassified for row in result.history]
    assert errors == sorted(errors, reverse=True)


def test_the_average_agrees_with_scikit_learn():
    x, y = noisy()
    peer = SGDRegressor(
        penalty=None, learning_rate="constant", max_iter=7, tol=None, shuffle=False, average=True
    ).fit(x, y)
    ours = train(x, y, rule="adaline", rate=0.01, keep="average", epochs=7)
    assert ours.kept == pytest.approx([*peer.intercept_, *peer.coef_], abs=1e-9)


def test_a_verdict_on_inseparable_data_gives_the_best_that_was_met():
    x, y = noisy()
    best = train(x, y, keep="best", max_epochs=50).misclassified
    assert train(x, y, max_epochs=50).verdict.text.endswith(f"that it met get {best} wrong.")


@pytest.mark.parametrize("labels", [["no", "yes"], [1, 2], [False, True], [-1, 1], [0.5, 2.5]])
def test_any_two_labels_come_back_as_they_were_given(labels):
    y = [labels[each] for each in (0, 0, 0, 1)]
    result = train(CORNERS, y)
    assert result.predict(CORNERS).tolist() == y
    assert result.predict(CORNERS).dtype == np.array(y).dtype


def test_a_data_frame_is_read_by_its_columns_names():
    frame = pd.DataFrame(IRIS.data, columns=IRIS.feature_names)
    result = train(frame, pd.Series(SPECIES, dtype="category"), epochs=3)
    assert (result.predict(frame[frame.columns[::-1]]) == result.predict(IRIS.data)).all()
    with pytest.raises(InvalidInputError, match="the column 'species' holds text"):
        train(frame.assign(species=SPECIES), SPECIES)


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (["1", "2", "?", "4"], r"holds '\?' in row 2"),
        (["1", "2", "3", "4"], "holds numbers as text"),
        ([0, 1, 1, 0], "is the target itself"),
    ],
)
def test_a_column_that_cannot_be_an_input_is_named(column, cause):
    with pytest.raises(InvalidInputError, match=f"x: the column 'a' {cause}"):
        train(pd.DataFrame({"a": column}), pd.Series([0, 1, 1, 0], name="a"))


@pytest.mark.parametrize(
    ("y", "fields", "cause"),
    [
        ([0.1, 0.2, 0.3, 0.4], {}, 'set task to "regression"'),
        (["a", None, "b", "a"], {}, "y: a label is missing"),
        (["a"] * 4, {}, "y: it has one class only"),
        (["a", "b"] * 2, {"test": ([[0, 0]], ["c"])}, "test.y: 'c' is not among the classes"),
        ([0, 1] * 2, {"test": ([[0]], [1])}, "test: give each pattern 2 inputs"),
        ([0, 1] * 2, {"holdout": 0.01}, "holdout: of 4 patterns that leaves none to test"),
        ([0, 1] * 2, {"holdout": 0.5, "test": ([[0, 0]], [1])}, "use one or the other"),
    ],
)
def test_what_cannot_be_learned_is_refused_with_its_cause(y, fields, cause):
    with pytest.raises(InvalidInputError, match=cause):
        train(CORNERS, y, **fields)


@pytest.mark.parametrize(("name", "source"), [("iris", load_iris), ("digits", load_digits)])
def test_a_real_set_is_whole_and_credited(name, source):
    data, (x, y) = BuiltIn(name=name).dataset(), source(return_X_y=True)
    assert (data.x.tolist(), data.y.tolist()) == (x.tolist(), y.tolist())
    assert "CC BY 4.0" in data.about.credit
