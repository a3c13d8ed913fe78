"""A line or a proof, and a choice of rate, as exercises and as files."""

import json

import numpy as np
import pytest
from perceptron_lab import InvalidInputError, exercise, grade, train
from perceptron_lab.cli import cli
from typer.testing import CliRunner

XOR = {"data": {"name": "xor"}, "steps": 0}
# The mean of x·xᵀ is the identity, so the limit is 2.
ADALINE = {
    "data": {"x": [[1], [-1]], "y": [0, 1]},
    "learner": {"rule": "adaline", "timing": "epoch_mean"},
    "steps": 0,
}


@pytest.mark.parametrize("kind", ["line_or_proof", "converging_rate"])
def test_each_key_earns_full_marks(kind):
    for student in range(40):
        set_ = exercise(kind, "secret", str(student))
        assert grade(set_.problem, set_.key, kind=set_.kind).score == 1, student


def test_over_http(client):
    asked = {"kind": "converging_rate", "secret": "s", "student": "ann"}
    set_ = client.post("/api/v1/exercises", json=asked).json()
    body = {"problem": set_["problem"], "answer": set_["key"]}
    assert client.post("/api/v1/grades", json=body | {"kind": set_["kind"]}).json()["score"] == 1
    assert "another kind" in client.post("/api/v1/grades", json=body).json()["feedback"]


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("none: #1, #2, #3, #4", 1),
        ("#4 #3 #2 #1", 1),
        ("bias,w1,w2\r\nnone,1,2,3,4\r\n", 1),
        ("There is no line - patterns 1, 2, 3 and 4.", 1),
        ("None; 1; 2; 3", 0),
        ("1, 2, 3", 0),  # weights
        ("none", None),
        ("none: 0, 1, 2, 3", None),
        ("none: 1, -2, 3", None),
        ("none: 1.2, 3", None),
        ("1, 2 or none: 3, 4", None),
    ],
)
def test_a_proof_as_text(text, score):
    assert grade(XOR, {"csv": text}, kind="line_or_proof").score == score


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("1.5", 1),
        ("\ufeffrate\r\n1,5\r\n", 1),
        ('"rate","1.5"', 1),
        ("η = 3/2", 1),
        ("My rate is 1.5.", 1),
        ("rate: .5", 0.25),
        ("2", 0),
        ("rate -1.5", None),
        ("1.5 or 3", None),
        ("rate 1.5\nlimit 2", None),
        ("fast", None),
    ],
)
def test_a_rate_as_text(text, score):
    assert grade(ADALINE, {"csv": text}, kind="converging_rate").score == score


@pytest.mark.parametrize("timing", ["pattern", "epoch_sum", "epoch_mean"])
def test_a_rate_passes_where_the_run_stays_bounded(timing):
    data = {"x": [[1, 2], [2, -1], [-1, 0]], "y": [1, 0, 0]}
    learner = {"rule": "adaline", "timing": timing}
    problem = {"data": data, "learner": learner, "steps": 0}
    for rate in (0.05, 0.2, 0.3, 0.6, 1.5):
        is_bounded = np.abs(train(**data, **learner, rate=rate, epochs=300).weights).max() < 100
        assert bool(grade(problem, {"rate": rate}, kind="converging_rate").score) == is_bounded


@pytest.mark.parametrize(
    ("kind", "problem", "cause"),
    [
        ("converging_rate", XOR, "choose an Adaline"),
        ("converging_rate", ADALINE | {"order": "shuffled"}, "keep the order fixed"),
        ("converging_rate", ADALINE | {"steps": 4}, "give 0"),
        ("line_or_proof", ADALINE, "two inputs"),
    ],
)
def test_a_problem_that_does_not_suit_its_kind(kind, problem, cause):
    with pytest.raises(InvalidInputError, match=cause):
        grade(problem, {"rate": 1}, kind=kind)


@pytest.mark.parametrize(
    ("kind", "problem", "text", "key"),
    [
        ("converging_rate", ADALINE, "1.5", "The limit is 2."),
        ("line_or_proof", XOR, "none: 1 2 3 4", "#1, #2, #3, #4 show"),
    ],
)
def test_from_the_command_line(tmp_path, monkeypatch, kind, problem, text, key):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "problem.json").write_text(json.dumps({"kind": kind, "problem": problem}))
    (tmp_path / "roster.txt").write_text("ann")
    (tmp_path / "ann.txt").write_text(text)
    CliRunner().invoke(cli, "worksheets roster.txt --problem problem.json --out .")
    assert key in (tmp_path / "keys.html").read_text()
    assert "ann: 1 of 1" in CliRunner().invoke(cli, "grade ann.txt --problem problem.json").output
