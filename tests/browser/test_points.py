"""Adding, moving and deleting points, by mouse, finger, keyboard and table."""

import json

from playwright.sync_api import expect

from tests.visitor import SCRIPT


def drag(student, start, end, *, drop=True):
    mouse = student.page.mouse
    mouse.move(*student.pixel(*start))
    mouse.down()
    mouse.move(*student.pixel(*end), steps=5)
    if drop:
        mouse.up()


def test_clicks_add_points_of_either_class_on_a_tidy_grid(visit):
    student = visit()
    student.press("Clear")
    student.sees("#message-0", "No points yet")
    student.page.mouse.click(*student.pixel(2.03, 3.04))
    student.page.get_by_role("radio", name="Add 0").check()
    student.page.mouse.click(*student.pixel(-0.96, -3, learner=1))
    assert student.state()["data"] == {"x": [[2, 3], [-1, -3]], "y": [1, 0]}


def test_one_drag_is_one_edit_and_the_axes_hold_still(visit):
    student = visit()
    student.press("Step")
    origin = student.pixel(0, 0)
    drag(student, (3.5, 0.6), (4, -4))
    assert student.state()["data"]["x"][4] == [4, -4]
    assert student.pixel(0, 0) == origin
    student.page.keyboard.press("Control+z")
    state = student.state()
    assert (state["data"]["x"][4], state["step"]) == ([3.5, 0.6], 1)
    student.press("Redo")
    assert student.state()["data"]["x"][4] == [4, -4]


def test_quick_erasures_remove_the_points_that_were_clicked(visit):
    student = visit()
    student.press("AND")
    spots = [student.pixel(0, 0), student.pixel(1, 0), student.pixel(1, 1)]
    student.page.get_by_role("radio", name="Erase").check()
    student.page.mouse.click(*spots[0])
    student.page.mouse.click(*spots[1])
    student.page.mouse.click(*spots[2], button="right")
    assert student.state()["data"]["x"] == [[0, 1]]


def test_an_edit_brings_only_its_own_point_and_the_page_keeps_the_rest(visit):
    student = visit()
    student.press("AND")

    def holds_what_is_stored(sent):
        data = student.state()["data"]
        world = student.page.evaluate(f"async () => (await {SCRIPT}).scene.world")
        assert world["points"] == data["x"]
        assert [each["targets"] for each in world["learners"]] == [data["y"]] * 2
        assert json.loads(student.page.text_content("#patterns"))["points"] == (
            data["x"] if sent is None else sent
        )

    student.page.mouse.click(*student.pixel(0.5, 0.5))
    holds_what_is_stored([[0.5, 0.5]])
    drag(student, (1, 0), (1, 0.5))
    holds_what_is_stored([[1, 0.5]])
    student.page.mouse.click(*student.pixel(0, 0), button="right")
    holds_what_is_stored([])
    student.press("Undo")
    holds_what_is_stored(None)


def test_a_point_added_during_play_carries_on_from_the_step_on_screen(visit):
    student = visit()
    student.press("Rings")
    student.page.get_by_label("Speed").select_option("Fast")
    student.press("Play")
    student.page.wait_for_function("() => document.getElementById('timeline').valueAsNumber > 12")
    student.page.mouse.click(*student.pixel(4, 4))
    student.sees("#panel-0 .score", "of 33")
    student.press("Pause")
    start = student.state()["learners"][1]["start"]
    student.press("Undo")
    before = student.state()
    assert before["step"] > 12
    assert before["learners"][1]["weights"] == start


def test_points_can_be_typed_exactly(visit):
    student = visit()
    student.expects_refusals = True
    student.press("AND")
    page = student.page
    student.open_tab("Points")
    page.get_by_label("New point x1").fill("0.125")
    student.type("New point x2", "oops")
    student.sees("#new-point-problem", "x2: “oops” is not a number")
    student.type("New point x2", "−7,5")
    expect(page.get_by_label("New point x1")).to_be_empty()
    student.type("Pattern #2 x2", "1.001")
    page.get_by_label("Pattern #3 class").select_option("high")
    student.press("Delete pattern #1")
    assert student.state()["data"] == {
        "x": [[0, 1.001], [1, 0], [1, 1], [0.125, -7.5]],
        "y": [0, 1, 1, 1],
    }
    expect(page.get_by_label("Pattern #1 x2")).to_have_value("1.001")


def test_the_keyboard_alone_adds_moves_and_deletes(visit):
    student = visit()
    student.press("Clear")

    def keys(*names):
        for name in names:
            student.page.keyboard.press(name)
        return student.state()["data"]

    for _ in range(70):
        if not student.page.evaluate("document.activeElement.id === 'plot-0'"):
            student.page.keyboard.press("Tab")
    assert keys("Shift+ArrowRight", "Enter", "c", "ArrowUp", "ArrowUp", "Enter") == {
        "x": [[1, 0], [1, 0.4]],
        "y": [1, 0],
    }
    assert keys("Enter", "Shift+ArrowUp", "Enter")["x"] == [[1, 0], [1, 1.4]]
    assert keys("Delete")["x"] == [[1, 0]]


def test_a_finger_adds_and_drags_on_a_phone(visit):
    student = visit(size=(390, 664), has_touch=True, is_mobile=True)
    student.page.touchscreen.tap(*student.pixel(3, 3))
    assert student.state()["data"]["x"][-1] == [3, 3]
    finger = student.page.context.new_cdp_session(student.page)
    for kind, spots in (("Start", [(3, 3)]), ("Move", [(3, 1)]), ("Move", [(3, -2)]), ("End", [])):
        touches = [dict(zip("xy", student.pixel(*spot), strict=True)) for spot in spots]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    assert student.state()["data"]["x"][-1] == [3, -2]
    assert student.page.evaluate("scrollY") == 0
