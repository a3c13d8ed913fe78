"""By no route does a phone get what the projector has not shown."""

import httpx2
import pytest

from tests.lectures.hall import AND, QUESTION, Hall, first_event

LESSON = {"lesson": "perceptron-rule", "part": "four-points"}


@pytest.fixture
def hall(server):
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        yield Hall(client, [AND, QUESTION, LESSON])


def heard(hall):
    """All that the room's code gets, from every route that takes it."""
    code = hall.code
    with httpx2.Client(base_url=hall.client.base_url, timeout=60, follow_redirects=True) as phone:
        pages = [f"/api/v1/rooms/{code}", f"/join/{code}", f"/join?code={code.lower()}"]
        streams = [f"/api/v1/rooms/{code}/events", f"/join/{code}/events"]
        texts = [phone.get(path).raise_for_status().text for path in pages]
        texts += [str(first_event(phone, path)) for path in streams]
    everything = " ".join(texts)
    assert hall.made["id"] not in everything
    assert hall.made["public_id"] not in everything
    return everything


def comes_with(hall, words, *action, **body):
    assert words not in heard(hall)
    hall.do(*action, **body)
    assert words in heard(hall)
    assert words in hall.projected()


def test_a_step_reaches_the_room_a_phase_at_a_time(hall):
    comes_with(hall, "(−1, 2, 0.5)", "next")
    hall.do("next", 4)
    comes_with(hall, "(1, 0, 1)", "next")
    comes_with(hall, "<b>−0.5</b>", "next")
    comes_with(hall, "as net &lt; 0", "next")
    comes_with(hall, "no change", "next")
    assert QUESTION["question"] not in heard(hall)


def test_the_true_line_and_the_room_s_lines_wait_for_the_lecturer(hall):
    hall.do("next", 9)
    hall.do("ask", kind="line")
    hall.vote(1, {"through": [[0.123, 0], [0, 1]]})
    hall.do("close")
    comes_with(hall, "sheaf", "tally")
    assert "1.5" not in heard(hall)
    comes_with(hall, "[-1.5,1.5,0.5]", "reveal")


def test_the_tally_and_the_answer_wait_for_the_lecturer(hall):
    comes_with(hall, QUESTION["question"], "seek", slide=1)
    assert hall.vote(1, 0).json() == {"poll": 1}
    hall.do("close")
    assert "tally" not in heard(hall)
    comes_with(hall, "100%", "tally")
    assert not any(words in heard(hall) for words in ("right", "'answer'", *QUESTION["replies"]))
    comes_with(hall, "Its classes cross.", "reveal")


def test_a_lesson_s_figure_and_point_wait_for_their_clicks(hall):
    hall.do("seek", slide=2)
    comes_with(hall, "data-plot", "next")
    assert "The point" not in heard(hall)


def test_the_code_opens_nothing_else_and_the_projector_shows_no_secret(hall):
    others = "/api/v1/lectures/{}", "/api/v1/lectures/{}/votes", "/lectures/{}", "/s/{}"
    for path in (*others, "/api/v1/watch/{}", "/teach/lectures/{}/give/screen"):
        assert hall.client.get(path.format(hall.code)).status_code == 404
    for other in (hall.code, hall.made["public_id"]):
        assert hall.client.post(f"/api/v1/lectures/{other}/next").status_code == 404
    editor = hall.client.post("/teach/lectures", data={"secret": hall.made["id"]})
    page = hall.client.get(f"{editor.headers['location']}/give").raise_for_status()
    for secret in (hall.made["id"], hall.made["public_id"]):
        assert secret not in f"{page.url} {page.text} {hall.projected()}"
