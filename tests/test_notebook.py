"""A result and a grade in a notebook, and data as a notebook holds them."""

import subprocess
import sys
from io import StringIO
from pathlib import Path

import matplotlib
import nbformat
import numpy as np
import pandas as pd
import polars as pl
import pytest
from matplotlib import pyplot
from matplotlib.path import Path as Outline
from perceptron_lab import InvalidInputError, check, exercise, grade, train
from perceptron_lab.figures.class_styles import SHAPES
from perceptron_lab.notebook.outlines import outline

matplotlib.use("agg")

CORNERS, AND = [(0, 0), (0, 1), (1, 0), (1, 1)], [0, 0, 0, 1]
EXAMPLE = Path(__file__).parent.parent / "examples" / "notebook" / "iris.ipynb"


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    pyplot.close("all")


def test_a_result_shows_its_verdict_scores_and_steps():
    html = train(CORNERS, AND, rate=0.1)._repr_html_()
    assert "<strong>Converged.</strong> All 4 correct." in html
    assert "<td>training</td><td>4</td><td>0 (0.0%)</td><td>1 (25.0%)</td>" in html
    assert html.count("<td>(1, 1)</td>") == 6


def test_names_stay_text_in_html_and_in_a_plot():
    frame = pd.DataFrame(CORNERS, columns=["<img src=x>", r"$\oops$"])
    result = train(frame, ["<b>", r"$\oops$", "_c", "_c"])
    assert not any(tag in result._repr_html_() for tag in ("<img", "<b>"))
    ax = result.plot()
    ax.figure.savefig(StringIO(), format="svg")
    assert [text.get_text() for text in ax.get_legend().get_texts()] == [r"$\oops$", "<b>", "_c"]


def test_the_boundary_is_drawn_where_the_net_is_zero():
    ax = pyplot.subplots()[1]
    assert train(CORNERS, AND, rate=0.1).plot(ax) is ax
    line = ax.collections[1].get_paths()[0].vertices
    np.testing.assert_allclose(line @ [0.2, 0.1], 0.3, atol=1e-9)


def test_the_curve_has_both_errors_beside_the_commonest_class():
    result = train([[0, 0, 1], [1, 1, 0]], [0, 1], test=([[0, 0, 1]], [1]))
    guess, training, test = (line.get_ydata().tolist() for line in result.plot().lines)
    assert guess == [50, 50]
    assert training[1:] == [50 * row.misclassified for row in result.history]
    assert test[1:] == [100 * row.test.misclassified for row in result.history]
    with pytest.raises(InvalidInputError, match="3 inputs have no boundary"):
        result.plot(kind="boundary")


@pytest.mark.parametrize("kind", ["boundary", "curve", "steps"])
@pytest.mark.parametrize(
    ("x", "y", "fields"),
    [
        (CORNERS, [0, 1, 1, 0], {"features": "product"}),
        (CORNERS, [0, 1, 2, 2], {"keep": "best", "standardise": True}),
        (CORNERS, AND, {"steps": 0}),
        (CORNERS, AND, {"rule": "adaline", "rate": 9}),
        ([[1], [2], [4]], ["a", "a", "b"], {}),
        (
            [[1], [2], [4], [5]],
            [1, 3, 8, 9],
            {"task": "regression", "rule": "adaline", "holdout": 0.3},
        ),
    ],
)
def test_every_kind_of_run_is_shown(x, y, fields, kind):
    result = train(x, y, max_epochs=30, **fields)
    assert result.plot(kind=kind).lines
    assert "Scores" in result._repr_html_()


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_keeps_its_size_and_its_middle(shape):
    x, y = outline(shape).T
    assert 1.8 < abs(x[:-1] @ y[1:] - y[:-1] @ x[1:]) / 2 < 3.6
    assert Outline(outline(shape)).contains_point((0, 0.01))


