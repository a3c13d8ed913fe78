"""Every control of every figure is swept, and the figure's words must agree with its numbers."""

import json
import re
from functools import cache
from itertools import pairwise
from urllib.parse import parse_qs

import numpy as np
import pytest
from perceptron_lab.lessons.course import lesson_three
from perceptron_lab.sessions.setup import SessionRequest, Setup
from perceptron_lab.web.lessons.playground_link import playground_query

from tests.lessons.conftest import PARTS
from tests.lessons.figures import crossed, marks, numbers, settings, words

NUMBER = r"−?\d+(?:\.\d+)?"
TERM = rf"\(?{NUMBER}\)?"
SUM = rf"{TERM}(?: [+−×] {TERM})*"
# Plain arithmetic that stands alone, such as 1 × 3 + 2 ≤ 5.
STATEMENT = re.compile(rf"(?:^|(?<=[a-z] = )|(?<=, ))({SUM}(?: [=≈≤≥] {SUM})+)(?=$|\. | [A-Z])")
every_part = pytest.mark.parametrize("key", PARTS, ids="/".join)


@cache
def swept(*key):
    return [(values, PARTS[key].draw(**values)) for values in settings(PARTS[key])]


def worked_out(text):
    return eval(text.replace("−", "-").replace("×", "*"))


@every_part
def test_a_figure_keeps_its_shape_and_its_sums_are_right(key):
    shapes = set()
    for values, figure in swept(*key):
        shapes.add((len(figure.plots), bool(figure.runs), *figure.numbers))
        json.dumps([plot.drawing() for plot in figure.plots], allow_nan=False)
        for text in (words(figure), *figure.numbers.values()):
            assert not re.search(r"\b(nan|inf|NaN)\b|−0\b(?!\.)", text), values
            for statement in STATEMENT.findall(text):
                sides = map(worked_out, re.split(" [=≈≤≥] ", statement))
                signs = re.findall("[=≈≤≥]", statement)
                for sign, (left, right) in zip(signs, pairwise(sides), strict=True):
                    slack = 0.03 if sign == "≈" else 1e-9
                    assert left <= right + slack or sign == "≥", (values, statement)
                    assert left >= right - slack or sign == "≤", (values, statement)
    assert len(shapes) == 1


@every_part
def test_a_task_can_be_done_and_is_not_done_at_first(key):
    part = PARTS[key]
    assert not part.draw(**part.read({})).done
    assert any(figure.done for _, figure in swept(*key))


@pytest.mark.parametrize(
    "key",
    [
        ("flowers", "by-hand"),
        ("flowers", "score"),
        ("neuron", "gates"),
        ("neuron", "no-bias"),
        ("perceptron-rule", "irises"),
        ("xor", "sixteen"),
        ("unseen", "held-back"),
        ("beyond", "new-input"),
        ("beyond", "backpropagation"),
    ],
    ids="/".join,
)
def test_as_many_are_crossed_as_are_said_to_be_wrong(key):
    for values, figure in swept(*key):
        said = re.search(r"(\d+) of \d+", figure.says)
        assert crossed(figure.plots[0]) == (int(said[1]) if said else 0), values


@every_part
def test_the_playground_opens_with_the_same_weights(key):
    _, figure = swept(*key)[-1]
    if not figure.runs:
        assert key[1] in (
            *("transfer", "learned", "handwriting", "tracking"),
            *("tapped-line", "cancelling", "two-layers", "backpropagation"),
        )
        return
    query = playground_query(figure)
    assert len(query) < 7000  # proxies refuse an address of 8 KB
    (link,), (step,) = parse_qs(query).values()
    opened = Setup.of(SessionRequest.model_validate_json(link)).runs
    assert [run.weights(int(step)) for run in opened] == [
        run.weights(figure.step) for run in figure.runs
    ]


def test_the_bound_is_the_theorems():
    for values, figure in swept("convergence", "narrowing"):
        bound, made = numbers(figure.says)
        assert made <= bound == int((2.6 / values["margin"]) ** 2 + 1 + 1e-9)


def test_no_example_is_a_perfect_three():
    perfect = lesson_three.signs(lesson_three.GLYPH)
    for flips in {values["flips"] for values, _ in swept("three", "learned")}:
        assert not (lesson_three.examples(flips, seed=1).x == perfect).all(axis=1).any()


def test_a_descent_does_what_is_said_of_it():
    for values, figure in swept("descent", "step-size"):
        if values["step"]:
            (_, before), (_, after) = marks(figure.plots[1], "path")[0]["at"][:2]
            seen = {
                "creeps": 0 < after < before,
                "lands": after == 0,
                "overshoots": -before < after < 0,
                "oscillates": after == -before,
                "diverges": after < -before,
            }
            assert [does for does in seen if seen[does]] == re.findall(r"\*\*(\w+)", figure.says)


def test_the_chart_explodes_just_when_it_is_said_to_diverge():
    for values, figure in swept("adaline", "stability"):
        highest = max(np.array(marks(figure.plots[0], "path")[-1]["at"])[:, 1])
        assert highest >= 6 if "diverges" in figure.says else highest < 2, values


def test_a_gain_is_the_difference_of_its_ends():
    for _, figure in swept("filter", "cancelling"):
        gain, before, after = numbers(figure.says)
        assert gain == pytest.approx(after - before)


def test_a_race_is_summed_up_only_when_it_is_over():
    for values, figure in swept("compared", "four-trials"):
        is_learning = not values["step"] or any("learns" in plot.title for plot in figure.plots)
        assert is_learning == figure.says.endswith("?"), values
