import signal
import socket
import subprocess
from contextlib import ExitStack

import pytest

from tests.operations.calls import api_of, create, eventually, following, reach
from tests.server import Server


def test_one_event_on_connecting_and_one_for_each_change(api):
    session, watch = create(api)
    with following(api, watch) as events:
        assert next(events) == {"id": "1", "data": api.get(watch).json()}
        replies = [api.post(f"{session}/step").json() for _ in range(20)]
        replies.append(api.post(f"{session}/points", json={"x": [2, 2], "y": 1}).json())
        replies.append(api.post(f"{session}/undo").json())
        for reply in replies:
            del reply["id"]
            assert next(events) == {"id": str(reply["version"]), "data": reply}


def test_a_follower_who_returns_gets_the_latest_state(api):
    session, watch = create(api)
    api.post(f"{session}/seek", json={"step": 7})
    api.headers["Last-Event-ID"] = "1"
    with following(api, watch) as events:
        assert next(events)["data"] == api.get(watch).json()


def test_deleting_a_session_ends_its_streams(api):
    session, watch = create(api)
    with following(api, watch) as events:
        next(events)
        api.delete(session)
        assert list(events) == [{"event": "deleted", "data": {}}]
    assert api.get(f"{watch}/events").status_code == 404
    assert api.get(f"{watch}/followers").status_code == 404


def test_followers_are_counted_as_they_come_and_go(api):
    _, watch = create(api)
    with following(api, watch) as first, following(api, watch) as second:
        next(first), next(second)
        assert api.get(f"{watch}/followers").json() == {"followers": 2}
    eventually(lambda: api.get(f"{watch}/followers").json() == {"followers": 0})


def test_nothing_reached_by_watching_holds_the_edit_id_or_can_edit(api, server):
    session, watch = create(api)
    edit_id, watch_id = session.split("/")[-1], watch.split("/")[-1]
    live = f"{server.url}/page/live/{watch_id}"
    replies = [api.post(f"{watch}/copy")] + [
        api.get(path, headers={"Host": "localhost"})
        for path in (
            watch,
            f"{watch}/followers",
            f"{server.url}/s/{watch_id}",
            f"{live}/invitation",
        )
    ]
    seen = [f"{reply.raise_for_status().headers.raw} {reply.text}" for reply in replies]
    with following(api, watch) as states, following(api, live) as pages:
        seen += [str(next(states)), str(next(pages))]
        api.post(f"{session}/reset")
        seen += [str(next(states)), str(next(pages))]
    assert [text for text in seen if edit_id in text] == []
    assert api.post(f"/sessions/{watch_id}/step").status_code == 404
    assert api.post(f"{server.url}/page/step", headers={"X-Edit-Id": watch_id}).status_code == 404
    assert api.get(f"{live}/claim", headers={"X-Edit-Id": watch_id}).status_code == 404


def test_a_follower_who_reads_nothing_delays_nobody(api, server):
    session, watch = create(api, {"data": {"name": "separable", "size": 8000}, "max_epochs": 1})
    with socket.socket() as stuck, following(api, watch) as events:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(("127.0.0.1", server.port))
        stuck.sendall(f"GET /api/v1{watch}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        sent = len(str(next(events)))
        while sent < 8_000_000:  # more than the buffers on the way to `stuck` hold
            version = api.post(f"{session}/reset").json()["version"]
            event = next(events)
            assert event["data"]["version"] == version
            sent += len(str(event))
        assert api.get(f"{watch}/followers").json() == {"followers": 2}


def test_streams_past_the_limit_are_refused(database):
    with Server(database, PERCEPTRON_LAB_MAX_STREAMS="1") as server, api_of(server.url) as api:
        session, watch = create(api)
        with following(api, watch) as events:
            next(events)
            refusal = api.get(f"{watch}/events")
            assert (refusal.status_code, refusal.headers["retry-after"]) == (429, "5")
            api.post(f"{session}/step")
            assert reach(events, 1)
        eventually(lambda: api.get(f"{watch}/followers").json() == {"followers": 0})
        with following(api, watch) as events:
            assert reach(events, 1)


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_ends_open_streams_cleanly_and_logs_no_edit_id(database, workers):
    server = Server(database, "--workers", workers)
    server.start(stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    with ExitStack() as stack:
        stack.push(server)
        api = stack.enter_context(api_of(server.url))
        session, watch = create(api)
        api.post(f"{session}/step")
        streams = [stack.enter_context(following(api, watch)) for _ in range(5)]
        assert all(next(stream) for stream in streams)
        server.process.send_signal(signal.SIGINT)
        assert [list(stream) for stream in streams] == [[]] * 5
        log, _ = server.process.communicate(timeout=30)
    assert server.process.returncode == 0
    assert "ERROR" not in log  # as there would be had the streams been waited for, and cut off
    assert session.split("/")[-1] not in log
