"""Heavy work runs in helper processes, where it delays nobody and can be stopped."""

import asyncio
import socket
from contextlib import ExitStack

import psutil
from anyio.from_thread import start_blocking_portal
from perceptron_lab.web.server.turns import Turns

from tests.operations.calls import api_of, create, eventually, in_process
from tests.server import Server

ENDLESS = {
    "data": {"name": "overlapping", "size": 100},
    "order": "shuffled",
    "learners": [{}] * 10,
    "max_epochs": 1_000_000,
}


def helpers_of(server):
    ours = psutil.Process(server.process.pid)
    return [child for child in ours.children() if child.nice() > ours.nice()]


def test_others_step_beside_endless_runs_which_stop_when_their_clients_go(database):
    table = {"x": [[row * column % 7 for column in range(50)] for row in range(250)]}
    with Server(database, PERCEPTRON_LAB_TIME_LIMIT="600") as server, api_of(server.url) as api:
        modest, _ = create(api, {"data": table | {"y": [0, 1] * 125}})
        patient, watch = create(api, {"data": {"name": "and"}, "max_epochs": 1_000_000})
        api.get(server.url + watch.replace("watch", "s")).raise_for_status()
        endless = [create(api, ENDLESS)[0] for _ in range(5)]
        (helper,) = helpers_of(server)
        with ExitStack() as clients:
            idle = helper.cpu_times().user
            for session in endless:
                client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                client.sendall(
                    f"POST /api/v1{session}/run HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
                )
            eventually(lambda: helper.cpu_times().user > idle + 0.2)
            assert api.post(f"{modest}/step").json()["step"] == 1
            screen = {"X-Edit-Id": patient.split("/")[-1]}
            assert api.post(f"{server.url}/page/step", headers=screen).status_code == 200
            assert [api.get(session).json()["version"] for session in endless] == [1] * 5
        eventually(lambda: not helper.is_running())
        assert [api.post(f"{session}/step").json()["version"] for session in endless] == [2] * 5


def test_play_carries_on_without_waiting_for_a_helper_but_a_far_leap_needs_one(database):
    def play(after):
        frames = f"{server.url}/page/frames?after={after}&every=10000&count=30"
        api.get(frames, headers={"X-Edit-Id": session.split("/")[-1]}).raise_for_status()

    with Server(database) as server, api_of(server.url) as api:
        session, _ = create(api, ENDLESS | {"learners": [{}] * 2, "max_epochs": 1})
        for after in range(0, 3_000_000, 300_000):
            play(after)
        assert not helpers_of(server)
        play(6_000_000)
        assert helpers_of(server)


def test_work_past_the_time_limit_is_refused_and_changes_nothing(database):
    with in_process(f"sqlite:///{database}", time_limit=0.2) as api:
        session, _ = create(api, ENDLESS)
        refusal = api.post(f"{session}/run")
        assert (refusal.status_code, api.get(session).json()["version"]) == (422, 1)
        assert "more than the 0.2 seconds" in refusal.json()["detail"]


def test_every_kind_of_call_can_be_done_by_a_helper(client, monkeypatch):
    """Whatever a route hands to the pool must reach another process, and come back."""
    for name in ("AT_ONCE", "IN_THREAD"):
        monkeypatch.setattr(f"perceptron_lab.web.server.worker_pool.{name}", -1)
    state = client.post("/api/v1/sessions", json={"data": {"name": "separable"}}).json()
    session, watch = f"/api/v1/sessions/{state['id']}", state["watch_id"]
    schema = client.get("/openapi.json").json()["paths"]
    for path, calls in schema.items():
        for method, call in calls.items():
            if method == "delete" or path.endswith(("events", "import", "redo", "tables")):
                continue
            body = call.get("requestBody", {}).get("content", {}).get("application/json", {})
            example = next(iter(body.get("examples", {}).values()), {}).get("value")
            if path.startswith(("/api/v1/sessions/", "/api/v1/watch", *STATELESS)):
                address = path.format(id=state["id"], watch_id=watch, index=0)
                assert client.request(method, address, json=example).is_success, address
    client.post(
        "/api/v1/sessions/import", json=client.get(f"{session}/export").json()
    ).raise_for_status()
    client.post("/api/v1/tables", content=TABLE).raise_for_status()
    for page in ("/", "/embed", f"/s/{watch}", "/page/frames?after=0&every=1&count=2"):
        client.get(page).raise_for_status()
    for download in ("file?", "python?", "trace?learner=0&format=csv&"):
        client.get(f"/s/{watch}/{download}step=2").raise_for_status()
    for action, form in PAGE_ACTIONS.items():
        reply = client.post(f"/page/{action}", data=form, headers={"X-Edit-Id": state["id"]})
        assert reply.is_success, (action, reply.text)
    refusal = client.post("/api/v1/runs", json={"data": {"name": "and"}, "epochs": -1})
    assert "epochs: should be greater" in refusal.json()["detail"]


STATELESS = tuple(f"/api/v1/{name}" for name in ("runs", "analysis", "exercises", "grades"))
TABLE = "a,b,y\n1,2,0\n3,4,1\n"
POINT = {"x1": "1", "x2": "2", "class": "high"}
PAGE_ACTIONS = {
    **dict.fromkeys(("data/and", "step", "keep", "mistake", "epoch", "finish", "undo", "redo")),
    **dict.fromkeys(("reset", "conventions/hagan", "insight?tab=why", "predict/question")),
    **dict.fromkeys(("points", "points/0", "probe"), POINT),
    **dict.fromkeys(("table/preview", "table"), {"text": TABLE}),  # noqa: RUF024
    "predict/answer": {"weights": "0 0 0"},
    "learners/0": {"rate": "0.5"},
    "points/0/delete": None,
    "clear": None,
}


def test_the_cheapest_waiting_work_goes_next_and_a_leaver_loses_no_place():
    async def order():
        turns, served = Turns(1), []

        async def job(cost):
            async with turns.take(cost):
                await asyncio.sleep(0)
                served.append(cost)

        jobs = [asyncio.create_task(job(cost)) for cost in (5, 9, 1, 3, 2)]
        await asyncio.sleep(0)
        jobs[2].cancel()
        await asyncio.wait(jobs)
        return served

    with start_blocking_portal() as portal:  # a browser's loop may be running in this thread
        assert portal.call(order) == [5, 2, 3, 9]