def test_a_grade_and_a_report_show_their_feedback():
    marked = grade(exercise("perceptron_trace", "secret", "s1").problem, {"csv": "<b>hello</b>"})
    assert "Not marked" in marked._repr_html_()
    assert "<b>" not in marked._repr_html_()
    report = check(lambda x, y, weights, rate, epochs: [0.0] * len(weights))
    assert str(report).startswith("Score: ")
    assert report.feedback in str(report)
    assert "parts=" not in report._repr_html_()


FRAME = {"a": [False, False, True, True], "b": [0, 1, 0, 1], "y": [False, False, False, True]}


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame(FRAME, index=[9, 3, 5, 1]),
        pd.DataFrame(FRAME).convert_dtypes(),
        pd.DataFrame(FRAME).astype(object),
        pd.DataFrame(FRAME).astype("category"),
        pl.DataFrame(FRAME),
    ],
)
def test_any_data_frame_gives_the_same_run(frame):
    result = train(frame[["a", "b"]], frame["y"], rate=0.1)
    assert result.weights == [-0.3, 0.2, 0.1]
    assert list(map(repr, result.predict(frame[["y", "b", "a"]]).tolist())) == list(
        map(repr, FRAME["y"])
    )


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        (pd.DataFrame({"a": [1, None]}, dtype="Int64"), [0, 1], "'a' has no value in row 1"),
        (pd.DataFrame({"a": [True, None]}, dtype="boolean"), [0, 1], "'a' has no value in row 1"),
        (pl.DataFrame({"a": [None, 2]}), [0, 1], "'a' has no value in row 0"),
        (pd.DataFrame({"a": pd.to_datetime(["2020", "2021"])}), [0, 1], "'a' holds no plain"),
        (pd.DataFrame([[1, 2], [3, 4]], columns=["a", "a"]), [0, 1], "two columns are named 'a'"),
        ([[1], [np.nan]], [0, 1], r"x\[1\]\[0\].* not NaN"),
        ([[1], [2]], pd.Series(["a", None], dtype="string"), "missing in row 1"),
        ([[1], [2]], pd.Series([None, True], dtype="boolean"), "missing in row 0"),
        ([[1], [2], [3]], ["a", "b", np.nan], "missing in row 2"),
        ([[1], [2]], ["a", 1], "another type"),
        (np.ma.masked_equal([[1], [2]], 2), [0, 1], r"x\[1\]\[0\].* not NaN"),
        ([[1], [2]], [0, np.nan], "missing in row 1"),
    ],
)
def test_what_is_missing_is_named(x, y, words):
    with pytest.raises(InvalidInputError, match=words):
        train(x, y)


def test_a_class_that_training_lacks_can_be_named():
    y, test = ["a", "b", "b", "b"], ([[5, 5]], ["c"])
    with pytest.raises(InvalidInputError, match=r"'c' is not among .* name it in classes"):
        train(CORNERS, y, test=test)
    result = train(CORNERS, y, test=test, classes=["b", "a", "c"])
    assert result.test.confusion == [[0, 0, 0], [0, 0, 0], [1, 0, 0]]
    assert result.predict(CORNERS).tolist() == y


def test_the_extras_are_not_loaded_unasked_and_are_named_when_missing():
    program = """
import sys
sys.modules.update(matplotlib=None, sklearn=None, pandas=None)
import inspect, pydoc, perceptron_lab.training as training
assert "kind" in inspect.signature(training.Result.plot).parameters
assert "boundary" in pydoc.render_doc(training)
import perceptron_lab.web.app
result = perceptron_lab.train([[0], [1]], [0, 1])
for need in (result.plot, lambda: __import__("perceptron_lab.estimators")):
    try:
        need()
    except ImportError as error:
        print(error)
"""
    first, second = subprocess.check_output([sys.executable, "-c", program]).splitlines()
    assert first.endswith(b"pip install matplotlib")
    assert second.endswith(b"pip install scikit-learn")


def test_the_example_notebook_runs():
    notebook, names = nbformat.read(EXAMPLE, as_version=4), {}
    nbformat.validate(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert names["result"].test.misclassified < names["result"].test.baseline / 4
    assert names["search"].best_score_ > 0.8
