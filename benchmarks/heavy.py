"""Heavy requests to a server with one worker: what others wait meanwhile, and the memory taken."""

import asyncio
import json
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
from classroom import BROWSER, HEAD, SECONDS, Class, measure
from load import SERVE, Connection, Server, encoded, request, serving
from report import Row, print_table

LONG_RUNS = 8
ENDLESS = {
    "data": {"name": "overlapping", "size": 100},
    "order": "shuffled",
    "learners": [{}] * 10,
    "max_epochs": 1_000_000,
}


def table(patterns: int, inputs: int) -> dict[str, list[Any]]:
    """Random numbers with all their digits."""
    numbers = np.random.default_rng()
    x, y = numbers.random((patterns, inputs)), numbers.integers(0, 2, patterns)
    return {"x": x.tolist(), "y": y.tolist()}


def stored(server: Server, setup: object) -> str:
    """A new session's path."""
    return f"/api/v1/sessions/{json.loads(server.call('/api/v1/sessions', encoded(setup)))['id']}"


async def ask(server: Server, messages: list[bytes], pause: float = 0) -> list[float]:
    """How long each takes, sent in turn."""
    connection, delays = await Connection.open(server), []
    for message in messages:
        sent = time.perf_counter()
        await connection.ask(message)
        delays.append(time.perf_counter() - sent)
        await asyncio.sleep(pause)
    return delays


async def beside_long_runs(server: Server, session: str) -> list[float]:
    """Step a session while others wait for runs that would take minutes. Then those leave."""
    others = [await Connection.open(server) for _ in range(LONG_RUNS)]
    for other in others:
        other.listen(request("POST", f"{stored(server, ENDLESS)}/run"), lambda _: None)
    delays = await ask(server, [request("POST", f"{session}/step")] * 2 * SECONDS, pause=0.5)
    for other in others:
        other.transport.close()
    return delays


def heaviest_requests(server: Server) -> dict[str, bytes]:
    """The largest data, stored, edited and read as a file; the longest trace; the most work."""
    wide = table(2500, 800)
    point, trace = {"x": [0.5] * 800, "y": 1}, {"data": {"name": "xor"}, "steps": 250_000}
    rows = np.column_stack([wide["x"], wide["y"]]).tolist()
    file = "\n".join(",".join(map(str, row)) for row in rows).encode()
    return {
        "store 2,000,000 numbers": request("POST", "/api/v1/sessions", {"data": wide}, **BROWSER),
        "edit them": request("PUT", f"{stored(server, {'data': wide})}/points/0", point, **BROWSER),
        "read them as CSV": request(
            "POST", "/api/v1/tables", file, content_type="text/csv", **BROWSER
        ),
        "run them to the limit on work": request(
            "POST", "/api/v1/runs", {"data": wide, "epochs": 1248}, **BROWSER
        ),
        "trace 250,000 steps": request("POST", "/api/v1/runs", trace | {"trace": True}, **BROWSER),
    }


def rows() -> Iterator[Row]:
    """The memory of each request counts what those before it have left."""
    with serving(SERVE) as server:
        server.warm_up()
        for size in ((250, 50), (1000, 784)):
            steps = beside_long_runs(server, stored(server, {"data": table(*size)}))
            name = f"a step on {size[0]:,} × {size[1]}, beside {LONG_RUNS} endless runs"
            yield from measure(server, {name: steps})
    with serving(SERVE) as server:
        server.warm_up()
        heaviest = heaviest_requests(server)
        for name, message in heaviest.items():
            yield from measure(server, {name: ask(server, [message])})
        room = Class(server, 150).students()
        meanwhile = ask(server, list(heaviest.values()))
        yield from measure(
            server, {"150 step through the API": room, "… beside all five": meanwhile}
        )


def main() -> None:
    """Print the table."""
    print_table(HEAD, rows())
