"""Many classes, unseen patterns and the weights to keep, in the page."""

import json
from urllib.parse import quote

from playwright.sync_api import expect


def opened(visit, **request):
    return visit(f"/?setup={quote(json.dumps(request))}")


def test_a_point_of_a_third_class_makes_a_layer_and_one_undo_unmakes_it(visit):
    student = visit()
    student.press("6 points")
    student.page.get_by_role("radio", name="New class").check()
    student.page.mouse.click(*student.pixel(0.5, 0.5))
    data = student.state()["data"]
    assert (data["task"], sorted(set(data["y"]))) == ("multiclass", [0, 1, 2])
    expect(student.page.get_by_role("radio", name="Add 2")).to_be_checked()
    student.press("Settings")
    student.type("Name of Class 2", "cherry")
    student.sees("#tool", "Add cherry")
    student.press("Undo", "Undo")
    assert "task" not in student.state()["data"]


def test_each_neuron_of_iris_has_its_own_arithmetic_table_and_proof(visit):
    student = visit()
    student.press("Iris petals", "Step")
    student.sees("#working-0", "= 1")
    student.choose("Perceptron: neuron for", "versicolor")
    expect(student.page.locator("#neuron-1")).to_have_value("1")
    student.sees("#message-1", "“versicolor” against the rest")
    student.open_tab("Table")
    expect(student.page.locator("#rows-0 > :last-child > *").nth(4)).to_have_text("0")
    student.press("Finish")
    student.sees("#message-0", "Cut off from the rest without a mistake: “setosa”")
    student.open_tab("Why")
    student.sees("#why-0", "No line")


def test_held_out_patterns_are_scored_beside_the_commonest_class(visit):
    student = visit()
    student.press("Iris")
    student.choose("Hold out", "30% for testing")
    student.choose("Weights to use", "average")
    student.press("Epoch")
    learner = student.state()["learners"][0]
    student.sees("#score-0", f"{learner['misclassified']} of 105 wrong")
    student.page.locator("#score-0 button").click()
    student.sees("#scores-0", f"{learner['test']['misclassified']} of 45 wrong")
    student.sees("#scores-0", "commonest class gets 33.3%")
    cells = student.page.locator("#scores-0 table").last.locator("td")
    expect(cells).to_have_text([str(n) for row in learner["test"]["confusion"] for n in row])
    assert student.violations() == []
    student.choose("Hold out", "None")
    student.sees("#score-0", "of 150 wrong")


def test_standardising_is_offered_for_unlike_scales_and_never_done_unasked(visit):
    x = [[25, 30_000], [40, 52_000], [33, 81_000], [58, 64_000]]
    student = opened(visit, data={"x": x, "y": [0, 0, 1, 1]})
    student.press("Step", "Back")
    assert student.state()["data"]["x"] == x
    student.press("Standardise them")
    assert student.state()["data"]["scaling"]["mean"] == [39, 56_750]
    expect(student.page.locator("#offer")).to_have_count(0)


def test_the_table_shows_eight_inputs_and_says_when_there_are_more(visit):
    def header(width):
        x = [list(range(width)), [1] * width]
        student = opened(visit, data={"x": x, "y": [0, 1], "classes": ["cat", "dog"]})
        student.sees("#tools", "catdog")
        student.open_tab("Table")
        return student.page.locator("#trace-0 th[scope=col]").last

    expect(header(8)).to_contain_text("w8")
    expect(header(11)).to_have_text("and 3 more")
