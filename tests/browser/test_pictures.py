"""What is on the canvases, and how the pointer and the keyboard act on them."""

import json
from io import BytesIO
from itertools import combinations
from urllib.parse import quote

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from tests.browser.test_points import drag
from tests.visitor import SCRIPT

AND = {"name": "and"}


def address(data, step=0, **setup):
    return f"/?step={step}&setup={quote(json.dumps({'data': data, 'max_epochs': 5, **setup}))}"


def of_plot(student, expression, learner=0):
    student.settle()
    return student.page.evaluate(f"""async () => {{
        const plot = (await {SCRIPT}).plotOn(document.getElementById("plot-{learner}"));
        const drawing = (await plot.describer())([25, 25], true);
        plot.draw();
        return {expression};
    }}""")


def marks(student, kind, learner=0):
    return [each for each in of_plot(student, "drawing.marks", learner) if each["mark"] == kind]


def words(student, learner=0):
    return [each.get("words") for each in of_plot(student, "drawing.marks", learner)]


def test_a_step_shows_its_update_its_error_and_its_patterns_number(visit):
    student = visit(address({"name": "lecture_four_points"}, 1))
    [update] = marks(student, "update")
    assert (update["before"], update["line"], update["at"]) == ([0, 0, 0], [-1, -2, -2], [[2, 2]])
    assert {"η·e·x", "#1"} <= set(words(student))
    student.press("Step", "Step")
    [miss] = marks(student, "miss", 1)  # w = 0.05·(1, 1, −2), so (−2, 2) has the net −0.25
    assert miss["words"] == "e = 0.25"
    assert miss["line"] == pytest.approx([0.05, 0.05, -0.1])


@pytest.mark.parametrize(("motion", "swings"), [("no-preference", True), ("reduce", False)])
def test_the_line_swings_unless_motion_is_reduced(visit, motion, swings):
    student = visit(address({"name": "lecture_four_points"}), reduced_motion=motion)
    student.settle()
    share = student.page.evaluate(f"""async () => {{
        const {{ plotOn, scene, post }} = await {SCRIPT};
        const describe = await plotOn(document.getElementById("plot-0")).describer();
        post("step");
        await new Promise((done) => scene.on("moment", done));
        return describe([25, 25], false).marks.find(({{ mark }}) => mark === "update").share;
    }}""")
    assert (share < 1) == swings


def test_no_label_covers_another(visit):
    student = visit(address({"name": "xor"}, 14), size=(1024, 768))
    student.show("One plot")
    student.open_tab("Why")
    student.sees("#why-0", "No line separates")
    boxes = of_plot(student, "plot.painter.labels.written")
    assert len(boxes) >= 8  # the axes, the learners and the four patterns
    for one, other in combinations(boxes, 2):
        gaps = zip(one["centre"], other["centre"], one["size"], other["size"], strict=True)
        assert any(abs(a - b) >= (c + d) / 2 for a, b, c, d in gaps)


def test_a_drag_or_a_near_miss_never_adds_a_point(visit):
    student = visit(address(AND, learners=[{"features": "squares", "weights": [-1, 0, 0, 2, 2]}]))
    student.press("Step")
    drag(student, (0.5, 0.5), (0.3, 0.8))  # on the curve
    x, y = student.pixel(1, 1)
    student.page.mouse.click(x + 13, y)
    student.page.mouse.down()
    student.page.mouse.move(x - 60, y + 60, steps=3)
    student.page.mouse.up()
    assert student.state()["data"]["x"] == [[0, 0], [0, 1], [1, 0], [1, 1]]


def test_play_waits_while_the_line_is_dragged(visit):
    rested = [{"weights": [-1.5, 1, 1]}, {"rule": "adaline", "rate": 1e-4}]
    student = visit(address(AND, learners=rested, max_epochs=1000))
    student.press("Step", "Epoch")
    student.page.get_by_role("button", name="Play").click()
    drag(student, (0.9, 0.6), (0.7, 0.5), drop=False)
    expect(student.page.get_by_role("button", name="Play")).to_be_visible()
    student.page.mouse.up()
    student.press("Pause")
    state = student.state()
    assert len(state["data"]["x"]) == 4
    assert state["learners"][0]["start"] == pytest.approx([-1.2, 1, 1], abs=0.03)


def test_dragging_one_line_lets_the_other_learner_carry_on(visit):
    learners = [{"weights": [-1.5, 1, 1]}, {"rule": "adaline"}]
    student = visit(address(AND, 7, learners=learners))
    student.press("Step")
    learned = student.state()["learners"][1]["weights"]
    drag(student, (0.9, 0.6), (0.7, 0.5))
    assert student.state()["learners"][1]["start"] == learned != [0, 0, 0]


