"""What holds for every lesson."""

import re

import pytest
from playwright.sync_api import expect

from tests.lessons.conftest import LESSONS, Figure
from tests.test_docs import doc

MANUAL = "".join(map(doc, ("teaching", "embedding", "writing-lessons")))
BLANK_CANVASES = """() => [...document.querySelectorAll("canvas")].filter((canvas) =>
    !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)
).length"""
UNFOLD = """() => document
    .querySelectorAll(".question label:last-of-type, [data-explains], .more button:last-child")
    .forEach((each) => each.click())"""


# Between them these have every kind of control, passage and page.
@pytest.mark.parametrize("path", ["", "/perceptron-rule", "/xor", "/three", "/beyond", "/history"])
def test_a_page_is_accessible_on_a_laptop_and_a_dark_phone(visit, path):
    reader = visit(f"/lessons{path}")
    reader.page.evaluate(UNFOLD)
    assert reader.violations() == []
    reader.page.set_viewport_size({"width": 390, "height": 664})
    reader.page.emulate_media(color_scheme="dark")
    assert reader.violations() == []


def test_the_list_leads_through_every_lesson_and_each_fits_a_phone(visit):
    reader = visit("/lessons", (360, 664))
    expect(reader.page.locator(".contents canvas")).to_have_count(len(LESSONS))
    reader.page.get_by_role("link", name="Begin the course").click()
    for name, lesson in LESSONS.items():
        expect(reader.page.locator("h1")).to_have_text(lesson.title)
        reader.page.wait_for_function(f"() => ({BLANK_CANVASES})() === 0")
        reader.page.evaluate(UNFOLD)
        assert not reader.scrolls_sideways(), name
        reader.page.locator(".onward a").last.click()
    expect(reader.page.locator("#plot-0")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "detail"),
    [
        ("neuron/gates?b=9", "b: give a number from -1.5 to 1.5, in steps of 0.1."),
        ("neuron/gates?b=nan", "b: give a number from -1.5 to 1.5, in steps of 0.1."),
        ("layer/four-classes?step=1.5", "step: give a number from 0 to 40, in steps of 1."),
        ("neuron/gates?gate=xor", "gate: give one of and, or, nand, nor."),
        ("neuron/gates?w3=1", "w3: no such control; this figure has gate, b, w1, w2."),
        ("three/template?image=01", "image: give 64 digits, each 0 or 1."),
        ("neuron?part=none", "part: give one of gates, transfer, no-bias."),
        ("xor?lessons=neuron", "lessons: name each lesson once, and xor among them."),
        ("xor?lessons=xor,xor", "lessons: name each lesson once, and xor among them."),
        ("xor?lessons=xor,or", f"lessons: there is no or; choose from {', '.join(LESSONS)}."),
    ],
)
def test_a_bad_address_says_why(client, path, detail):
    reply = client.get(f"/lessons/{path}")
    assert (reply.status_code, reply.json()["detail"]) == (422, detail)


def test_a_link_may_gain_anything_on_its_way(client):
    assert client.get("/lessons/none").status_code == 404
    for path in ("/lessons/xor?part=proof&", "/lessons/xor?", "/embed/xor?", "/embed?"):
        reply = client.get(f"{path}utm_source=course&fbclid=1&mc_eid=2")
        assert (reply.status_code, "means nothing here" in reply.text) == (200, False)
    assert "sets “rat”, which means nothing here" in client.get("/lessons/descent?rat=1").text


def test_a_control_finds_its_part_and_a_phone_scrolls_to_it(visit):
    reader = visit("/lessons/descent?rate=0.86", (390, 664))
    expect(Figure(reader, "step-size").shows("overshoots").part.locator("form")).to_be_in_viewport()
    reader.goto("/lessons/flowers?part=by-hand")
    assert reader.page.locator("#by-hand").bounding_box()["y"] < 30
    reader.goto("/lessons/neuron?angle=225")
    expect(Figure(reader, "no-bias").shows("2 of 4").part.locator("form")).to_be_in_viewport()


def test_a_reload_keeps_the_figure(lesson):
    points = lesson("perceptron-rule")[1]
    page = points.press("Step", 6).visitor.page
    page.wait_for_url("**/*step=6*")
    page.reload()
    expect(points.part).to_be_in_viewport()
    points.shows("Epoch 2", "= (1, −2, −3)")


def test_play_starts_again_and_stops_at_the_end(visit):
    reader = visit("/lessons/layer")
    reader.page.clock.install()
    layer = Figure(reader, "four-classes").slide(step=40).press("Play").shows("9 of 20")
    play = layer.part.get_by_role("button", name="Play")
    while play.get_attribute("aria-pressed") == "true":
        reader.page.clock.run_for(1000)
    expect(layer.part.get_by_role("slider")).to_have_value("40")


def test_a_lost_connection_is_explained_and_mended(lesson):
    gates, *_ = lesson("neuron")
    gates.visitor.expects_refusals = True
    gates.visitor.page.context.set_offline(True)
    gates.choose("AND").choose("OR").shows("The server is out of reach")
    gates.visitor.page.context.set_offline(False)
    gates.slide(b=-0.3).shows("This neuron is OR")
    expect(gates.part.locator(".problem")).to_be_empty()


def test_a_figure_opens_its_picture_in_the_playground(lesson):
    points = lesson("perceptron-rule")[1].slide(step=5)
    points.part.get_by_role("link", name="Open this in the playground").click()
    points.visitor.page.wait_for_url("**/*setup=*")
    points.visitor.press("Step")
    state = points.visitor.state()
    assert (state["step"], state["learners"][0]["weights"]) == (6, [1, -2, -3])


def test_pixels_are_painted_by_dragging_or_by_keys(lesson):
    template, _ = lesson("three")
    pixels, page = template.part.get_by_role("checkbox"), template.visitor.page
    pixels.nth(0).click()
    pixels.nth(16).hover()
    page.mouse.down()
    pixels.nth(17).hover()
    pixels.nth(18).hover()
    page.mouse.up()
    template.shows("Not a 3", "60 match and 4 differ")
    pixels.nth(0).focus()
    for key in ("Space", "ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    template.shows("62 match and 2 differ")


def test_the_manuals_addresses_open(client):
    addresses = re.findall(r"/(?:lessons|embed)[\w/-]*\?[^\s`\"]+", MANUAL)
    assert [client.get(address).status_code for address in addresses] == [200] * 4


def test_the_manuals_example_is_a_working_lesson(tmp_path):
    (tmp_path / "lesson.md").write_text(MANUAL.split("````")[1].removeprefix("markdown"), "utf-8")
    module = {"__package__": "perceptron_lab.lessons.course", "__name__": "example"}
    module["__file__"] = tmp_path / "lesson.py"
    exec(MANUAL.split("```python")[1].split("```")[0], module)
    assert module["lesson"].picture.marks
    assert len(module["lesson"].questions) == 1
    assert module["scaling"](rate=0.1).numbers == {"weights": "(−0.3, 0.2, 0.1)"}
    for name, lesson in LESSONS.items():
        assert f"`/lessons/{name}` | {', '.join(f'`{part}`' for part in lesson.parts)} |" in MANUAL
