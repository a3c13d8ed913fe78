"""Traces as text, session files, snippets and frozen copies."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

FORMAT_1 = (Path(__file__).parent.parent / "fixtures" / "export-format-1.json").read_text()
HOSTILE = ["=1+1;=2", "a|b <i>_&_ \\input{x} 5% $\n#"]


@pytest.fixture
def trace(session):
    remote = session(
        data={"x": [[2, 2], [1, -2]], "y": [0, 1], "columns": HOSTILE}, learners=[{"rate": 0.1}]
    )
    return lambda form: remote.send("GET", f"/trace?count=2&format={form}").text


def test_csv_holds_the_rows_and_no_formula(trace):
    header, first, _ = csv.reader(io.StringIO(trace("csv")))
    assert first == ["1", "1", "0", "2", "2", "0", "0", "1", "-1", "true", "-0.1", "-0.2", "-0.2"]
    assert header[3] == "x1 (=1+1;'=2)"


def test_markdown_shows_users_text_as_text(trace):
    html = MarkdownIt("commonmark").enable("table").render(trace("markdown"))
    assert html.count("<th ") == 13
    assert r"x2 (a|b &lt;i&gt;_&amp;_ \input{x} 5% $ #)" in html


def test_latex_shows_users_text_as_text(trace):
    text = trace("latex")
    assert (
        r"a\textbar{}b \textless{}i\textgreater{}\_\&\_ \textbackslash{}input\{x\} 5\% \$ \#"
        in text
    )
    assert r"$-1$ & true & $-0.1$ & $-0.2$ & $-0.2$ \\" in text


def test_latex_writes_powers_of_ten(session):
    remote = session(data={"x": [[1e-7]], "y": [1]}, learners=[{}])
    assert r"$1\times10^{-7}$" in remote.send("GET", "/trace?count=1&format=latex").text


@pytest.fixture
def edited(session):
    data = {"x": [[0, 0], [0, 1], [1, 0]], "y": [0, 1, 1], "columns": HOSTILE}
    remote = session(data=data, order="shuffled", seed=9)
    remote("POST", "/points", x=[1, 1], y=0, at_step=5)
    remote("POST", "/seek", step=11)
    return remote


def test_an_export_imports_to_the_same_run_and_step(edited, client):
    file, state = edited.send("GET", "/export"), edited("GET")
    assert state["id"] not in file.text
    copy = client.post("/api/v1/sessions/import", json=file.json()).json()
    assert all(copy[name] == state[name] for name in ("step", "data", "order", "learners"))


def test_a_file_of_format_1_replays_to_the_same_numbers(client):
    state = client.post("/api/v1/sessions/import", json=json.loads(FORMAT_1)).json()
    perceptron, adaline = (learner["weights"] for learner in state["learners"])
    assert (state["step"], perceptron) == (37, [-0.09, 0.05, -0.04])
    assert adaline == pytest.approx([0.27443446091, 0.07425860357, 0.16127040885], abs=1e-9)


def test_a_newer_format_is_refused_clearly(client):
    reply = client.post("/api/v1/sessions/import", json={"format": 2, "anything": 1})
    assert "format 2, and this release reads format 1" in reply.json()["detail"]


def places(value):
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value if isinstance(value, list) else ())
    )
    for key, child in children:
        yield value, key
        yield from places(child)


@settings(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.data(),
    st.sampled_from(
        [None, [], [[]], {}, "x", "\ud800", -1, 0, 1e308, 1e-320, 1e44, float("nan"), True]
    ),
)
def test_a_damaged_file_opens_or_is_refused(client, data, damage):
    file = json.loads(FORMAT_1)
    spots = list(places(file))
    parent, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    parent[key] = damage
    reply = client.post(
        "/api/v1/sessions/import",
        content=json.dumps(file),
        headers={"Content-Type": "application/json"},
    )
    assert reply.status_code in (201, 422)
    if reply.is_success:
        assert client.get(f"/s/{reply.json()['watch_id']}").status_code == 200


def test_the_snippet_reproduces_the_run(edited, client, capsys):
    exec(client.get(f"/s/{edited.created['watch_id']}/python?step=11").text, {})
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert printed == [learner["weights"] for learner in edited("GET")["learners"]]


def test_the_snippet_names_its_column_of_one_hot_targets(session, client, capsys):
    data = {"x": [[0], [1], [2]], "y": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
    watch_id = session(data=data, learners=[{}]).created["watch_id"]
    exec(client.get(f"/s/{watch_id}/python?step=2").text, {})
    assert capsys.readouterr().out == "[-1.0, -1.0]\n"


def test_a_frozen_copy_outlives_its_original(edited, client):
    expected = edited("GET")["learners"]
    shared = client.post(f"/api/v1/watch/{edited.created['watch_id']}/share").json()
    edited.send("DELETE")
    assert "id" not in shared
    assert client.get(f"/api/v1/watch/{shared['watch_id']}").json()["learners"] == expected
