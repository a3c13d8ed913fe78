import csv
import io

import pytest

from tests.lectures.hall import AND, QUESTION


def test_a_phone_has_one_vote_and_may_change_it_until_the_close(give):
    hall = give(QUESTION)
    assert hall.vote(1, 0).status_code == 409
    hall.do("seek", slide=0)
    for number, answer in [(1, 0), (2, 2), (3, 2), (1, 1)]:
        assert hall.vote(number, answer).status_code == 200
    assert hall.room()["answered"] == 3
    assert not {"tally", "answer"} & hall.room().keys()
    hall.do("reveal")
    assert hall.vote(1, 2).status_code == 409
    assert (hall.room()["tally"], hall.room()["answer"]) == ([0, 1, 2], 2)
    assert "If you chose B:</b> So is the other." in hall.projected()


def test_the_clicker_shows_the_tally_takes_a_second_vote_and_then_gives_the_answer(give):
    hall = give(QUESTION)
    first = hall.do("next")["poll"]
    hall.vote(1, 0)
    shown = hall.do("next")
    assert (shown["tally"], "answer" in shown) == ([1, 0, 0], False)
    assert hall.do("back")["answered"] == 0
    assert hall.vote(1, 0, poll=first).status_code == 409
    hall.vote(1, 2)
    assert hall.do("next", 2)["answer"] == 2
    assert "100% →</span> <b>0%" in hall.projected()
    rows = csv.DictReader(
        io.StringIO(hall.client.get(f"{hall.path}/votes").content.decode("utf-8-sig"))
    )
    counted = [(row["poll"], row["answer"], row["right"]) for row in rows if row["votes"] == "1"]
    assert counted == [("1", "AND", "no"), ("2", "XOR", "yes")]


def test_a_stray_click_back_loses_no_votes(give):
    hall = give(AND, QUESTION)
    hall.do("seek", slide=1)
    hall.vote(1, 0)
    hall.do("back")
    assert hall.do("next")["answered"] == 1


@pytest.mark.parametrize("answer", [3, -1, True, "XOR", None, {"x": [0, 0], "y": 1}, 0.5])
def test_what_is_no_choice_is_refused(give, answer):
    hall = give(QUESTION)
    hall.do("next")
    refusal = hall.vote(1, answer)
    assert (refusal.status_code, refusal.json()["detail"][:6]) == (422, "answer")


def test_questions_made_from_a_run_match_work_by_hand(give):
    hall = give(AND)
    hall.do("seek", slide=0)
    assert hall.do("ask", kind="change")["step"] == 1
    assert hall.do("reveal")["answer"] == 1
    asked = hall.do("ask", kind="net")
    assert (asked["step"], asked["choices"]) == (2, ["−0.5", "0.5", "1", "1.5"])
    hall.vote(1, 1)
    assert hall.do("reveal")["answer"] == 0
    assert "You left out the bias" in hall.projected()

    hall.do("ask", kind="line")
    true, bias_frozen = [[1, 0], [0.5, 1.5]], [[0, 2], [1, -1]]
    for number, through in enumerate([true, true, bias_frozen, [[0, 0], [1, 0]]]):
        assert hall.vote(number, {"through": through}).status_code == 200
    assert hall.vote(9, {"through": [[1, 1], [1, 1]]}).status_code == 422
    assert "sheaf" not in hall.projected()
    hall.do("reveal")
    assert "2 of 4 lines" in hall.projected()
    assert "You left the bias as it was" in hall.projected()


def test_a_popular_wrong_answer_is_explained_where_no_known_mistake_leads_to_it(give):
    hall = give(AND | {"step": 2})
    hall.do("next")
    hall.do("ask", kind="change")
    hall.vote(1, 1)
    hall.do("reveal")
    assert "B:</b> A net of 1 gives the output 1, and the target is 0" in hall.projected()


def test_the_plot_widens_to_hold_the_line_that_is_asked_for(give):
    hall = give(AND | {"step": 6})
    hall.do("next")
    assert hall.drawing()["bounds"]["x"]["max"] == pytest.approx(1.6)
    hall.do("ask", kind="line")  # it will cross the x1 axis at 2
    assert hall.drawing()["bounds"]["x"]["max"] > 2


def test_inputs_of_unlike_sizes_are_drawn_and_judged_each_on_its_own_scale(give):
    data = {"x": [[0, 5000], [1, 9000]], "y": [0, 1]}
    hall = give({"setup": {"data": data, "learners": [{"weights": [-0.5, 1, 0]}]}})
    hall.do("next")
    assert [each["at"] for each in hall.marks()["patterns"]["points"]] == data["x"]
    hall.do("ask", kind="line")  # it stays at x1 = 0.5
    for number, across in enumerate([0.52, 0.9]):
        hall.vote(number, {"through": [[across, 5000], [across, 9000]]})
    hall.do("reveal")
    assert "1 of 2 lines" in hall.projected()


def test_a_vote_that_nobody_had_time_for_is_not_counted_as_the_first(give):
    hall = give(QUESTION)
    hall.do("next", 2)
    hall.do("back")
    assert "Second vote" not in hall.projected()


def test_the_class_makes_the_data(give):
    hall = give({"collect": "Defeat it"})
    hall.do("next")
    for number, (x, y) in enumerate([([0, 0], 0), ([1, 1], 0), ([0, 1], 1)]):
        hall.vote(number, {"x": x, "y": y})
    assert hall.vote(5, {"x": [9, 0], "y": 1}).status_code == 422
    hall.do("next")
    hall.do("finish")
    assert "had no mistake" in hall.projected()
    assert hall.do("revote")["answered"] == 3
    hall.vote(3, {"x": [1, 0], "y": 1})
    hall.do("close")
    hall.do("finish")
    assert "No line separates" in hall.projected()
    assert hall.do("clear")["answered"] == 0
    hall.do("next")
    assert "There are no points" in hall.projected()
    assert hall.do("next")["slide"] is None
