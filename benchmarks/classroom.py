"""A whole class on a server with two workers: students stepping, and followers following."""

import asyncio
import random
import time
import zlib
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from itertools import count, repeat

import numpy as np
import uvloop
from load import SERVE, Connection, Server, own_points, postgresql, request, serving
from perceptron_lab.web.playground.analysis_tabs import STEP_TABS
from perceptron_lab.web.playground.step_table import MOST_ROWS, StepTable
from report import Row, duration, print_table

STEP_EVERY = 0.5
LECTURER_EVERY = 0.2  # as often as Play stores its step
WARM_UP, SECONDS = 3, 15
WEIGH_EVERY = 5  # seldom, since reading the memory of three processes takes 15 ms
HEAD = ("activity", "median", "99th percentile", "worst", "memory")
USUAL_TABS = ("", "", "traces", "curves", "neurons")
ANALYSES = ("rates", "why", "spaces")  # tabs that are first filled by a request of their own
BROWSER = {"accept_encoding": "gzip"}

Clicks = Iterator[bytes]  # the request of each step


class Class:
    """Each method is one activity. It warms up, lasts `SECONDS`, and gives its delays."""

    def __init__(self, server: Server, size: int) -> None:
        self._server, self._size = server, size

    async def students(self, tabs: Sequence[str] = ()) -> list[float]:
        """Each steps a session of its own: in the page with one of `tabs` open, or by the API.

        A delay runs from when the step was due.
        """
        desks = [await self._seated(tabs) for _ in range(self._size)]
        start, delays = time.perf_counter(), []

        async def study(connection: Connection, clicks: Clicks, phase: float) -> None:
            for step in range(int((WARM_UP + SECONDS) / STEP_EVERY)):
                due = start + (phase + step) * STEP_EVERY
                await asyncio.sleep(due - time.perf_counter())
                due = min(due, time.perf_counter())
                await connection.ask(next(clicks))
                if due > start + WARM_UP:
                    delays.append(time.perf_counter() - due)
            connection.transport.close()

        await asyncio.gather(*(study(*desk, random.random()) for desk in desks))
        return delays

    async def followers(self) -> list[float]:
        """Pages follow a lecturer. A delay lasts from the click until the last page has heard."""
        lecturer, session = await self._desk()
        path = f"/page/live/{session['watch_id']}/events"
        versions, news = [0] * self._size, asyncio.Event()

        async def follow(index: int) -> Connection:
            inflate, unread = zlib.decompressobj(16 + zlib.MAX_WBITS), bytearray()

            def hear(chunk: bytes) -> None:
                unread.extend(inflate.decompress(chunk))
                if unread.endswith(b"\n\n"):
                    _, found, version = bytes(unread).rpartition(b"\nid: ")
                    versions[index] = int(version.split()[0]) if found else versions[index]
                    unread.clear()
                    news.set()

            connection = await Connection.open(self._server)
            connection.listen(request("GET", path, **BROWSER), hear)
            return connection

        async def all_at(version: int) -> None:
            while min(versions) < version:
                news.clear()
                await asyncio.wait_for(news.wait(), 30)

        pages = [await follow(index) for index in range(self._size)]
        await all_at(1)
        clicks = _clicks(session["id"], "", 0)
        start, delays, step = time.perf_counter(), [], 0
        while (click := time.perf_counter()) < start + WARM_UP + SECONDS:
            await lecturer.ask(next(clicks))
            step += 1
            await all_at(step + 1)
            if click > start + WARM_UP:
                delays.append(time.perf_counter() - click)
            await asyncio.sleep(click + LECTURER_EVERY - time.perf_counter())
        for page in pages:
            page.transport.close()
        return delays

    async def _desk(self) -> tuple[Connection, dict[str, str]]:
        connection = await Connection.open(self._server)
        return connection, await connection.new_session(own_points(random.getrandbits(40)))

    async def _seated(self, tabs: Sequence[str]) -> tuple[Connection, Clicks]:
        connection, session = await self._desk()
        if not tabs:
            return connection, repeat(request("POST", f"/api/v1/sessions/{session['id']}/step"))
        tab, first = random.choice(tabs), random.randrange(MOST_ROWS - 1)
        if tab in ANALYSES:
            await connection.ask(_question(session["id"], tab, first))
        return connection, _clicks(session["id"], tab, first)


def _question(edit_id: str, tab: str, step: int) -> bytes:
    screen = {"x_edit_id": edit_id, "x_step": str(step)}
    return request("POST", f"/page/insight?tab={tab}", **screen, **BROWSER)


def _clicks(edit_id: str, tab: str, first: int) -> Clicks:
    """Step from `first` on, as the page sends it. Tables so fill up at different times."""
    rows = range(1, first + 1)
    screen = {"x_edit_id": edit_id, "x_open": tab, "x_racing": "false"}
    screen |= dict.fromkeys(("x_neuron", "x_points_from", "x_plane", "x_analysed"), "0")
    for version, step in enumerate(count(first), start=1):
        screen |= {"x_version": str(version), "x_step": str(step)}
        if tab == "traces":
            screen |= {"x_first_row": str(rows.start), "x_last_row": str(step)}
        if tab in STEP_TABS:
            screen["x_analysed"] = str(step)
        yield request("POST", "/page/step", **screen, **BROWSER)
        sent = StepTable.up_to(step + 1, rows)
        rows = range(rows.start, step + 2) if sent.is_addition else sent.steps


def measure(
    server: Server, activities: dict[str, Awaitable[list[float]]], weigh_every: float = 0.1
) -> list[Row]:
    """Run activities together, for a row of the table each."""

    async def watch() -> list[Row]:
        together, memory = asyncio.gather(*activities.values()), 0.0
        while not together.done():
            memory = max(memory, await asyncio.to_thread(server.megabytes))
            await asyncio.wait([together], timeout=weigh_every)
        return [
            (name, *map(duration, np.percentile(delays, [50, 99, 100])), f"{memory:,.0f} MB")
            for name, delays in zip(activities, await together, strict=True)
        ]

    return uvloop.run(watch())


def rows() -> Iterator[Row]:
    """The larger size of each class is the target."""
    yield from taught("500 pages follow a lecturer", 500, Class.followers)
    for size, how, tabs in (
        (250, "in the page", USUAL_TABS),
        (500, "in the page", USUAL_TABS),
        (500, "with Rates open", ["rates"]),
        (500, "with Why open", ["why"]),
        (500, "with Weight space open", ["spaces"]),
    ):
        yield from taught(f"{size} step {how}", size, partial(Class.students, tabs=tabs))
    for size in (600, 1000):
        yield from taught(f"{size:,} step through the API", size, Class.students)
    for size in (300, 500):
        with postgresql() as url:
            name = f"{size} step through the API, PostgreSQL"
            yield from taught(name, size, Class.students, PERCEPTRON_LAB_DATABASE=url)


def taught(
    name: str, size: int, activity: Callable[[Class], Awaitable[list[float]]], **variables: str
) -> list[Row]:
    """Each class has a new server with two workers, so that no row depends on those before."""
    with serving([*SERVE, "--workers", "2"], **variables) as server:
        server.warm_up()
        return measure(server, {name: activity(Class(server, size))}, WEIGH_EVERY)


def main() -> None:
    """Print the table."""
    print_table(HEAD, rows())
