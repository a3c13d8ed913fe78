"""A stored database gives the same numbers in every release, and can be backed up."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from perceptron_lab.lectures.lecture_store import lectures_stored
from perceptron_lab.sessions.pruning import usage
from perceptron_lab.storage import tables
from perceptron_lab.storage.database import Database
from perceptron_lab.storage.failures import DatabaseError

from tests.assignments.course import key_of
from tests.operations.calls import execute, in_process

HERE = Path(__file__).parent
# Each format's fixture holds the same sessions: their numbers as stored, and after each undo.
RECORDED = json.loads((HERE / "format_1.json").read_text())
FORMATS = sorted(path.stem for path in HERE.glob("format_*.sql"))


def restore(url, name):
    """SQLite dumped the fixtures. PostgreSQL needs each table after those that it refers to."""
    dump = (HERE / f"{name}.sql").read_text()
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(sa.make_url(url).database)) as connection:
            connection.executescript(dump)
        return
    dump = re.sub(r"X'(\w+)'", r"'\\x\1'", dump).replace(" BLOB", " BYTEA")
    _, *parts = re.split(r"(?=CREATE )", dump.removesuffix("COMMIT;\n"))
    parts.sort(key=lambda part: [each in part for each in ("INDEX", "ES runs", "REFERENCES")])
    with psycopg.connect(url) as connection:
        connection.execute("".join(parts))


@pytest.mark.parametrize("name", FORMATS)
def test_stored_sessions_replay_to_the_recorded_numbers(url, name):
    restore(url, name)
    with in_process(url) as api:
        for session, runs in RECORDED.items():
            state = api.get(f"/watch/watch-{session}").json()
            for recorded in runs:
                assert state["step"] == recorded["step"]
                assert [learner["updates"] for learner in state["learners"]] == recorded["updates"]
                for learner, weights in zip(state["learners"], recorded["weights"], strict=True):
                    slack = 0 if learner["settings"]["arithmetic"] == "exact" else 1e-9
                    assert learner["weights"] == pytest.approx(weights, rel=0, abs=slack)
                state = api.post(f"/sessions/{session}/undo").json()
            assert state["detail"] == "There is nothing to undo."
            assert api.post(f"/sessions/{session}/reset").json()["step"] == 0


@pytest.mark.parametrize("name", [None, *FORMATS])
def test_the_migrations_lead_to_the_tables_of_today(url, name):
    if name:
        restore(url, name)
    with closing(Database(url, 10**9)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        taken = usage(database).size + lectures_stored(connection)[1]
        taken += sum(connection.scalars(sa.select(tables.assignments.c.size)))
        assert connection.scalar(tables.ledger.select()) == taken
        assert connection.scalar(tables.formats.select()) == 3


@pytest.mark.parametrize("name", ["format_6", "format_7"])
def test_a_stored_lecture_carries_on_with_its_votes(url, name):
    restore(url, name)
    with in_process(url) as api:
        assert api.get("/rooms/BCDFGH").json()["answered"] == 1
        assert api.post("/lectures/week-3/reveal").json()["step"] == 1
        assert "XOR,yes,1" in api.get("/lectures/week-3/votes").text


@pytest.mark.parametrize("stored", ["format_6", "format_7"])
def test_stored_homework_keeps_its_problems_and_marks_and_takes_more(url, stored):
    restore(url, stored)
    with in_process(url) as api:
        ann, bo = (api.get(f"/work/ticket-{name}").json() for name in ("ann", "bo"))
        assert ann["problem"]["data"]["x"] == [[-1, 3], [2, 1], [0, -1], [1, 1]]
        assert bo["problem"]["learner"]["weights"] == [0.5, 1, -1]
        (handed,) = ann["hand_ins"]
        assert (handed["receipt"], handed["attempts_left"]) == ("6432-FSRT", 2)
        assert handed["answer"]["trace"][-1]["weights"] == [0, -0.5, 77]
        assert handed["grade"]["first_error"] == {"step": 12, "field": "weights"}
        api.post("/work/ticket-bo", json={"answer": key_of(bo["problem"])})
        rows = api.get("/assignments/homework-1/marks").json()["rows"]
        assert [row["score"] for row in rows] == [0.9167, 1]
        for door, secret, words in (
            ("teach/assignments", "homework-1", "Homework 1"),
            ("work", "ticket-ann", "6432-FSRT"),
        ):
            page = api.post(f"http://localhost/{door}", data={"secret": secret}).headers["location"]
            assert words in api.get(f"http://localhost{page}").text


def test_a_lost_piece_spoils_only_its_own_session(url):
    restore(url, "format_2")
    execute(url, sa.text("DELETE FROM pieces WHERE token LIKE '37%' AND place > 0"))
    with in_process(url) as api:
        refusal = api.get("/sessions/and")
        assert "missing from the database" in refusal.json()["detail"]
        assert "retry-after" not in refusal.headers
        assert api.get("/sessions/regression").json()["step"] == 10
        assert api.delete("/sessions/and").status_code == 204


def test_a_newer_format_is_refused(url):
    Database(url, 0).close()
    execute(url, sa.text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(DatabaseError, match=r"format 99, and this release reads format \d+\. Upgr"):
        Database(url, 0)


def test_the_manuals_backup_holds_the_latest_change(database, tmp_path):
    restore(url := f"sqlite:///{database}", "format_1")
    with in_process(url) as api, closing(sqlite3.connect(database)) as connection:
        assert api.post("/sessions/and/step").json()["step"] == 25
        connection.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
    with in_process(f"sqlite:///{tmp_path}/backup.db") as api:
        assert api.get("/sessions/and").json()["step"] == 25
