"""A person at a page, and what the browser held against that page."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parent.parent / "node_modules" / "axe-core" / "axe.min.js"
SCRIPT = "import(document.querySelector('script[type=module]').src)"  # what the page exports


class Visitor:
    def __init__(self, page, base):
        self.page, self.base, self.complaints = page, base, []
        self.expects_refusals = False  # Chromium logs every 4xx reply and lost connection
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on("request", self._on_request)

    def goto(self, path):
        self.page.goto(path if "://" in path else self.base + path)

    def press(self, *names):
        """Click buttons by name, waiting for each reply."""
        for name in names:
            named = self.page.get_by_role("button", name=name, exact=True)
            if not named.count():
                put_away = self.page.get_by_role(
                    "button", name=name, exact=True, include_hidden=True
                )
                self.reach(put_away.first)
            named.click()
            self.settle()

    def reach(self, control):
        """Open the menu, the settings or the drawer that holds a control, if it is shut."""
        holder = control.evaluate("""(control) =>
            !control.checkVisibility() && control.closest("dialog, #settings, #details")?.id""")
        if holder and not self.page.locator(f"#{holder}").is_visible():
            self.page.locator(f'[aria-controls="{holder}"]').click()
            self.settle()
        return control

    def choose(self, label, option):
        self.reach(self.page.get_by_label(label, exact=True).first).select_option(option)
        self.settle()

    def show(self, view):
        self.reach(self.page.locator("#show").get_by_label(view)).click()

    def open_tab(self, name):
        self.reach(self.page.get_by_role("tab", name=name, include_hidden=True)).click()
        self.settle()

    def type(self, label, text):
        field = self.reach(self.page.get_by_label(label).first)
        field.fill(text)
        field.press("Enter")
        self.settle()

    def settle(self):
        """Wait until the playground has had every reply, and has drawn it."""
        self.page.evaluate(f"""async () => {{
            const {{ isIdle }} = await {SCRIPT};
            do await new Promise(requestAnimationFrame); while (!isIdle());
            await new Promise(requestAnimationFrame);
        }}""")

    def pixel(self, x1, x2, learner=0):
        """Where a point of the plane is in the window."""
        return self.page.evaluate(
            f"""async ([point, learner]) => {{
                const canvas = document.getElementById(`plot-${{learner}}`);
                const plot = (await {SCRIPT}).plotOn(canvas);
                const [x, y] = plot.viewport.toPixels(point);
                const [left, top] = plot.pixelOf({{ clientX: 0, clientY: 0 }});
                return [x - left, y - top];
            }}""",
            [[x1, x2], learner],
        )

    def state(self):
        """The session as the server has stored it."""
        self.settle()
        watch_id = self.page.url.rpartition("/s/")[2]
        return self.page.request.get(f"{self.base}/api/v1/watch/{watch_id}").json()

    def becomes_editor(self):
        """Wait until the page has checked an edit link, and holds its id."""
        expect(self.page.locator("#edit-link-row")).to_have_js_property("hidden", False)
        expect(self.page.locator("#onlooker")).to_be_hidden()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def violations(self):
        """What axe-core finds."""
        self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({ rules: { 'target-size': { enabled: true } } })")
        return [
            (violation["id"], node["target"], node["failureSummary"])
            for violation in found["violations"]
            for node in violation["nodes"]
        ]

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def _on_console(self, message):
        refusal = "Failed to load resource" in message.text
        if message.type == "error" and not (refusal and self.expects_refusals):
            self.complaints.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "data:", "blob:")):
            self.complaints.append(f"asked another host: {request.url}")
