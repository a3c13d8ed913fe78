"""POST /exercises."""

import json
from hashlib import sha256
from itertools import product

import pytest
from perceptron_lab import exercise, grade, train
from scipy.optimize import linprog

from tests.grading.students import CONVENTIONS, DIAGNOSIS, PERCEPTRON_MISTAKES, generated

KINDS = ["perceptron_trace", "adaline_trace", "separating_weights"]
PINNED = {
    "max_epochs": 4,
    "data": {"x": [[3.0, 1.0], [-2.0, -1.0], [3.0, -2.0], [2.0, 2.0]], "y": [1.0, 0.0, 1.0, 0.0]},
    "learner": {
        "rule": "perceptron",
        "rate": 0.25,
        "weights": [0.0, 0.5, -1.0],
        "coding": "0/1",
        "tie": "high",
    },
}


def ask(client, **fields):
    body = {"kind": "perceptron_trace", "secret": "hush-hush", "student": "s001"} | fields
    return client.post("/api/v1/exercises", json=body)


def test_exercises_never_change():
    """Courses regrade from the secret alone. If this fails, mend the code, not the digest."""
    assert exercise("perceptron_trace", "hush-hush", "s001").problem == PINNED
    problems = [generated(number).problem for number in range(10 * len(CONVENTIONS))]
    problems += [exercise(KINDS[2], "hush-hush", str(number)).problem for number in range(20)]
    problems += [exercise(kind, "hush-hush", "é", order="shuffled").problem for kind in KINDS]
    assert (
        sha256(json.dumps(problems, sort_keys=True).encode()).hexdigest()[:16] == "0d7585b891eb697b"
    )


def test_an_id_is_the_same_however_it_is_spelt_and_the_secret_matters():
    first = exercise("adaline_trace", "hush-hush", "é01").problem
    assert exercise("adaline_trace", "hush-hush", " E\u030101 ").problem == first
    assert exercise("adaline_trace", "hush-hush!", "é01").problem != first


def test_students_get_different_problems_of_one_length_and_difficulty():
    exercises = [generated(number) for number in range(0, 1000, len(CONVENTIONS))]
    assert len({str(each.problem) for each in exercises}) == len(exercises)
    for each in exercises:
        rows = each.key["trace"]
        assert (len(rows), sum(row["error"] != 0 for row in rows)) == (12, 4)
        assert all((4 * value).is_integer() for row in rows for value in row["weights"])
        assert set(each.exposes) == {DIAGNOSIS.get(name, name) for name in PERCEPTRON_MISTAKES}


@pytest.mark.parametrize("kind", KINDS)
def test_the_problem_runs_and_the_key_earns_full_marks(client, kind):
    reply = ask(client, kind=kind, order="shuffled").json()
    assert client.post("/api/v1/runs", json=reply["problem"]).status_code == 200
    body = {"problem": reply["problem"], "answer": reply["key"]}
    assert client.post("/api/v1/grades", json=body).json()["score"] == 1


@pytest.mark.parametrize("timing", ["pattern", "epoch_sum", "epoch_mean"])
def test_conventions_combine(timing):
    perceptrons = [{"tie": "low"}, {"rule": "fixed_increment"}, {"tie": "mistake", "band": 0.25}]
    adalines = [{"factor": 2}, {"normalise": "norm", "coding": "0/1", "weights": "zeros"}]
    shared = [{"bias_input": 0}, {"bias_input": -1, "threshold": 0.5}, {"arithmetic": "float"}]
    for own, more in product(perceptrons + adalines, shared):
        learner = own | more | {"timing": timing}
        kind = "adaline_trace" if own in adalines else "perceptron_trace"
        made = exercise(kind, "hush-hush", "s001", learner=learner, order=[2, 0, 3, 1])
        assert learner.items() - {("weights", "zeros")} <= {
            (name, made.problem["learner"][name]) for name in learner if name != "weights"
        }
        assert grade(made.problem, made.key).score == 1, learner
        assert ("tie_rule" in made.exposes) == (own in perceptrons), learner


@pytest.mark.parametrize(
    ("kind", "learner", "words"),
    [
        (KINDS[0], {"tie": "low", "coding": "-1/+1"}, "at net = 0 it is −1"),
        (KINDS[0], {"tie": "mistake", "band": 0.2}, "for |net| ≤ 0.2 it is 0"),
        (KINDS[0], {"rule": "fixed_increment"}, "If e is not 0, update at once: w ← w + η·t·x"),
        (KINDS[0], {"threshold": 0.5}, "− θ, with the fixed threshold θ = 0.5"),
        (KINDS[0], {"bias_input": -1}, "x = (−1, x1, x2)"),
        (KINDS[1], {"factor": 2, "normalise": "power", "epsilon": 1}, "2·η·e·x / (ε + ‖x‖²)"),
        (KINDS[1], {"timing": "epoch_mean"}, "add their sum divided by 4"),
    ],
)
def test_the_statement_spells_the_convention_out(kind, learner, words):
    assert words in exercise(kind, "hush-hush", "s001", learner=learner).statement


def test_a_search_says_none_exactly_where_a_linear_program_does():
    answers = []
    for number in range(40):
        made = exercise("separating_weights", "hush-hush", str(number))
        x, y = made.problem["data"]["x"], made.problem["data"]["y"]
        rows = [[(1 - 2 * t) * value for value in (1, *row)] for row, t in zip(x, y, strict=True)]
        is_separable = linprog([0] * 3, rows, [-1] * 6, bounds=(None, None)).success
        assert grade(made.problem, {"csv": "None."}).score == (not is_separable)
        assert grade(made.problem, {"weights": train(x, y).weights}).score == is_separable
        assert grade(made.problem, made.key).score == 1
        assert grade(made.problem, {"weights": [0, 0, 0]}).score == 0
        assert not grade(made.problem, {"weights": [0, 1, 0], "separable": False}).gradable
        answers.append(is_separable)
    assert set(answers) == {True, False}


@pytest.mark.parametrize(
    ("fields", "start"),
    [
        ({"kind": "essay"}, "kind:"),
        ({"student": " "}, "student:"),
        ({"secret": ["hush-hush"]}, "secret:"),
        ({"secret": "hush-hush" * 200}, "secret:"),
        ({"learner": {"rule": "adaline"}}, "learner.rule:"),
        ({"learner": {"factor": 2}}, "factor:"),
        ({"learner": {"threshold": 1000}}, "learner: no short problem"),
        ({"order": [0, 1]}, "order:"),
    ],
)
def test_a_refusal_names_the_field_and_never_the_secret(client, fields, start):
    reply = ask(client, **fields)
    assert (reply.status_code, reply.json()["detail"][: len(start)]) == (422, start)
    assert "hush" not in reply.text


def test_the_secret_is_not_echoed_stored_or_logged(client, tmp_path, caplog, capfd):
    caplog.set_level(0)
    traces = [ask(client).text, caplog.text, *capfd.readouterr()]
    traces += [str(path.read_bytes()) for path in tmp_path.iterdir() if path.is_file()]
    assert not any("hush" in each for each in traces)
