"""Rosters and zips going in, and gradebooks, sheets and feedback coming out."""

import csv
import io
import re
import zipfile

import numpy as np
import pytest
from perceptron_lab.grading.platforms.archives import pack

from tests.assignments.course import API, key_of

MOODLE = (
    "Identifier,Full name,Email address,Grade,Maximum Grade,Feedback comments\n"
    + "".join(f"Participant {n},Ann Lee,s{n}@example.edu,,50.00,\n" for n in range(1, 7))
).encode()
FORM = {"title": "=Week/3", "attempts": "1", "book": "plain", "kind": "perceptron_trace"}
ROW = {"points": "10", "link": "", "learner": "0", "epochs": "2"}


def set_homework(client, roster=MOODLE, **fields):
    reply = client.post("/teach/new", data=FORM | ROW | fields, files={"roster": roster})
    assert reply.status_code == 204, reply.text
    return reply.headers["location"]


def table(client, url):
    return list(csv.DictReader(io.StringIO(client.get(url).content.decode("utf-8-sig"))))


def works(client, page):
    tickets = [row["link"].partition("#")[2] for row in table(client, f"{page}/links.csv")]
    return [client.get(f"{API}/work/{each}").json() for each in tickets]


def as_csv(work):
    rows = key_of(work["problem"])["trace"]
    lines = [",".join(map(str, [row["step"], row["net"], *row["weights"]])) for row in rows]
    return "\n".join(["step,net,bias,w1,w2", *lines]).encode()


def folder(number):
    return f"Ann Lee_{number}_assignsubmission_file"


def test_moodles_zip_fills_moodles_worksheet(client):
    page = set_homework(client)
    files = {
        f"{folder(n)}/hw.csv": as_csv(each) for n, each in enumerate(works(client, page)[:4], 1)
    }
    files |= {f"{folder(5)}/hw.csv": b"sorry", "<b>stray.csv": b"1"}
    for _ in range(2):
        said = client.post(f"{page}/upload", files={"answers": pack(files)}).text
    for words in ("4 files marked", "s5@example.edu: This could not", "&lt;b&gt;stray.csv"):
        assert words in said
    assert [row["Grade"] for row in table(client, f"{page}/gradebook.csv")] == [*["50"] * 4, "", ""]
    assert len(works(client, page)[0]["hand_ins"]) == 1
    returned = zipfile.ZipFile(io.BytesIO(client.get(f"{page}/returns.zip").content))
    assert returned.namelist() == [f"{folder(n)}/feedback.txt" for n in range(1, 5)]
    assert "hw.csv" in client.get(f"{page}/students/0").text


def test_canvass_zip_of_rates_fills_canvass_column(client):
    roster = b"Student,ID,SIS User ID,SIS Login ID,Section,HW (5)\nPoints Possible,,,,,20\n"
    roster += b"".join(b'"Lee, Ann",%d,u%d,a%d,A,\n' % (n, n, n) for n in (101, 102, 103))
    page = set_homework(client, roster, kind="converging_rate")
    x = np.array(works(client, page)[0]["problem"]["data"]["x"])
    rate = 1.5 / np.linalg.eigvalsh(x.T @ x / len(x))[-1]
    files = {
        "leeann_LATE_101_102_hw.txt": f"rate = {rate:.3f}".encode(),
        "leeann_102_7_hw.csv": b"rate\r\n0.001\r\n",
    }
    assert "2 files marked" in client.post(f"{page}/upload", files={"answers": pack(files)}).text
    book = table(client, f"{page}/gradebook.csv")
    assert [row["HW (5)"] for row in book] == ["20", "20", "5", ""]
    returned = zipfile.ZipFile(io.BytesIO(client.get(f"{page}/returns.zip").content))
    assert returned.namelist() == list(files)
    assert "0.001" in client.get(f"{page}/students/1").text


def test_another_assignments_zip_is_not_marked(client):
    page, other = set_homework(client), set_homework(client)
    files = {f"{folder(n)}/hw.csv": as_csv(each) for n, each in enumerate(works(client, other), 1)}
    reply = client.post(f"{page}/upload", files={"answers": pack(files)})
    assert "answer other problems" in reply.json()["detail"]
    assert not any(each["hand_ins"] for each in works(client, page))


def test_a_newer_roster_adds_students_and_removes_none(client):
    page = set_homework(client, b"email\nS1@example.edu\n=gone@example.edu\n")
    before = works(client, page)
    assert client.post(f"{page}/roster", files={"roster": b"id\n1\n2"}).status_code == 422
    client.post(f"{page}/roster", files={"roster": MOODLE})
    assert works(client, page)[:2] == before
    assert [row["student"] for row in table(client, f"{page}/links.csv")][1] == "'=gone@example.edu"
    assert len(table(client, f"{page}/gradebook.csv")) == 6


def test_a_roster_keeps_its_letters_in_any_encoding(client):
    roster = "id;name\n1;Zoë Müller\n2;Łukasz Żak\n"
    page = set_homework(client, roster.encode("utf-16"))
    assert [row["name"] for row in table(client, f"{page}/links.csv")] == [
        "Zoë Müller",
        "Łukasz Żak",
    ]
    assert client.get(f"{page}/record.json").json()["roster"] == roster


def test_each_sheet_has_its_own_link(client):
    page = set_homework(client, kind="converging_rate")
    sheets = client.get(f"{page}/sheets").text
    assert re.findall(r"http://localhost/work#[\w-]+", sheets) == [
        row["link"] for row in table(client, f"{page}/links.csv")
    ]
    assert sheets.count("data:image/svg+xml") == 6


def test_a_playground_becomes_the_problem(client):
    setup = {"data": {"name": "xor"}, "learners": [{}, {"rule": "adaline", "weights": "random"}]}
    state = client.post(f"{API}/sessions", json=setup).json()
    link = f"http://localhost/s/{state['watch_id']}"
    page = set_homework(client, kind="own_trace", link=link, learner="1")
    client.delete(f"{API}/sessions/{state['id']}")
    problem = works(client, page)[0]["problem"]
    assert problem["learner"]["weights"] == state["learners"][1]["weights"]
    assert len(key_of(problem)["trace"]) == 8


@pytest.mark.parametrize(
    "data", [{"name": "and"}, {"x": [[1], [-1]], "y": [0.5, 3], "task": "regression"}]
)
def test_a_playgrounds_adaline_becomes_a_rate_problem(client, data):
    setup = {"data": data, "learners": [{"rule": "adaline", "timing": "epoch_sum"}]}
    link = f"/s/{client.post(f'{API}/sessions', json=setup).json()['watch_id']}"
    page = set_homework(client, kind="own_converging_rate", link=link)
    assert "add their sum" in works(client, page)[0]["statement"]
    assert "Choose a rate" in client.get(f"{page}/sheets").text
