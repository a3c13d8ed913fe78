"""The manual's examples run, its links lead somewhere, and it leaves no setting or call out."""

import json
import re
from pathlib import Path

import pytest
from perceptron_lab.config import Config
from perceptron_lab.learning.learner import Learner

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def test_the_readmes_python_runs():
    (code,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    exec(code, names := {})
    assert names["result"].verdict.kind == "converged"


def test_the_api_example_runs(client):
    body = json.loads(re.search(r"-d '(.*)'", doc("api"))[1])
    assert client.post("/api/v1/runs", json=body).json()["weights"] == [-0.3, 0.2, 0.1]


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
