"""Calls on a running server, as a program would make them."""

import json
import time
from contextlib import contextmanager

import httpx2

XOR = {"data": {"name": "xor"}}


def api_of(url, **options):
    return httpx2.Client(base_url=f"{url}/api/v1", timeout=60, **options)


def create(api, request=XOR):
    """A new session's path, and the path to watch it at."""
    state = api.post("/sessions", json=request).raise_for_status().json()
    return f"/sessions/{state['id']}", f"/watch/{state['watch_id']}"


@contextmanager
def following(api, watch):
    """The events of a stream, each as a dict of its fields, with `data` parsed."""

    def events(lines):
        event = {}
        for line in lines:
            name, _, value = line.partition(": ")
            if name:
                event[name] = json.loads(value) if name == "data" else value
            elif event:
                yield event
                event = {}

    with api.stream("GET", f"{watch}/events") as reply:
        assert reply.raise_for_status().headers["content-type"].startswith("text/event-stream")
        yield events(reply.iter_lines())


def reach(events, step):
    """Read a stream as far as a step."""
    return next(event["data"] for event in events if event["data"]["step"] == step)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
