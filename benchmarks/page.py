"""The playground in Chromium: starting, loading, stepping, scrubbing and playing."""

import json
import shutil
import statistics
import subprocess
import time
from urllib.parse import quote
from urllib.request import urlopen

from load import SERVE, serving
from playwright.sync_api import Page, sync_playwright

# Times an action from its event to the paint that follows the server's reply.
TO_PAINT = """async ([action, count]) => {
    const { isIdle, post } = await import("/static/js/server.js");
    const times = [];
    for (let i = 0; i < count; i++) {
        const start = performance.now();
        if (action === "step") document.getElementById("step").click();
        if (action === "point") post("points", { x1: i / 20, x2: 3, class: "high" });
        if (action === "scrub") post("seek", { step: Math.floor(Math.random() * 1e6) });
        do await new Promise(requestAnimationFrame); while (!isIdle());
        await new Promise((painted) => setTimeout(painted));
        times.push(performance.now() - start);
    }
    return times;
}"""
PLAY = """async () => {
    const { scene } = await import("/static/js/scene.js");
    const rest = (ms) => new Promise((done) => setTimeout(done, ms));
    const shown = new Set();
    document.getElementById("play").click();
    await rest(1000);
    const [start, first] = [performance.now(), scene.frame.step];
    scene.on("frame", () => shown.add(scene.frame.step));
    await rest(4000);
    const seconds = (performance.now() - start) / 1000;
    return [(scene.frame.step - first) / seconds, shown.size / seconds];
}"""
SENT = """performance.getEntries()
    .filter((each) => each.encodedBodySize && !each.name.endsWith(".woff2"))
    .reduce((sum, each) => sum + each.encodedBodySize, 0)"""


def open_past_the_verdicts(page: Page, url: str, size: int) -> None:
    """Open shuffled, overlapping points, on which both learners move for ever."""
    setup = {"data": {"name": "overlapping", "size": size}, "order": "shuffled", "max_epochs": 1}
    page.goto(f"{url}/?step={size}&setup={quote(json.dumps(setup))}")
    page.evaluate(TO_PAINT, ["step", 1])


def row(what: str, figure: str, target: str) -> None:
    """Print one row of the table."""
    print(f"| {what} | {figure} | {target} |")


def measure(page: Page, url: str) -> None:
    """Each figure that needs a browser."""
    page.goto(url, wait_until="networkidle")
    row("HTML, CSS and scripts, compressed", f"{page.evaluate(SENT) / 1000:.0f} KB", "60 KB")
    for action, what in (
        ("step", "Step"),
        ("point", "Add a point"),
        ("scrub", "Scrub a million steps"),
    ):
        open_past_the_verdicts(page, url, 200)
        times = page.evaluate(TO_PAINT, [action, 60])
        row(
            f"{what}, to the next paint", f"{statistics.quantiles(times, n=20)[-1]:.0f} ms", "50 ms"
        )
    for size, target in ((250, "150,000 at 60 frames"), (10_000, "60 frames")):
        open_past_the_verdicts(page, url, size)
        page.get_by_label("Speed").select_option("180000")
        steps, frames = page.evaluate(PLAY)
        row(f"Play, {size:,} points", f"{steps:,.0f} steps a second at {frames:.0f} frames", target)


def time_help() -> float:
    """The seconds that `perceptron-lab --help` takes."""
    start = time.perf_counter()
    subprocess.check_output([SERVE[0], "--help"])
    return time.perf_counter() - start


if __name__ == "__main__":
    print("| what | measured | target |\n| --- | --- | --- |")
    row("`--help`", f"{statistics.median(time_help() for _ in range(5)):.2f} s", "0.3 s")
    started = time.perf_counter()
    with serving(SERVE) as server:
        address = f"http://127.0.0.1:{server.port}"
        urlopen(address).close()
        row("Start to the first page", f"{time.perf_counter() - started:.1f} s", "2 s")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            measure(browser.new_page(viewport={"width": 1366, "height": 650}), address)
