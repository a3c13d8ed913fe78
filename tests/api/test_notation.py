"""A session's notation: what it changes on the page and in exports, and what it cannot."""

import re
import subprocess

from perceptron_lab.wording.notations import NOTATIONS

from tests.installed import require


def on_page(remote, path, step=0, **form):
    headers = {"X-Edit-Id": remote.created["id"], "X-Step": str(step), "X-Open": "traces fields"}
    return remote.client.post(f"/page/{path}", data=form, headers=headers)


def test_symbols_alone_change_no_number_and_keep_the_step(session):
    remote = session(
        data={"name": "separable"}, learners=[{"weights": "random"}, {"rule": "adaline"}]
    )
    remote("POST", "/points", x=[1, 1], y=0, at_step=5)  # a reset would lose the carried weights
    before, csv = remote("POST", "/seek", step=9), remote.send("GET", "/trace?format=csv").text
    for name in NOTATIONS:
        assert on_page(remote, "notation", 9, notation=name).status_code == 200
        after = remote("GET")
        assert (after["step"], after["learners"]) == (9, before["learners"])
        assert remote.send("GET", "/trace?format=csv").text == csv


def test_the_notation_outlasts_edits_and_an_export(session, client):
    remote = session(notation="fausett")
    remote("POST", "/points", x=[2, 2], y=1)
    remote("POST", "/reset")
    copy = client.post("/api/v1/sessions/import", json=remote("GET", "/export")).json()
    assert copy["notation"] == "fausett"
    assert "notation" not in session()("GET", "/export")["run"]


def test_a_start_is_typed_in_the_books_order(session):
    remote = session(notation="fausett")
    assert 'value="1, 2, 3"' in on_page(remote, "learners/0", weights="1, 2, 3").text
    assert remote("GET")["learners"][0]["weights"] == [3, 1, 2]


def test_a_typed_order_counts_from_one(session):
    remote = session()
    assert 'value="#4, #1, #2, #3"' in on_page(remote, "plan", order="#4, 1, #2 3").text
    assert remote("GET")["order"] == [3, 0, 1, 2]
    assert (
        "no pattern #0; they run from #1 to #4" in on_page(remote, "plan", order="0, 1, 2, 3").text
    )
    assert "pattern #3 is missing" in on_page(remote, "plan", order="1, 2, 4").text


def test_a_convention_sets_the_rule_the_symbols_and_the_columns(session):
    remote = session()
    on_page(remote, "conventions/fausett")
    assert remote.send("GET", "/trace?count=1&format=markdown").text.splitlines()[::2] == [
        "| step | epoch | pattern | x1 | x2 | y_in | y | t | updated | w1 | w2 | b |",
        "| 1 | 1 | #1 | 0 | 0 | 0 | 0 | -1 | true | 0 | 0 | -1 |",
    ]


def test_an_embed_takes_a_notation(client):
    assert "<mtext>hardlim</mtext>" in client.get("/embed?data=and&notation=hagan").text
    assert "fausett" in client.get("/embed?notation=fawcett").text


def test_latex_stays_on_the_paper_with_no_package(session, tmp_path):
    pdflatex = require("pdflatex")
    wide = {"x": [[(-1.2345) ** k for k in range(14)], [1e-7] * 14], "y": [0, 1]}
    tables = [
        session(data=data, notation=name).send("GET", "/trace?learner=1&count=60&format=latex").text
        for data, name in [(wide, "plain"), *(({"name": "separable"}, name) for name in NOTATIONS)]
    ]
    # In boxes of their natural width, TeX reports any table that is wider than the text.
    body = "".join(tables).replace(r"\makebox[\linewidth]", r"\mbox")
    start = r"\documentclass{article}\setlength{\textwidth}{452pt}\begin{document}"
    (tmp_path / "trace.tex").write_text(start + body + r"\end{document}")
    log = subprocess.check_output([pdflatex, "-halt-on-error", "trace"], cwd=tmp_path, text=True)
    assert "Overfull" not in log
    assert int(re.search(r"\((\d+) pages", log)[1]) > len(tables)
