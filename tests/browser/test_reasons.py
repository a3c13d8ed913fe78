"""The Why, Weight space and Rates tabs, and dragging the line."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.test_points import drag
from tests.visitor import SCRIPT


def open_tab(student, name):
    student.open_tab(name)


def drawn(student, part):
    return student.page.evaluate(f"async () => (await {SCRIPT}).scene.insight.{part}")


def test_xors_diagonals_cross_at_the_witness(visit):
    student = visit()
    student.press("XOR", "Finish")
    student.page.get_by_role("button", name="Show why").first.click()
    student.sees("#why-0", "a blend of patterns #2 and #3 and a blend of patterns #1 and #4")
    student.sees("#why-0", "gets 1 wrong. The faint lines are from its cycle")
    marks = drawn(student, "overlays[0]")
    assert [each["at"] for each in marks if each["mark"] == "diamond"] == [[[0.5, 0.5]]]


def test_the_reason_follows_a_drag_before_it_is_dropped(visit):
    student = visit()
    student.press("AND", "Step")
    open_tab(student, "Why")
    student.sees("#why-0", "A line separates the classes")
    version = student.state()["version"]
    drag(student, (1, 1), (0.2, 0.2), drop=False)
    student.sees("#why-0", "No line separates the classes")
    assert student.state()["version"] == version


def test_the_bound_stands_beside_the_updates_and_the_matrix_adds_up(visit):
    student = visit()
    student.press("4 points", "Epoch")
    open_tab(student, "Why")
    student.sees("#why-0", "updates at most. It has made 2 so far.")
    student.open_tab("Scores")
    student.sees("#scores-0", "Training: 50% right")
    expect(student.page.locator("#scores-0 td")).to_have_text(["1", "1", "1", "1"])
    student.open_tab("Why")
    student.press("AND")
    student.choose("Bias", "Off")
    student.sees("#why-0", "Only the missing bias is at fault")


def test_steps_keep_a_tab_current_with_no_second_request(visit):
    student, asked = visit(), []
    student.press("4 points")
    student.page.on("request", lambda sent: asked.extend(re.findall("insight", sent.url)))
    student.open_tab("Why")
    student.sees("#why-0", "It has made 0 so far.")
    student.press("Step", "Step", "Step", "Step")
    student.sees("#why-0", "It has made 2 so far.")
    student.open_tab("Weight space")
    student.sees("#space-note-0", "Each pattern is a line")
    student.press("Step", "Step", "Step")
    assert len(asked) == 2

    for button in ("Step", "Back", "Step", "Reset", "Step", "Undo", "Step"):
        student.press(button)
        weights = np.array([each["weights"] for each in student.state()["learners"]])
        for _ in range(200):
            tips = [path[-1] for path in drawn(student, "paths")]
            if np.allclose(tips, weights[:, 1:], atol=1e-3):
                break
            student.settle()
        assert np.allclose(tips, weights[:, 1:], atol=1e-3), button
        student.sees("#space-note-0", f"b = {weights[0, 0]:g},".replace("-", "−"))


def test_a_click_on_the_rates_tries_that_rate(visit):
    student = visit()
    student.press("4 points", "Settings")
    student.sees("#learner-1-limit", "above 0.116")
    open_tab(student, "Rates")
    student.page.locator("#sweep-1 .diverged").last.click()
    student.press("Finish")
    adaline = student.state()["learners"][1]
    assert (adaline["settings"]["rate"], adaline["verdict"]["kind"]) == (0.2, "diverged")
    student.reach(student.page.get_by_label("Slider for the Adaline rate")).press("Home")
    assert student.state()["learners"][1]["settings"]["rate"] == 0.00037


def test_a_click_in_the_solution_region_sets_weights_that_solve_it(visit):
    student = visit()
    student.press("Finish")
    open_tab(student, "Weight space")
    student.sees("#space-note-0", "This is the slice with b =")
    space = drawn(student, "spaces[0].drawing")
    region, last = space["marks"][0]["at"], drawn(student, "paths[0]")[-1:]
    corners = region + 3 * len(region) * last  # the region runs on past the edge of the plot
    shares = [
        (sum(axis) / len(corners) - span["min"]) / (span["max"] - span["min"]) - 0.5
        for axis, span in zip(zip(*corners, strict=True), space["bounds"].values(), strict=True)
    ]
    canvas = student.page.locator("#space-0")
    side = canvas.bounding_box()["width"]
    canvas.click(
        position={"x": side * (0.55 + 0.9 * shares[0]), "y": side * (0.47 - 0.9 * shares[1])}
    )
    state = student.state()
    assert (state["step"], state["learners"][0]["misclassified"]) == (0, 0)
    student.page.get_by_label("Axes").first.select_option("b and w1")
    student.sees("#space-note-1", "slice with w2 =")


def test_dragging_the_line_slides_it_and_dragging_its_arrow_turns_it(visit):
    student = visit(reduced_motion="reduce")  # a gliding line is not yet where it is grasped
    student.press("AND")
    student.type("Perceptron Start", "-0.5, 1, 1")
    student.sees("#panel-0 .score", "2 of 4 wrong")
    drag(student, (0.5, 0), (1.1, 0.4), drop=False)
    student.sees("#panel-0 .score", "0 of 4 wrong")
    student.page.mouse.up()
    assert student.state()["learners"][0]["weights"] == pytest.approx([-1.5, 1, 1], abs=0.03)

    foot, tip = student.page.evaluate(f"""async () => {{
        const {{ plotOn }} = await {SCRIPT};
        const {{ painter, viewport }} = plotOn(document.getElementById("plot-0"));
        const [{{ foot, tip }}] = painter.weightArrows.values();
        return [foot, tip].map((pixel) => viewport.fromPixels(pixel));
    }}""")
    drag(student, tip, (foot[0] + 0.4, foot[1]))
    assert student.state()["learners"][0]["weights"][1:] == pytest.approx([1.41, 0], abs=0.05)


def test_a_probe_answers_without_adding_a_point(visit):
    student = visit()
    student.press("4 points", "Finish")
    student.page.get_by_role("radio", name="Test a spot").check()
    student.page.mouse.click(*student.pixel(-2, -1))
    student.sees("#announcer", "net 8: class 1")
    assert len(student.state()["data"]["x"]) == 4
