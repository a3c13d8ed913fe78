"""A formula's plain text and MathML, and a step's arithmetic in each book's symbols."""

from itertools import product

import pytest
from perceptron_lab import train
from perceptron_lab.learning.rules import RULES
from perceptron_lab.wording.arithmetic import Working, formulas, vector
from perceptron_lab.wording.formulas import base_and_index, mathml, plain
from perceptron_lab.wording.notations import NOTATIONS
from perceptron_lab.wording.numbers import in_full
from perceptron_lab.wording.pseudocode import pseudocode


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\text{net} = - b + w_1 x_1 - \theta", "net = −b + w1·x1 − θ"),
        (r"2\,\eta\,e\,x / (\varepsilon + \|x\|^2)", "2·η·e·x / (ε + ‖x‖²)"),
        (r"\alpha\,(t - y_\text{in})\,x", "α·(t − y_in)·x"),
        (r"\hat{y} = \text{step}(w \cdot x)", "ŷ = step(w·x)"),
        (r"k \le (R / \gamma)^2", "k ≤ (R / γ)²"),
        (r"\frac{1}{1 + a} < \sqrt{k}", "1/(1 + a) < √k"),
    ],
)
def test_plain_text_reads_as_it_would_be_typed(latex, text):
    assert plain(latex) == text


def test_mathml_is_fit_for_a_page():
    assert mathml("w_1 < 0") == (
        "<math><mrow><msub><mi>w</mi><mn>1</mn></msub><mo>&lt;</mo><mn>0</mn></mrow></math>"
    )
    assert base_and_index(r"y_\text{in}") == ("y", "in")


def worked(book, **settings):
    run = train([[2, -1], [0, 1]], [0, 1], weights=[3, 1, 2], **settings).run
    (row,) = run.trace(1, 1)
    return [line.text() for line in Working(run.neuron, row, [3, 1, 2], NOTATIONS[book]).lines()]


def test_fausett_has_no_error_and_lists_the_bias_last():
    assert worked("fausett", rule="fixed_increment", tie="mistake", band=0.2) == [
        "y_in = b + w1·x1 + w2·x2 = 3 + 1×2 + 2×(−1) = 3",
        "y = 1, as the net > 0.2",
        "y ≠ t, a mistake",
        "w(new) = w(old) + α·t·x = (1, 2, 3) + 1×(−1)×(2, −1, 1) = (−1, 3, 2)",
    ]


def test_hagans_adaline_doubles_the_rate():
    assert worked("hagan_lr", rule="adaline", factor=2, rate=0.1) == [
        "a = w1·p1 + w2·p2 + b = 1×2 + 2×(−1) + 3 = 3",
        "e = t − a = 0 − 3 = −3",
        "w_new = w_old + 2·LR·e·p = (1, 2, 3) + 2×0.1×(−3)×(2, −1, 1) = (−0.2, 2.6, 2.4)",
    ]


def test_haykin_counts_time_and_mitchell_writes_the_error_out():
    assert worked("haykin", rule="fixed_increment")[-1].startswith(
        "w(n + 1) = w(n) + η·d(n)·x(n) ="
    )
    assert worked("mitchell", coding="-1/+1", tie="low")[2:] == [
        "t − o = −1 − 1 = −2",
        "w ← w + η·(t − o)·x = (3, 1, 2) + 1×(−2)×(1, 2, −1) = (1, −3, 4)",
    ]


def test_a_long_vector_keeps_its_bias_in_view():
    assert vector([9, *range(1, 8)], in_full, NOTATIONS["hagan"]) == "(1, 2, 3, 4, 5, …, 9)"


@pytest.mark.parametrize("rule", RULES)
def test_every_book_can_write_every_rule(rule):
    for book, threshold in product(NOTATIONS.values(), (0, 1)):
        neuron = train([[0], [1]], [0, 1], rule=rule, threshold=threshold, epochs=1).run.neuron
        for line in (*formulas(neuron, book), *pseudocode(neuron, book)):
            assert not line.formula or "\\" not in mathml(line.formula)


def test_a_root_and_a_minus_need_no_font_for_mathematics():
    assert "<mtext>√</mtext>" in mathml(r"R \sqrt{k}")
    assert "<mtext>√(</mtext>" in mathml(r"\sqrt{k + 1}")
    assert mathml("w - 1 = -2").count('form="prefix"') == 1
