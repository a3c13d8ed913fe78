"""A whole class on one server: students stepping, followers following, and a heavy neighbour."""

import argparse
import asyncio
import random
import time
import zlib
from collections.abc import Awaitable
from itertools import count

import numpy as np
import uvloop
from load import SERVE, Connection, Server, own_points, print_machine, print_table, request, serving

STEP_EVERY = 0.5
LECTURER_EVERY = 0.2  # as often as Play stores its step
WARM_UP = 3
BROWSER = {"accept_encoding": "gzip"}


class Class:
    """Each method is one activity. It lasts `seconds` after warming up, and gives its delays."""

    def __init__(self, server: Server, size: int, seconds: float) -> None:
        self._server, self._size, self._seconds = server, size, seconds
        self._seeds = count()

    async def students(self, *, in_page: bool = False) -> list[float]:
        """Each steps a session of its own. A delay runs from when the step was due."""
        desks = [await self._desk() for _ in range(self._size)]
        start, delays = time.perf_counter(), []

        async def study(connection: Connection, edit_id: str, phase: float) -> None:
            for step in range(int((WARM_UP + self._seconds) / STEP_EVERY)):
                due = start + (phase + step) * STEP_EVERY
                await asyncio.sleep(due - time.perf_counter())
                due = min(due, time.perf_counter())
                await connection.ask(_step(edit_id, step, in_page=in_page))
                if due > start + WARM_UP:
                    delays.append(time.perf_counter() - due)
            connection.transport.close()

        phases = random.Random(0)
        await asyncio.gather(*(study(c, s["id"], phases.random()) for c, s in desks))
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
        start, delays, step = time.perf_counter(), [], 0
        while (click := time.perf_counter()) < start + WARM_UP + self._seconds:
            await lecturer.ask(_step(session["id"], step, in_page=True))
            step += 1
            await all_at(step + 1)
            if click > start + WARM_UP:
                delays.append(time.perf_counter() - click)
            await asyncio.sleep(click + LECTURER_EVERY - time.perf_counter())
        for page in pages:
            page.transport.close()
        return delays

    async def heavy(self, messages: list[bytes]) -> list[float]:
        """One client sends these in turn, without a pause, and each at least once."""
        connection, delays = await Connection.open(self._server), list[float]()
        end = time.perf_counter() + WARM_UP + self._seconds
        while (sent := time.perf_counter()) < end or len(delays) < len(messages):
            await connection.ask(messages[len(delays) % len(messages)])
            delays.append(time.perf_counter() - sent)
        return delays

    async def _desk(self) -> tuple[Connection, dict[str, str]]:
        connection = await Connection.open(self._server)
        return connection, await connection.new_session(own_points(next(self._seeds)))


def _step(edit_id: str, step: int, *, in_page: bool) -> bytes:
    if in_page:
        return request(
            "POST",
            "/page/step",
            x_edit_id=edit_id,
            x_step=str(step),
            x_first_row=str(max(1, step - step % 72 - 35)),
            x_last_row=str(step),
            **BROWSER,
        )
    return request("POST", f"/api/v1/sessions/{edit_id}/step")


def heaviest_requests() -> list[bytes]:
    """The largest data, the longest trace and the most work that one request may have."""
    numbers = np.random.default_rng(0)
    wide = {"x": numbers.random((2500, 800)).tolist(), "y": numbers.integers(0, 2, 2500).tolist()}
    xor = {"name": "xor"}
    return [
        request("POST", "/api/v1/sessions", {"data": wide}, **BROWSER),
        request("POST", "/api/v1/runs", {"data": xor, "steps": 250_000, "trace": True}, **BROWSER),
        request("POST", "/api/v1/runs", {"data": wide, "epochs": 1248}, **BROWSER),
    ]


async def measure(server: Server, **activities: Awaitable[list[float]]) -> list[tuple[object, ...]]:
    """Run activities together, for a row of the table each."""
    together, memory = asyncio.gather(*activities.values()), 0.0
    while not together.done():
        memory = max(memory, await asyncio.to_thread(server.megabytes))
        await asyncio.wait([together], timeout=0.5)
    rows: list[tuple[object, ...]] = []
    for name, delays in zip(activities, await together, strict=True):
        cells = [f"{1000 * each:,.1f}" for each in np.percentile(delays, [50, 99, 100])]
        label = name.replace("_", " ")
        rows.append((f"… with {label}" if rows else label, len(delays), *cells, f"{memory:,.0f}"))
    return rows


async def main(server: Server, size: int, pages: int, seconds: float) -> None:
    """The heavy neighbour comes last, since its helper process stays in memory for a while."""
    room, heaviest = Class(server, size, seconds), heaviest_requests()
    rows = [
        *await measure(server, students=room.students()),
        *await measure(server, followers=room.followers()),
        *await measure(server, students=room.students(), followers=room.followers()),
        *await measure(
            server, **{f"{pages} in the page": Class(server, pages, seconds).students(in_page=True)}
        ),
        *await measure(server, students=room.students(), heaviest_requests=room.heavy(heaviest)),
    ]
    print_table((f"class of {size}", "count", "median ms", "99% ms", "worst ms", "MB"), *rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=500, help="students, and followers")
    parser.add_argument("--pages", type=int, default=100, help="students who step in the page")
    parser.add_argument("--seconds", type=float, default=15, help="for each activity")
    parser.add_argument("--workers", default="1")
    parser.add_argument("--database", help="a URL; by default a new SQLite file")
    options = parser.parse_args()
    print_machine()
    with serving([*SERVE, "--workers", options.workers], options.database) as server:
        uvloop.run(main(server, options.size, options.pages, options.seconds))
