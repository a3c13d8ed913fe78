"""Each example, run in the folders that its platform lays out."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from perceptron_lab import exercise

from tests.grading.students import PROGRAM, as_csv, solve

EXAMPLES = Path(__file__).parents[2] / "examples"
SECRET, STUDENT = "a secret for tests", "s001@example.edu"


def table(mistake=None):
    return as_csv(solve(exercise("perceptron_trace", SECRET, STUDENT).problem, mistake))


@pytest.mark.parametrize("mistake", [None, "missing_rate"])
def test_gradescope(tmp_path, mistake):
    shutil.copytree(EXAMPLES / "gradescope", tmp_path / "source")
    shutil.copy(tmp_path / "source" / "run_autograder", tmp_path)
    (tmp_path / "source" / "secret.txt").write_text(SECRET + "\n")
    (tmp_path / "venv").symlink_to(sys.prefix)  # what setup.sh builds
    (tmp_path / "submission_metadata.json").write_text(json.dumps({"users": [{"email": STUDENT}]}))
    for folder in ("submission", "results"):
        (tmp_path / folder).mkdir()
    (tmp_path / "submission" / "my table.csv").write_text(table(mistake))

    subprocess.run([tmp_path / "run_autograder"], check=True)

    results = json.loads((tmp_path / "results" / "results.json").read_text())
    (test,) = results["tests"]
    assert results["output_format"] == test["output_format"] == "text"
    assert (results["score"], test["max_score"]) == (test["score"], 10)
    assert (results["score"] == 10, test["status"] == "passed") == (not mistake, not mistake)
    assert ("learning rate out" in test["output"]) == bool(mistake)
    assert "should be" not in test["output"]


def run_prairielearn(root, program):
    question = EXAMPLES / "prairielearn"
    options = json.loads((question / "info.json").read_text())["externalGradingOptions"]
    shutil.copytree(question / "tests", root / "tests", dirs_exist_ok=True)
    (root / "student").mkdir(exist_ok=True)
    (root / "student" / "perceptron.py").write_text(program)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    entrypoint = root / Path(options["entrypoint"]).relative_to("/grade")
    subprocess.run([entrypoint], check=True, env=os.environ | {"PATH": path})
    return json.loads((root / "results" / "results.json").read_text())


def test_prairielearn(tmp_path):
    results = run_prairielearn(tmp_path, PROGRAM)
    assert results["score"] == 1
    assert [(test["points"], test["max_points"]) for test in results["tests"]] == [(1, 1)] * 6

    results = run_prairielearn(tmp_path, PROGRAM.replace(">= 0", "> 0"))
    assert 0 < results["score"] < 1
    assert "At a tie" in results["tests"][0]["message"]

    results = run_prairielearn(tmp_path, "def train(:")
    assert (results["gradable"], "score" in results) == (False, False)
    assert "SyntaxError" in results["format_errors"][0]


def test_http_client(server, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-S", EXAMPLES / "http" / "client.py", server.url, STUDENT]
        environment = os.environ | {"PERCEPTRON_LAB_SECRET": SECRET, "no_proxy": "127.0.0.1"}
        return subprocess.check_output([*command, *arguments], env=environment, encoding="utf-8")

    assert run().strip() == exercise("perceptron_trace", SECRET, STUDENT).statement
    (tmp_path / "answer.csv").write_text(table())
    assert run(tmp_path / "answer.csv").startswith("100%\nCorrect")
