"""The manual's examples run, its links lead somewhere, and it leaves no setting or call out."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from perceptron_lab import exercise
from perceptron_lab.config import Config
from perceptron_lab.learning.learner import Learner

from tests.grading.students import PROGRAM, as_csv, solve
from tests.server import COMMAND

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
# These install, build, time or serve until stopped. tests/operations runs `serve` and its proxy.
TOO_LONG = re.compile(r"\b(scripts/|python benchmarks|uv |docker |pip |npm |perceptron-lab serve)")


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(language, text=MANUAL):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def example(words):
    (block,) = [each for each in blocks("(?:sh|python)") if words in each]
    return block


@pytest.fixture
def shell(server, tmp_path):
    """Runs a script as a reader would, beside the files that the manual speaks of."""
    secret = re.search(r"SECRET='(.*)'", doc("gradebooks"))[1]
    (tmp_path / "data.csv").write_text("a,b,y\n0,0,0\n0,1,1\n1,0,1\n")
    (tmp_path / "roster.csv").write_text("s001\ns002\n")
    (tmp_path / "answers").mkdir()
    table = as_csv(solve(exercise("perceptron_trace", secret, "s001").problem))
    (tmp_path / "answers" / "hw1_s001 (2).csv").write_text(table)
    (tmp_path / "programs").mkdir()
    (tmp_path / "programs" / "s001.py").write_text(PROGRAM)
    (tmp_path / ".curlrc").write_text("--silent\n--fail-with-body\n--noproxy 127.0.0.1\n")
    environment = os.environ | {
        "PATH": f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}",
        "CURL_HOME": str(tmp_path),
        "PERCEPTRON_LAB_DATABASE": f"sqlite:///{tmp_path / 'sessions.db'}",
        "PERCEPTRON_LAB_SECRET": secret,
    }

    def run(script):
        command = ["bash", "-ec", script.replace("http://127.0.0.1:8000", server.url)]
        return subprocess.check_output(
            command, cwd=tmp_path, env=environment, stdin=subprocess.DEVNULL, encoding="utf-8"
        )

    return run


def test_the_run_example(shell):
    assert json.loads(shell(example("api/v1/runs")))["weights"] == [-0.3, 0.2, 0.1]


def test_the_table_example(shell):
    printed = shell(example("api/v1/tables"))
    assert '"x":[[1.4],[4.7]],"y":[0.0,1.0]' in printed
    assert "“setosa” as 0 and “versicolor” as 1" in printed


def test_the_class_example(shell, tmp_path):
    shell(example("perceptron-lab worksheets"))
    assert "s002" in (tmp_path / "sheets" / "keys.html").read_text(encoding="utf-8")
    _, first, second = (tmp_path / "grades.csv").read_text(encoding="utf-8").splitlines()
    assert (first[:12], second[:10]) == ('"s001",10.0,', '"s002","",')


OTHER_SCRIPTS = [
    script
    for script in blocks("sh") + re.findall(r"`(perceptron-lab [^`]* --[^`]*)`", MANUAL)
    if not TOO_LONG.search(script) and not re.search("v1/runs|v1/tables|worksheets", script)
]


@pytest.mark.parametrize("script", OTHER_SCRIPTS, ids=lambda script: script[:30])
def test_every_other_command_runs(shell, script):
    assert shell(script)


def test_the_scripts_that_are_too_long_to_run_exist():
    named = set(re.findall(r"\b(?:scripts|benchmarks|tests)/[\w/]+\.py", MANUAL))
    assert {name for name in named if (ROOT / name).is_file()} == named > {"scripts/serve.py"}


# tests/lessons runs the example that is a lesson's module.
@pytest.mark.parametrize(
    "code", [code for code in blocks("python") if "@lesson" not in code], ids=lambda code: code[:30]
)
def test_python_runs_and_prints_what_the_manual_shows(code, capsys):
    exec(PROGRAM, names := {})
    exec(code, names)
    shown = re.match(r"```\s*```text\n(.*?)```", MANUAL.partition(code)[2], re.DOTALL)
    assert capsys.readouterr().out == (shown[1] if shown else "")


def test_the_embed_addresses_open(client):
    addresses = re.findall(r'(?:^|example\.edu)(/embed[^\s"]*)', doc("embedding"), re.MULTILINE)
    assert {client.get(address).status_code for address in addresses} == {200}


def test_every_setting_is_documented():
    assert [name for name in Learner.model_fields if f"| `{name}` |" not in doc("model")] == []
    assert [name for name in Config.model_fields if name.upper() not in doc("operations")] == []


def test_every_call_is_documented(client):
    paths = [path for path in client.get("/openapi.json").json()["paths"] if "/api/" in path]
    assert [path for path in paths if f"/{path.rpartition('/')[2]}" not in doc("api")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
