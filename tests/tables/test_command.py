"""perceptron-lab train."""

import json
import re
import subprocess
import sys

import pytest
from perceptron_lab.cli import cli
from perceptron_lab.commands.waiting import Waiting
from perceptron_lab.learning.data.source import BuiltIn
from perceptron_lab.learning.learner import Learner
from perceptron_lab.training import Result, Training
from typer.main import get_command
from typer.testing import CliRunner

from .spreadsheets import xlsx

AND = "a,b,y\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n"


@pytest.fixture
def command(tmp_path):
    (tmp_path / "and.csv").write_text(AND)
    return lambda *arguments: CliRunner().invoke(
        cli, ["train", str(tmp_path / "and.csv"), *arguments]
    )


def rows(printed):
    return [" ".join(line.split()) for line in printed.stdout.splitlines()]


def test_the_command_line_starts_without_the_heavy_libraries():
    script = "import sys, perceptron_lab.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "typer" in loaded
    assert not {"numpy", "pydantic", "sqlalchemy"}.intersection(loaded)


def test_leads_with_the_verdict_and_the_scores(command):
    lines = rows(command("--rate", "0.1"))
    assert lines[0] == (
        "Converged: All 4 correct. Epoch 6 had no mistake, so the weights will not change again."
    )
    assert lines[4] == "training 4 0 (0.0%) 1 (25.0%) 0"
    assert lines[8:14] == [
        "bias −0.3",
        "a 0.2",
        "b 0.1",
        "",
        "4 patterns. Inputs: a and b. Target: y.",
        "Rule: perceptron. Rate: 0.1. Start: (0, 0, 0).",
    ]
    assert lines[17] == "1 1 (0, 0) 0 0 1 −1 (−0.1, 0, 0)"


def test_a_long_table_says_what_it_leaves_out(command):
    assert "390 steps not shown" in command("--rule", "adaline", "--epochs", "100").stdout
    assert len(rows(command("--rule", "adaline", "--epochs", "100", "--all"))) == 417


def test_a_built_in_set_gives_what_the_api_gives(client):
    options = [
        "--holdout",
        "0.2",
        "--seed",
        "3",
        "--standardise",
        "--keep",
        "average",
        "--epochs=5",
    ]
    printed = CliRunner().invoke(cli, ["train", "iris", *options, "--json"])
    request = {"data": {"name": "iris"}, "holdout": 0.2, "seed": 3, "standardise": True}
    request |= {"learner": {"keep": "average"}, "epochs": 5}
    assert json.loads(printed.stdout) == client.post("/api/v1/runs", json=request).json()
    assert "Fisher" in printed.stderr
    assert (
        "target: it is for a file" in CliRunner().invoke(cli, ["train", "or", "--target=1"]).stderr
    )


def test_a_test_file_is_scored_and_drawn(command, tmp_path):
    (tmp_path / "test.csv").write_text("y,b,a\n1,2,2\n1,0,0\n")
    printed = command("--test", str(tmp_path / "test.csv"), "--plot", str(tmp_path / "a.png"))
    assert "test 2 1 (50.0%) 2 (100.0%) 0.5" in rows(printed)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_a_regression_target_gets_adaline():
    printed = CliRunner().invoke(cli, ["train", "-"], input="x,y\n0,0.5\n1,2.5\n2,4.5\n")
    assert "Rule: adaline" in printed.stdout
    assert "regression" in printed.stderr


@pytest.mark.parametrize("name", get_command(cli).commands)
def test_help_names_no_python_type(name):
    assert re.findall(r"<\w+>", CliRunner().invoke(cli, [name, "--help"]).stdout) == []


def test_progress_counts_the_epochs():
    waiting = Waiting()
    data = BuiltIn(name="xor").dataset()
    Result(data, Learner(), Training(epochs=5000), watcher=waiting.follow)
    assert waiting.line() == "Training: epoch 4,096 of 5,000 at most"


def test_says_how_the_classes_are_coded(command):
    assert "y, with “0” as −1 and “1” as +1." in command("--rule", "fixed_increment").stdout


def test_adalines_weights_are_rounded(command):
    assert "bias 0.1321" in rows(command("--rule", "adaline", "--epochs", "2"))


@pytest.mark.parametrize("table", ["a\x1b[2J,y\n1,0\n2,1", "a,y\n\x1b[2J,0\n2,1"])
def test_a_cell_cannot_steer_the_terminal(table):
    assert "\ufffd[2J" in CliRunner().invoke(cli, ["train", "-"], input=table + "\n3,1" * 50).output


def test_json_is_what_the_api_answers(command, client):
    printed = json.loads(command("--rule", "adaline", "--set", "factor=2", "--json").stdout)
    request = {"data": {"name": "and"}, "learner": {"rule": "adaline", "factor": 2}}
    assert printed == client.post("/api/v1/runs", json=request).json()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--rate", "fast"], "rate: “fast”"),
        (["--rule", "guess"], "rule: should be"),
        (["--target", "z"], "target: “z”"),
        (["--set", "tei=1"], "tei: no such field"),
        (["--set", "x=1"], "x: no such field"),
        (["--set", "timings=pattern"], "did you mean timing?"),
        (["--set", "task=sort"], "task: should be"),
        (["--holdout", "150%"], "holdout: should be less than 1"),
        (["--plot", "a.doc"], "plot: give a file"),
        (["--holdout", "2"], "holdout: should be"),
        (["--task", "sort"], "task: should be"),
    ],
)
def test_bad_options_are_explained(command, arguments, words):
    result = command(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_reads_standard_input_and_reports_a_missing_file():
    assert "Converged" in CliRunner().invoke(cli, ["train", "-"], input=AND).stdout
    missing = CliRunner().invoke(cli, ["train", "missing.csv"])
    assert missing.stderr == "missing.csv: No such file or directory.\n"


def test_a_misspelt_set_is_answered_with_the_sets():
    assert "iris_petals, " in CliRunner().invoke(cli, ["train", "irs"]).stderr


def test_advice_names_the_commands_own_options_and_suits_the_rule():
    def advice(*arguments, table=None):
        return CliRunner().invoke(cli, ["train", *arguments, "--epochs=1"], input=table).stderr

    assert "or use --skip-missing to leave" in advice("-", table="1,2,0\n?,3,1\n4,5,1\n")
    assert "To even them, use --standardise." in advice("iris", "--rule=adaline")
    assert "stall" not in advice("iris")
    assert "or use --task multiclass." in advice("-", table="1,0.5\n2,0.7\n3,0.1\n")
    with_a_gap = advice("-", table="set task to,b,y\n1,2,0\n,3,1\n4,5,1\n")
    assert with_a_gap.startswith(
        "row 3, column 1 (set task to): the cell is empty; fill it in, or use"
    )


def test_a_workbook_and_an_encoding_reach_the_command_and_the_api(client):
    text = "a,y\n5,да\n7,нет\n".encode("koi8-r")
    workbook = xlsx([["nothing"]], Data=[["a", "y"], [5, "да"], [7, "нет"]])
    for content, name, value in ((text, "encoding", "koi8-r"), (workbook, "sheet", "Data")):
        result = CliRunner().invoke(cli, ["train", "-", f"--{name}", value], input=content)
        assert "“да” as 0 and “нет” as 1" in result.stdout
        table = client.post("/api/v1/tables", params={name: value}, content=content).json()
        assert (table["data"], table["classes"]) == ({"x": [[5], [7]], "y": [0, 1]}, ["да", "нет"])
        assert value in table["notes"][0]
        assert table["notes"][0] in result.stderr