def test_a_held_point_is_one_state_everywhere_and_escape_puts_it_back(visit):
    student = visit(address(AND, learners=[{"weights": [-1.5, 1, 1]}, {"rule": "adaline"}]))
    student.press("Step")
    student.open_tab("Why")
    drag(student, (1, 1), (0.2, 0.2), drop=False)
    student.sees("#why-0", "No line separates the classes")
    student.sees("#panel-0 .score", "1 of 4 wrong")
    for learner in (0, 1):
        assert marks(student, "patterns", learner)[0]["points"][3]["at"] == [0.2, 0.2]
    student.page.keyboard.press("Escape")
    student.page.mouse.up()
    student.sees("#panel-0 .score", "0 of 4 wrong")
    student.sees("#why-0", "A line separates the classes")
    assert student.state()["data"]["x"][3:] == [[1, 1]]


def test_the_view_follows_a_typo_and_its_mending_and_can_be_zoomed(visit):
    student = visit(address(AND))
    student.open_tab("Points")
    fitted = of_plot(student, "drawing.bounds")
    student.type("Pattern #4 x1", "100")
    bounds = of_plot(student, "drawing.bounds")
    assert bounds["x"]["max"] > 100 > 2 > bounds["y"]["max"]
    student.type("Pattern #4 x1", "1")
    assert of_plot(student, "drawing.bounds") == fitted
    student.page.locator("#plot-0").hover()
    student.page.get_by_role("button", name="Zoom in").first.click()
    assert of_plot(student, "drawing.bounds", 1)["x"]["max"] < fitted["x"]["max"]
    student.page.locator("#plot-0").press("0")
    assert of_plot(student, "drawing.bounds") == fitted


def test_the_product_lifts_xor_into_a_cube_that_can_be_turned(visit):
    student = visit(address({"name": "xor"}, learners=[{"features": "product"}], max_epochs=99))
    student.press("Finish")
    assert [each["name"] for each in marks(student, "name")] == ["x1", "x2", "x1x2"]
    views = [marks(student, "area")]
    student.page.locator("#plot-0").press("ArrowLeft")
    views.append(marks(student, "area"))
    student.page.locator("#plot-0").drag_to(student.page.locator("#message-0"))
    assert views[0] != views[1] != marks(student, "area") != []
    student.press("Flatten")
    assert marks(student, "boundary")
    assert len(student.state()["data"]["x"]) == 4


def test_a_layer_shows_each_class_the_held_out_and_the_kept(visit):
    setup = {"holdout": 0.2, "learners": [{"keep": "best"}]}
    student = visit(address({"name": "iris_petals"}, 500, **setup))
    [patterns] = marks(student, "patterns")
    assert len({point["style"]["shape"] for point in patterns["points"]}) == 3
    assert sum(point["hollow"] for point in patterns["points"]) == 30
    assert {"setosa", "versicolor", "virginica", "best so far"} <= set(words(student))
    student.open_tab("Error curve")
    trained, held_out = sum(patterns["wrong"][:120]), sum(patterns["wrong"][120:])
    student.sees(".chart:first-child p", f"Perceptron {trained} · held out {held_out}")


def test_a_digit_drawn_by_pointer_or_keyboard_is_read(visit):
    student = visit(address({"name": "digits"}, 5 * 1797, learners=[{}]))
    canvas, mouse = student.page.locator("#plot-0"), student.page.mouse
    assert "Draw one here" in words(student)
    box = canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + 0.15 * box["height"]
    mouse.move(x - 25, y)
    mouse.down()
    for spot in ((x + 25, y), (x - 5, y + 80)):
        mouse.move(*spot, steps=3)
    mouse.up()
    student.sees("#announcer", "Perceptron reads 7")
    assert "Read as 7" in words(student)
    canvas.focus()
    for key in ("Delete", "Enter", *6 * ["ArrowDown"], "Enter"):
        student.page.keyboard.press(key)
    student.sees("#announcer", "Perceptron reads 1")
    assert student.violations() == []


def test_the_png_is_large_and_white_even_in_the_dark(visit):
    student = visit(color_scheme="dark")
    student.press("Step", "Share")
    with student.page.expect_download() as download:
        student.press("Adaline plot as PNG")
    picture = imread(BytesIO(download.value.path().read_bytes()))
    assert download.value.suggested_filename == "adaline-step-1.png"
    assert (picture.shape[1], picture[0, 0].tolist()) == (2400, [1, 1, 1, 1])


def test_a_crowd_that_gains_and_loses_points_looks_as_it_does_when_drawn_afresh(visit):
    student = visit(address({"name": "overlapping", "size": 1100}), reduced_motion="reduce")

    def picture():
        student.page.mouse.move(0, 0)
        student.settle()
        return student.page.locator("#plot-0").evaluate("(canvas) => canvas.toDataURL()")

    first = picture()
    student.page.evaluate(f"{SCRIPT}.then((page) => page.post('points', {{x1: 0, x2: 3, y: 0}}))")
    grown = picture()
    student.page.reload()
    assert first != grown == picture()
    student.press("Undo")
    assert picture() == first
