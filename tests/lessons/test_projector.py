"""Projector mode, driven as a clicker drives it."""

import json
from urllib.parse import quote

import pytest
from perceptron_lab.lessons.catalogue import LECTURES
from playwright.sync_api import expect

from tests.lessons.conftest import LESSONS, PARTS, PROJECTION_FAULTS, Figure
from tests.visitor import SCRIPT

SCREENS = [(1024, 768), (1920, 1080)]
FOUR_POINTS = "/?setup=" + quote(json.dumps({"data": {"name": "lecture_four_points"}}))
DRAWN = f"""async () => {{
    const {{ frame }} = (await {SCRIPT}).scene;
    return [frame.pattern, frame.pictures[0].lines[0]];
}}"""
# Inside the page, since a call from here for each of several hundred clicks is slow.
WALK = f"""async () => {{
    const [parts, faults, find] = [[], new Set(), (what) => document.querySelector(what)];
    const until = async (isSo) => {{
        while (!isSo()) await new Promise((wake) => setTimeout(wake, 5));
    }};
    for (;;) {{
        await until(() => !find("[data-loading]"));
        await document.fonts.ready;
        const part = find("[data-stage]");
        for (const fault of ({PROJECTION_FAULTS})()) faults.add(`${{part.id}}: ${{fault}}`);
        const isOver = part.dataset.stage === "point";
        if (isOver) parts.push(part.id);
        const turns = isOver && !find("[data-stage] ~ .part");
        if (turns && !find("[rel=next]")) return {{ parts, faults: [...faults] }};
        dispatchEvent(new KeyboardEvent("keydown", {{ key: "PageDown" }}));
        await until(() => !turns || !part.isConnected || find("#problem").textContent);
        if (find("#problem").textContent) throw new Error(find("#problem").textContent);
    }}
}}"""


def click(visitor, times=1, key="PageDown"):
    for _ in range(times):
        visitor.page.keyboard.press(key)


def results(page):
    """The lines of arithmetic whose results can be seen."""
    return page.locator(".working:visible").first.locator(".result:visible")


def place(name, part):
    """What the corner of a slide shows."""
    return f"{list(LESSONS).index(name) + 1}.{part}"


def test_a_clicker_walks_the_whole_course_and_every_slide_fits(visit):
    lecturer = visit("/lessons/flowers?projector", SCREENS[0], reduced_motion="reduce")
    click(lecturer)  # a real key, which may take the screen
    walked = lecturer.page.evaluate(WALK)
    assert not walked["faults"], "\n".join(walked["faults"])
    assert walked["parts"] == [name for _, name in PARTS]
    assert lecturer.page.evaluate("document.fullscreenElement !== null")


def test_a_lesson_unfolds_a_step_in_phases(lesson):
    points = lesson("perceptron-rule", size=SCREENS[0])[1]
    lecturer, page = points.visitor, points.visitor.page
    points.press("Step").press("Back")
    click(lecturer, key="F2")
    page.wait_for_function("() => document.fullscreenElement")
    pictures = []
    for count, asked in enumerate(["What is the net?", "Is the neuron right?", "What are the new"]):
        click(lecturer)
        pictures.append(points.shows(asked).picture())
        expect(results(page)).to_have_count([0, 1, 3][count])
    click(lecturer)
    assert points.shows("= (−1, −2, −2)").picture() != pictures[0] == pictures[2]
    click(lecturer, key="PageUp")
    points.shows("What are the new weights?")
    assert lecturer.violations() == []

    page.wait_for_url("**/*step=1&phase=2")
    page.reload()
    expect(page.locator("#place")).to_have_text(place("perceptron-rule", 2))
    points.shows("What are the new weights?")
    click(lecturer, key="Escape")
    expect(page.locator(".task").first).to_be_visible()


def test_page_up_retraces_every_slide_into_the_lesson_before(visit):
    lecturer = visit("/lessons/neuron?projector&part=no-bias")
    page, slides = lecturer.page, []

    def slide():
        expect(page.locator("[data-loading]")).to_have_count(0)
        return page.locator("body").inner_text()

    for _ in range(6):
        slides.append(slide())
        click(lecturer)
    expect(page).to_have_title("The perceptron rule · Perceptron Lab")
    for expected in reversed(slides):
        click(lecturer, key="PageUp")
        expect(page.locator("#place")).to_have_text(place("neuron", 3))
        assert slide() == expected
    assert len(set(slides)) == 6
    assert lecturer.violations() == []


def test_a_worked_example_unfolds_only_its_first_epoch(visit):
    lecturer = visit("/lessons/fixed-increment?projector&part=six-points")
    points = Figure(lecturer, "six-points")
    click(lecturer, 1 + 4 * 6 + 11)
    points.shows("Epoch 3 starts", "so leave")
    click(lecturer)
    points.shows("It ends at (0, 2, −1)")


