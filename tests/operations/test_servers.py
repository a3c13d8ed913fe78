"""Several processes on one database."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.operations.calls import api_of, create, eventually, following, in_process, reach
from tests.operations.services import PgBouncer
from tests.server import COMMAND, Server


def test_two_servers_share_sessions_changes_and_followers(url):
    with (
        Server(url) as one,
        Server(url) as other,
        api_of(one.url) as here,
        api_of(other.url) as there,
        ThreadPoolExecutor(8) as pool,
    ):
        session, watch = create(here)
        with following(there, watch) as events:
            next(events)
            eventually(lambda: here.get(f"{watch}/followers").json() == {"followers": 1})

            replies = pool.map(lambda api: api.post(f"{session}/step"), [here, there] * 50)
            assert sorted(reply.json()["step"] for reply in replies) == list(range(1, 101))
            assert reach(events, 100)["version"] == 101

            def add_point(api):
                return api.post(f"{session}/points", json={"x": [2, 2], "y": 1}).status_code

            assert set(pool.map(add_point, [here, there] * 10)) == {200}
            here.post(f"{session}/seek", json={"step": 777})
            assert reach(events, 777)["learners"] == here.get(watch).json()["learners"]
            assert len(there.get(session).json()["data"]["x"]) == 24

            def step_if_unchanged(api):
                return api.post(f"{session}/step", headers={"If-Match": '"122"'}).status_code

            assert sorted(pool.map(step_if_unchanged, [here, there] * 4)) == [200] + [412] * 7
        eventually(lambda: here.get(f"{watch}/followers").json() == {"followers": 0})


def test_workers_share_one_sqlite_file(database):
    with (
        Server(database, "--workers", "2") as server,
        api_of(server.url, headers={"Connection": "close"}) as api,
        ThreadPoolExecutor(8) as pool,
    ):
        session, watch = create(api)
        with following(api, watch) as events:
            steps = pool.map(lambda _: api.post(f"{session}/step").json()["step"], range(200))
            assert sorted(steps) == list(range(1, 201))
            assert reach(events, 200)["version"] == 201


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux deals connections out.")
def test_each_worker_listens_for_itself_and_keeps_a_second_server_off_the_port(database):
    def listeners():
        workers = psutil.Process(server.process.pid).children()
        return {
            Path(f"/proc/{worker.pid}/fd/{each.fd}").readlink()
            for worker in workers
            for each in worker.net_connections()
            if each.status == psutil.CONN_LISTEN
        }

    with Server(database, "--workers", "2") as server:
        eventually(lambda: len(listeners()) == 2)
        again = [COMMAND, "serve", "--port", str(server.port), "--workers", "2"]
        second = subprocess.run(again, env=server.environment, capture_output=True, timeout=30)
        assert b"already in use" in second.stderr


def test_pgbouncers_transaction_mode_loses_no_call(postgresql):
    def student(api):
        session, _ = create(api)
        for call in ["step", "reset"] * 10:
            api.post(f"{session}/{call}").raise_for_status()
        return api.get(session).json()["version"]

    with (
        PgBouncer(postgresql) as bouncer,
        in_process(bouncer.url) as api,
        ThreadPoolExecutor(4) as pool,
    ):
        assert list(pool.map(student, [api] * 4)) == [21] * 4
