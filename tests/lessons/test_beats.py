"""A clicker takes the same way through a part, on its own page and in a lecture."""

import re

from perceptron_lab.lessons.beats import way_through

from tests.lectures.hall import Hall
from tests.lessons.conftest import PARTS


def test_a_worked_example_goes_by_phases_and_then_by_steps():
    way = way_through(PARTS["perceptron-rule", "four-points"])
    assert [each["stage"] for each in (way[0], way[1], way[-1])] == ["question", "figure", "point"]
    places = [(each["values"]["step"], each["values"]["phase"]) for each in way[1:-1]]
    assert places[:6] == [(0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (2, 0)]
    assert places[16:19] == [(4, 3), (5, 3), (6, 3)]


def test_a_lecture_stops_where_the_lesson_s_page_does(client):
    hall = Hall(client, [{"lesson": "neuron", "part": "no-bias"}])
    stops = []
    while hall.do("next")["slide"] is not None:
        stage = re.search(r'data-stage="(\w+)"', screen := hall.projected())[1]
        angle = re.search(r'<input[^>]* name="angle"[^>]* value="(\d+)"', screen)
        stops.append((stage, angle and int(angle[1])))
    _, *way = way_through(PARTS["neuron", "no-bias"])
    assert stops == [
        ("question", None),
        *((each["stage"], each["values"]["angle"]) for each in way),
    ]
