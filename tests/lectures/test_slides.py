import re

import pytest
from perceptron_lab.lessons.catalogue import lessons
from perceptron_lab.web.lectures.ready_made import ready_made

from tests.lectures.hall import AND, QUESTION

EVERY_PART = [
    {"lesson": name, "part": part} for name in lessons() for part in lessons()[name].parts
]
ODD_RUNS = [
    {"data": {"name": "xor"}},
    {"data": {"name": "parity"}, "learners": [{}]},
    {"data": {"name": "iris"}, "max_epochs": 3},
    {"data": {"x": [], "y": []}},
    {"data": {"x": [[1e9, 1e-9], [1e9, 2e-9]], "y": [0, 1]}, "max_epochs": 3},
    {"data": {"x": [[1], [2]], "y": [0.5, 3], "task": "regression"}},
    {"data": {"name": "rings"}, "learners": [{"features": "quadratic"}], "notation": "fausett"},
    {"data": {"name": "and"}, "learners": [{"rule": "adaline", "rate": 50}]},
]


def click_through(hall):
    """Every screen is drawn, to the end."""
    while hall.do("next")["slide"] is not None:
        hall.projected()


def test_the_clicker_goes_through_every_part_of_every_lesson(give):
    hall = give(*EVERY_PART)
    click_through(hall)
    assert "That is the end" in hall.projected()
    assert hall.do("back")["slide"] == len(EVERY_PART) - 1
    assert "The point" in hall.projected()


@pytest.mark.parametrize("name", ready_made())
def test_a_built_in_lecture_can_be_given(give, name):
    slides = ready_made()[name].model_dump(mode="json")["slides"]
    hall = give(*(slide for slide in slides if "lesson" not in slide))
    click_through(hall)
    assert "Will the weights change?" in hall.client.get(f"{hall.path}/votes").text


@pytest.mark.parametrize("setup", ODD_RUNS)
def test_any_run_can_be_shown_and_asked_about_or_says_why_not(give, setup):
    hall = give({"setup": setup, "steps": 2, "unfolded": 1})
    click_through(hall)
    hall.do("back")
    for aside in ("curve", "proof", None):
        hall.do("adjust", aside=aside)
        hall.projected()
    for kind in ("change", "net", "line"):
        if (status := hall.attempt("ask", kind=kind).status_code) == 200:
            hall.projected()
            hall.do("reveal")
            hall.projected()
        assert status in (200, 409)


def test_playing_in_class_leaves_the_prepared_example(give):
    hall = give(AND)
    hall.do("next")
    hall.do("adjust", data="xor", rate=1)
    hall.do("finish")
    assert "No line separates" in hall.projected()
    assert hall.client.get(hall.path).json() == hall.made
    hall.do("seek", slide=0)
    assert "(−1, 2, 0.5)" in hall.projected()


def test_a_new_rate_keeps_the_learners_in_proportion_and_new_data_lose_the_old_title(give):
    learners = [{"rate": 1}, {"rule": "adaline", "rate": 0.1}]
    hall = give({"title": "Learn AND", "setup": {"data": {"name": "and"}, "learners": learners}})
    hall.do("next")
    hall.do("adjust", rate=0.5)
    assert re.findall(r'aria-label="(\w+), η = ([\d.]+)\.', hall.projected()) == [
        ("Perceptron", "0.5"),
        ("Adaline", "0.05"),
    ]
    hall.do("adjust", data="xor")
    assert '"heading">Learn AND' not in hall.projected()


def test_a_layer_is_drawn_with_its_regions_and_explained_a_neuron_at_a_time(give):
    hall = give({"setup": {"data": {"name": "iris_petals"}, "learners": [{}], "max_epochs": 2}})
    hall.do("next")
    marks = hall.marks()
    assert marks["largest"]["colours"] == ["low", "high", "class-2"]
    assert len({each["style"]["shape"] for each in marks["patterns"]["points"]}) == 3
    hall.do("adjust", aside="proof", neuron=1)
    assert "“versicolor” against the rest: No line" in hall.projected()
    assert hall.attempt("adjust", neuron=3).status_code == 422


