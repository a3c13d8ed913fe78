"""Real parts for every test: a database on disk, a server process and a browser."""

import shutil

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings
from perceptron_lab.config import Config
from perceptron_lab.web.app import create_app
from playwright.sync_api import expect, sync_playwright

from tests.server import Server
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=15_000)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "sessions.db"


@pytest.fixture
def client(database):
    app = create_app(Config(database=f"sqlite:///{database}"))
    with TestClient(app, base_url="http://localhost") as client:
        yield client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "sessions.db") as server:
        yield server


@pytest.fixture(scope="module")  # Playwright's event loop must end before an async test begins
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser profile of its own, and fails the test if the page complains."""
    visitors = []

    def open_page(path="/", size=(1366, 650), base=server.url, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        visitors.append(Visitor(context.new_page(), base))
        visitors[-1].goto(path)
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [complaint for visitor in visitors for complaint in visitor.complaints] == []
