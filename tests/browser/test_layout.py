"""Access and fit, at each size of screen."""

import pytest
from playwright.sync_api import expect

SIZES = {"laptop": (1366, 650), "phone": (390, 664), "landscape": (664, 390)}
CONTROLS = """[...document.querySelectorAll("a, button, input, select, summary")]
    .filter((each) => !each.matches(".skip"))
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))"""
OVERFLOWING = """[...document.querySelectorAll("html, .toolbar, .panel, .working, .transport")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1
        || part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.className)"""


@pytest.mark.parametrize(
    ("screen", "scheme"), [("laptop", "light"), ("laptop", "dark"), ("phone", "light")]
)
def test_no_tab_or_menu_has_an_axe_violation_or_scrolls_sideways(visit, screen, scheme):
    student = visit(size=SIZES[screen], color_scheme=scheme)
    assert student.violations() == []
    student.press("Finish")
    for tab in student.page.get_by_role("tab", include_hidden=True).all():
        student.reach(tab).click()
        expect(student.page.get_by_role("tabpanel").locator("> *").first).to_be_visible()
        student.page.evaluate("scrollTo(0, 0)")
        assert student.violations() == []
        assert not student.scrolls_sideways()
    for part in ("presets", "books", "views", "share", "help", "settings"):
        student.page.locator(f'[aria-controls="{part}"]').click()
        assert student.violations() == []
        student.page.keyboard.press("Escape")
        expect(student.page.locator(f"#{part}")).to_be_hidden()


@pytest.mark.parametrize(
    ("path", "size", "least_plot"),
    [
        ("/", (1366, 650), 400),
        ("/", (1280, 800), 420),
        ("/", (1920, 1080), 600),
        ("/?projector", (1920, 1080), 680),
    ],
)
def test_two_large_plots_and_their_arithmetic_fit_one_screen(visit, path, size, least_plot):
    student = visit(path, size=size)
    for buttons in ((), ("Step",) * 13, ("Finish",)):
        student.press(*buttons)
        assert student.page.evaluate(OVERFLOWING) == []
        boxes = [plot.bounding_box() for plot in student.page.locator(".plot").all()]
        assert boxes[0]["y"] == boxes[1]["y"]
        assert min(min(box["width"], box["height"]) for box in boxes) >= least_plot


def test_the_first_screen_has_few_controls_and_the_rest_are_one_click_further(visit):
    student = visit()
    assert student.page.evaluate(f"{CONTROLS}.length") <= 32
    student.page.keyboard.press("Tab")
    student.page.keyboard.press("Enter")
    expect(student.page.locator("#plot-0")).to_be_focused()
    student.page.get_by_role("button", name="XOR", exact=True).click()
    student.sees("#data", "XOR")
    student.press("Settings")
    for setting in student.page.locator("#fields :is(input, select, button)").all():
        expect(setting).to_be_visible()


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_a_phone_shows_the_whole_plot_and_the_controls_at_once(visit, screen):
    student = visit(size=SIZES[screen])
    for part in ("#plot-0", "#step", "#finish", "#projector", "#tool", "#try-xor"):
        expect(student.page.locator(part)).to_be_in_viewport(ratio=1)
    plot, bar = (student.page.locator(part).bounding_box() for part in ("#plot-0", "#transport"))
    assert plot["y"] + plot["height"] <= bar["y"]


@pytest.mark.parametrize("size", [SIZES["phone"], (390, 844)])
def test_a_phone_brings_into_view_what_a_tap_changes(visit, size):
    student = visit(size=size)

    def box(part):
        return student.page.locator(part).bounding_box()

    plot = box("#plot-0")
    student.press("XOR")
    assert box("#plot-0") == plot
    student.press("Finish")
    assert box("#message-0")["y"] + box("#message-0")["height"] <= box("#transport")["y"]
    student.page.locator("#why-link-0").click()
    for part in ("#why-0 p", "#plot-0"):
        expect(student.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert box("#why-0 p")["y"] + box("#why-0 p")["height"] <= box("#transport")["y"]
    student.page.get_by_role("tab", name="Weight space").click()
    expect(student.page.locator("#space-0")).to_be_in_viewport(ratio=0.99)


def test_the_policy_allows_no_inline_code(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_bundle_is_the_same_with_brotli_or_without(visit, client):
    page = visit().page
    path = page.locator("script[type=module]").get_attribute("src")
    packed = page.evaluate(
        """async (path) => {
            const reply = await fetch(path);
            return [reply.headers.get("Content-Encoding"), await reply.text()];
        }""",
        path,
    )
    assert packed == ["br", client.get(path, headers={"Accept-Encoding": "gzip"}).text]


def test_the_first_page_comes_in_60_kb_with_its_scripts_and_styles(visit):
    student = visit("/")
    student.settle()
    sizes = student.page.evaluate("""performance.getEntries()
        .filter(({ name }) => !/[.](woff2|svg)$/.test(name))
        .map((file) => file.encodedBodySize ?? 0)""")
    assert 30_000 < sum(sizes) <= 60_000