def test_wide_data_are_drawn_by_their_nets_which_a_question_does_not_point_out(give):
    learners = [{"weights": [-1, 4, 2, 1]}]
    hall = give({"setup": {"data": {"name": "parity"}, "learners": learners}})
    hall.do("next")
    hall.do("ask", kind="net")
    assert [each["at"][0] for each in hall.marks()["patterns"]["points"]] == [*range(-1, 7)]
    assert "ring" not in hall.marks()
    hall.do("reveal")
    assert hall.marks()["ring"]["at"] == [[-1, 1]]


def test_a_fit_is_drawn_against_its_targets(give):
    data = {"x": [[1], [2]], "y": [0.5, 3], "task": "regression"}
    hall = give({"setup": {"data": data, "learners": [{"rule": "adaline", "weights": [1, 2]}]}})
    hall.do("next")
    constant, slope, up = hall.marks()["line"]["line"]
    assert (constant / -up, slope / -up) == (1, 2)
    assert [each["at"] for each in hall.marks()["patterns"]["points"]] == [[1, 0.5], [2, 3]]


def test_a_slide_that_is_rewritten_on_screen_starts_afresh(give):
    hall = give(AND, QUESTION)
    hall.do("seek", slide=1)
    hall.vote(1, 0)
    hall.client.put(hall.path, json={"title": "A", "slides": [AND, QUESTION | {"question": "So?"}]})
    assert (hall.room()["question"], hall.room()["answered"]) == ("So?", 0)
    hall.vote(1, 1)
    assert "So?,,OR,no,1" in hall.client.get(f"{hall.path}/votes").text


def test_a_code_may_be_pasted_with_its_address_and_a_wrong_one_is_asked_for_again(give):
    hall = give(AND)
    pasted = hall.client.get("/join", params={"code": f"http://lab.example.edu/join/{hall.code}"})
    assert pasted.url.path == f"/join/{hall.code}"
    assert "The code on the screen" in hall.client.get("/join/AAAAAA").text


def test_an_edit_keeps_the_room_with_its_slide_and_its_votes(give):
    hall = give(AND, QUESTION)
    hall.do("seek", slide=1)
    hall.vote(1, 0)
    hall.client.put(hall.path, json={"title": "Week 3", "slides": [QUESTION, AND]})
    assert (hall.room()["slide"], hall.room()["answered"]) == (0, 1)
    hall.client.put(hall.path, json={"title": "Week 3", "slides": [AND]})
    assert hall.room()["slide"] is None


@pytest.mark.parametrize(
    ("slide", "detail"),
    [
        ({}, "slides[0]: a slide needs one of the fields setup"),
        ({"lesson": "xor", "part": "x"}, "slides[0].part: give one of sixteen"),
        ({"lesson": "x", "part": "x"}, "slides[0].lesson: give one of"),
        ({"collect": "a\0"}, "slides[0].collect: holds a control character"),
        (QUESTION | {"answer": 3}, "slides[0]: answer is an index: give 0 to 2"),
        ({"setup": {"data": {"x": [[1]], "y": []}}}, "slides[0].setup."),
        (
            {"setup": {"data": {"name": "parity"}}, "ask": [{"step": 1, "kind": "line"}]},
            "slides[0].ask: A line can be drawn only",
        ),
    ],
)
def test_a_slide_that_could_not_be_shown_is_refused(client, slide, detail):
    refusal = client.post("/api/v1/lectures", json={"title": "A", "slides": [slide]})
    assert refusal.status_code == 422
    assert refusal.json()["detail"].startswith(detail)


def test_a_lecturer_s_words_stay_text(give):
    hall = give({"question": "=1+<b>$x\t\n", "choices": ["<i>", "@A1"]})
    hall.do("next")
    assert "=1+&lt;b&gt;$x" in hall.projected()
    assert "'=1+<b>$x,,'@A1" in hall.client.get(f"{hall.path}/votes").text
