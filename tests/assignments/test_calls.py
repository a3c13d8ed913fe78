"""Setting, handing in and releasing, through the API."""

import json

import numpy as np
import pytest
from perceptron_lab.grading.exercises import generator
from perceptron_lab.grading.marking import grader

from tests.assignments.course import API, Course, in_hours, slipped

XOR = {"data": {"name": "xor"}, "steps": 0}


def test_a_round(client):
    course = Course(client, ["ann", "bo", "cy"])
    assert course.work("ann")["problem"] != course.work("bo")["problem"]
    assert course.hand_in("ann", course.key("ann")).json()["grade"]["score"] == 1
    receipt = course.hand_in("bo", slipped(course.key("bo"))).json()
    assert (receipt["late"], receipt["attempts_left"]) == (False, 2)
    assert course.work("bo")["hand_ins"] == [receipt]
    scores = [row["score"] for row in course.marks().values()]
    assert scores == [1, 0.9167, None]


@pytest.mark.parametrize("feedback", ["hints", "on_release", "at_once"])
def test_right_values_wait_for_the_release(client, feedback):
    course = Course(client, feedback=feedback, attempts=1)
    receipt = course.hand_in("ann", slipped(course.key("ann")))
    assert ("grade" in receipt.json()) == (feedback != "on_release")
    seen = receipt.text + json.dumps(course.work("ann")) + client.get(course.enter("ann")).text
    assert ("should be" in seen) == ("setup=" in seen) == (feedback == "at_once")
    client.post(f"{course.url}/release")
    work = course.work("ann")
    assert "should be" in work["hand_ins"][0]["grade"]["feedback"]
    assert work["score"] == 0.9167
    assert course.hand_in("bo", course.key("bo")).status_code == 409


def test_a_retry_or_unreadable_work_costs_no_attempt(client):
    course = Course(client, attempts=1)
    key = course.key("ann")
    for answer in ({"csv": "hello"}, {"weights": key["trace"][-1]["weights"]}):
        assert "could not be marked" in course.hand_in("ann", answer).json()["detail"]
    assert course.hand_in("ann", key).json() == course.hand_in("ann", key).json()
    assert course.hand_in("ann", slipped(key)).status_code == 409


def test_late_work_is_kept_and_an_extension_outlasts_the_release(client):
    course = Course(client, deadline=in_hours(-1))
    assert course.hand_in("ann", slipped(course.key("ann"))).json()["late"]
    assert course.marks()["ann"]["late"]
    client.post(f"{course.teach()}/students/0/deadline", data={"deadline": in_hours(1)})
    client.post(f"{course.url}/release")
    assert "should be" not in json.dumps(course.work("ann"))
    assert not course.hand_in("ann", course.key("ann")).json()["late"]
    assert (course.marks()["ann"]["score"], course.marks()["ann"]["late"]) == (1, False)


def test_late_work_does_not_displace_work_that_was_on_time(client, monkeypatch):
    course = Course(client, deadline=in_hours(1))
    course.hand_in("ann", slipped(key := course.key("ann")))
    monkeypatch.setattr("time.time", lambda: 4e9)
    receipt = course.hand_in("ann", key).json()
    assert (receipt["late"], receipt["counts"]) == (True, False)
    assert course.marks()["ann"]["score"] < 1


def test_problems_and_marks_outlive_a_change_of_generator_and_grader(client, monkeypatch):
    course = Course(client)
    course.hand_in("ann", slipped(course.key("ann")))
    client.post(f"{course.url}/release")
    before = course.work("ann"), course.marks()
    monkeypatch.setattr(generator, "PERCEPTRON_UPDATES", 3)
    monkeypatch.setattr(grader, "score", lambda *_: 0)
    assert (course.work("ann"), course.marks()) == before


def test_several_problems_and_the_teachers_word(client):
    own = {"problem": {"data": {"name": "and"}, "learner": {"weights": "random"}}, "points": 30}
    course = Course(client, problems=[{"kind": "adaline_trace"}, own])
    course.hand_in("ann", course.key("ann", 1), number=1)
    assert course.marks()["ann"]["scores"] == [None, 1]
    assert course.marks()["ann"]["score"] == 0.75
    word = {"points": "5", "comment": "Seen on paper."}
    client.post(f"{course.teach()}/students/0/marks/1", data=word)
    assert course.marks()["ann"]["score"] == 0.875
    assert "paper" not in json.dumps(course.work("ann")) + client.get(course.enter("ann")).text
    client.post(f"{course.url}/release")
    assert course.work("ann")["problems"][0]["comment"] == "Seen on paper."


def test_no_line_needs_its_proof(client):
    course = Course(client, kind="line_or_proof", problem=XOR)
    assert course.hand_in("ann", {"separable": False}).status_code == 422
    assert course.hand_in("ann", {"points": [0, 9]}).status_code == 422
    assert course.hand_in("ann", {"points": [0, 1, 2]}).json()["grade"]["score"] == 0
    assert course.hand_in("ann", {"weights": [-1, 2, 2]}).json()["grade"]["score"] == 0
    assert course.hand_in("ann", {"points": [3, 0, 1, 2]}).json()["grade"]["score"] == 1


@pytest.mark.parametrize("factor", [1, 2])
def test_a_rate_is_marked_by_the_largest_eigenvalue(client, factor):
    course = Course(client, kind="converging_rate", learner={"factor": factor}, attempts=9)
    x = np.array(course.work("ann")["problem"]["data"]["x"])
    limit = 2 / factor / np.linalg.eigvalsh(x.T @ x / len(x))[-1]
    for share, score in ((0.1, 0.25), (0.5, 1), (0.99, 1), (1, 0), (3, 0)):
        assert course.hand_in("ann", {"rate": share * limit}).json()["grade"]["score"] == score
    assert course.hand_in("ann", {"rate": "fast"}).status_code == 422


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"students": ["ann", " ANN"]}, "the same id"),
        ({"students": []}, "give their ids"),
        ({"students": list(map(str, range(2001)))}, "2000"),
        ({"kind": None}, "give a kind"),
        ({"deadline": "2030-01-01T09:00"}, "timezone"),
        ({"problem": XOR}, "takes no kind"),
        ({"kind": None, "problem": {"data": {"name": "xor"}, "epochs": 99}}, "200 at most"),
        ({"kind": "line_or_proof", "problem": {"data": {"name": "xor"}, "epochs": 1}}, "give 0"),
        ({"problems": [{"kind": "adaline_trace"}]}, "give it in each"),
    ],
)
def test_refusals_name_their_cause(client, fields, cause):
    body = {"title": "T", "kind": "perceptron_trace", "students": ["ann"]} | fields
    reply = client.post(f"{API}/assignments", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
