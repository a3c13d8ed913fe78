"""The page in Chromium: starting, loading, stepping, dragging, scrubbing and playing."""

import json
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from load import COMMAND, SERVE, serving
from playwright.sync_api import Page, sync_playwright
from report import Row, duration, in_turns, print_table, seconds

ACTIONS = 60
IN_PAGE = Path(__file__).with_name("in-page.js").read_text()
TOP_SPEED = "180000"
CLICKS = (
    ("step", 200, "Table", "Step with the table open"),
    ("point", 200, "Table", "Add a point"),
    ("scrub", 200, "Table", "Scrub a million steps"),
    ("scrub", 200, "Error curve", "Scrub with the error curve open"),
    ("drag", 200, "Why", "Drag a point with Why open"),
    ("drag", 200, "Weight space", "Drag a point with Weight space open"),
    ("drag", 200, "Rates", "Drag a point with Rates open"),
    ("step", 10_000, "Table", "Step"),
    ("point", 10_000, "Table", "Add a point"),
)


def run(page: Page, function: str, *arguments: object) -> list[float]:
    """Call a function of in-page.js."""
    script = f"async (given) => {{ {IN_PAGE}; return {function}(...given); }}"
    return list(page.evaluate(script, arguments))


def high(milliseconds: list[float]) -> str:
    """The 95th percentile."""
    return f"{statistics.quantiles(milliseconds, n=20)[-1]:.0f} ms"


def open_past_the_verdicts(page: Page, url: str, size: int) -> None:
    """Open shuffled, overlapping points, on which both learners move for ever."""
    data = {"name": "overlapping", "size": size, "seed": time.time_ns() % 10**6}
    setup = {"data": data, "order": "shuffled", "max_epochs": 1}
    page.goto(f"{url}/?step={size}&setup={quote(json.dumps(setup))}")
    run(page, "timeActions", "step", 1)


def starting() -> Iterator[Row]:
    """The first step is taken while numba compiles, as it does on the first start of all."""
    [asked] = in_turns(9, lambda: subprocess.check_output([COMMAND, "--help"]))
    yield "`--help`", duration(asked), "0.3 s"
    with TemporaryDirectory() as empty:
        started = time.perf_counter()
        with serving(SERVE, NUMBA_CACHE_DIR=empty) as server:
            server.call("/")
            yield "Start to the first page", duration(time.perf_counter() - started), "2 s"
            first = seconds(lambda: server.call("/page/step", b"{}"))
            yield "The first Step, with nothing compiled", duration(first), "no wait"


def clicking(page: Page, url: str) -> Iterator[Row]:
    """Each action, from its event to the paint that shows the server's answer."""
    page.goto(url, wait_until="networkidle")
    yield "HTML, CSS and scripts, compressed", f"{run(page, 'sent')[0] / 1000:.1f} KB", "60 KB"
    open_past_the_verdicts(page, url, 200)
    yield "Step, 200 points", high(run(page, "timeActions", "step", ACTIONS)), "50 ms"
    for action, size, tab, what in CLICKS:
        open_past_the_verdicts(page, url, size)
        if page.locator("#details").is_hidden():
            page.locator("#drawer").click()
        page.get_by_role("tab", name=tab).click()
        page.wait_for_load_state("networkidle")
        times = run(page, "timeActions", action, ACTIONS)
        yield f"{what}, {size:,} points", high(times), "50 ms"
    digits = quote(json.dumps({"data": {"name": "digits"}, "max_epochs": 10}))
    page.goto(f"{url}/?step=2000&setup={digits}", wait_until="networkidle")
    run(page, "timeActions", "step", 1)
    yield "Step, the digits, table open", high(run(page, "timeActions", "step", ACTIONS)), "50 ms"
    page.locator("#drawer").click()
    yield "Step, the digits", high(run(page, "timeActions", "step", ACTIONS)), "50 ms"
    page.goto(f"{url}/lessons/perceptron-rule?part=four-points", wait_until="networkidle")
    yield "Step in a lesson", high(run(page, "timeLesson", ACTIONS)), "50 ms"


def far_away(page: Page, url: str) -> Iterator[Row]:
    """Real clicks on the plot, each painted before the server has answered."""
    page.goto(url)
    network = page.context.new_cdp_session(page)
    slow = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    page.locator("#data").click()
    page.get_by_role("button", name="Clear", exact=True).click()
    page.wait_for_url("**/s/*")
    run(page, "watchClicks")
    for click in range(25):
        row, column = divmod(click, 5)
        page.locator("#plot-0").click(position={"x": 50 + 30 * column, "y": 30 + 30 * row})
        page.wait_for_timeout(250)
    painted = page.evaluate("window.painted")
    assert len(painted) == 25, "each point must appear before its reply"
    yield "A new point appears, at 150 ms of delay", high(painted), "at once"
    network.detach()


def playing(page: Page, url: str) -> Iterator[Row]:
    """At the top speed."""
    for size, target in ((250, "150,000 at 60 frames"), (10_000, "60 frames")):
        open_past_the_verdicts(page, url, size)
        page.get_by_label("Speed").select_option(TOP_SPEED)
        steps, frames = run(page, "timePlay")
        figure = f"{steps:,.0f} steps a second at {frames:.0f} frames"
        yield f"Play, {size:,} points", figure, target


def rows() -> Iterator[Row]:
    """Every figure."""
    yield from starting()
    with serving(SERVE) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        for part in (clicking, playing, far_away):
            yield from part(page, f"http://127.0.0.1:{server.port}")


def main() -> None:
    """Print the table."""
    print_table(("what", "measured", "target"), rows())