def test_a_lecture_keeps_its_order_through_a_lost_connection_and_a_reload(visit):
    assert {name for names in LECTURES.values() for name in names} <= set(LESSONS)
    lecturer = visit("/lessons")
    page, lecturer.expects_refusals = lecturer.page, True
    page.get_by_role("link", name="theory and limits").click()
    expect(page.locator("#place")).to_have_text(place("layer", 1))
    click(lecturer, 7)
    page.wait_for_url("**/*codes=opposites*")
    Figure(lecturer, "four-classes").settle()
    page.context.set_offline(True)
    click(lecturer)
    lecturer.sees("#problem", "The server is out of reach")
    page.context.set_offline(False)
    click(lecturer)
    expect(page.locator("#place")).to_have_text(place("three", 1))
    page.wait_for_url("**/three?part=template&lessons=*")
    page.reload()
    expect(page.locator(".text").first).to_be_visible()
    click(lecturer, key="PageUp")
    expect(page.locator("#place")).to_have_text(place("layer", 1))


def test_f2_projects_the_list_from_its_first_lesson(visit):
    lecturer = visit("/lessons")
    click(lecturer, key="F2")
    expect(lecturer.page.locator("#place")).to_have_text("1.1")
    expect(lecturer.page.locator("#place")).to_be_visible()


def test_a_clicker_reaches_the_invitation_and_puts_it_away(visit):
    lecturer = visit("/?projector")
    page = lecturer.page
    page.wait_for_url("**/s/*")
    for key in ("PageDown", "Escape", "B"):
        lecturer.settle()
        click(lecturer, key="PageUp")
        expect(page.locator("#invitation")).to_be_visible()
        click(lecturer, key=key)
        expect(page.locator("#invitation")).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("data-blank", "")
    assert lecturer.state()["step"] == 0


def test_the_playground_unfolds_a_step_in_phases(visit):
    lecturer = visit(FOUR_POINTS, SCREENS[0])
    page = lecturer.page
    lecturer.press("Projector")
    for shown in (0, 1, 3):
        click(lecturer)
        lecturer.settle()
        expect(results(page)).to_have_count(shown)
        lecturer.sees("#score-0", "0 updates")
        assert page.evaluate(DRAWN) == [0, [0, 0, 0]]
    click(lecturer)
    expect(results(page).last).to_have_text("= (−1, −2, −2)")
    assert page.evaluate(DRAWN) == [0, [-1, -2, -2]]
    click(lecturer, key="PageUp")
    lecturer.settle()
    assert page.evaluate(DRAWN) == [0, [0, 0, 0]]

    click(lecturer, 1 + 4 * 5)  # faster than the server answers
    expect(results(page).last).to_have_text("= (1, −2, −3)")
    assert lecturer.state()["step"] == 6
    lecturer.press("Phases")
    click(lecturer, 2)
    lecturer.sees("#position", "Step 8")
    lecturer.press("Phases", "Predict")  # its question takes the place of the phases
    click(lecturer, 2)
    lecturer.sees("#position", "Step 10")
    assert lecturer.violations() == []


@pytest.mark.parametrize("size", SCREENS)
def test_the_playground_fits_in_every_view(visit, size):
    lecturer = visit("/?projector", size)
    page = lecturer.page
    for button in ("Step", "Phases", "Finish"):
        lecturer.press(button)
        for view in ("Side by side", "One plot", "Perceptron", "Adaline"):
            lecturer.show(view)
            lecturer.settle()
            assert page.evaluate(PROJECTION_FAULTS) == [], (button, view)
            plot = page.locator(".plot:visible").first.bounding_box()
            assert plot["height"] > size[1] * (0.5 if view == "Side by side" else 0.72)


@pytest.mark.parametrize(
    "settings", ["data=parity&timing=epoch_sum", "data=rings&features=quadratic"]
)
def test_long_arithmetic_fits_too(visit, settings):
    lecturer = visit(f"/embed?projector&step=8&{settings}", SCREENS[0])
    lecturer.settle()
    assert lecturer.page.evaluate(PROJECTION_FAULTS) == []


def test_a_phone_can_leave_the_mode_again(visit):
    student = visit("/", (390, 664))
    student.press("Projector")
    expect(student.page.locator("#projector")).to_be_in_viewport(ratio=1)
    student.press("Projector")
    expect(student.page.locator(".setup")).to_be_visible()


def test_no_edit_secret_is_projected_and_a_reload_keeps_the_mode(visit):
    lecturer = visit("/")
    page = lecturer.page
    lecturer.press("Step", "Share", "Show the edit link")
    expect(page.locator("#edit-link")).to_be_visible()
    secret = page.locator("#edit-link").input_value().rpartition("=")[2]
    click(lecturer, key="F2")
    expect(page.locator("#edit-link")).to_be_hidden()
    assert secret not in page.url + page.locator("body").inner_text()
    page.reload()
    expect(page.locator("#projector")).to_have_attribute("aria-pressed", "true")
    lecturer.sees("#position", "Step 1")


def test_a_clickers_other_keys_lose_nothing(visit):
    lecturer = visit("/?projector")
    page = lecturer.page
    click(lecturer, key="F5")
    page.wait_for_function("() => document.fullscreenElement")
    click(lecturer, key=".")
    expect(page.locator("html")).to_have_attribute("data-blank", "")
    click(lecturer)  # only wakes the screen
    expect(page.locator("html")).not_to_have_attribute("data-blank", "")
    lecturer.settle()
    lecturer.sees("#position", "Step 0")
