"""A deadline: 1,000 hand-ins in a minute, the teacher's page, and a folder of 500 files."""

import asyncio
import json
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import uvloop
from interfaces import CommandLine
from load import SERVE, Connection, Server, encoded, request, serving
from perceptron_lab.web.server.keyring import handle_of
from report import Row, duration, print_table, seconds
from workloads import grade_class

STUDENTS, SECONDS, FILES, ROUNDS = 1000, 60, 500, 5
WRONG_SHARE = 0.8


def answer_to(server: Server, ticket: str) -> dict[str, Any]:
    """The student opens their problem. Most work it with the tie broken the wrong way."""
    problem = json.loads(server.call(f"/api/v1/work/{ticket}"))["problem"]
    problem["learner"]["tie"] = "low" if random.random() < WRONG_SHARE else "high"
    run = json.loads(server.call("/api/v1/runs", encoded(problem | {"trace": True})))
    return {"answer": {"trace": run["trace"]}}


async def hand_ins(server: Server, answers: dict[str, dict[str, Any]]) -> list[float]:
    """Each comes at a random moment, on a new connection. A delay runs from that moment."""
    start = time.perf_counter()

    async def hand_in(ticket: str, due: float) -> float:
        await asyncio.sleep(due - time.perf_counter())
        connection = await Connection.open(server)
        await connection.ask(request("POST", f"/api/v1/work/{ticket}", answers[ticket]))
        connection.transport.close()
        return time.perf_counter() - due

    return await asyncio.gather(*(hand_in(t, start + SECONDS * random.random()) for t in answers))


async def visits(server: Server, secret: str) -> list[float]:
    """The teacher's page, compressed, until its last byte."""
    connection, handle, delays = await Connection.open(server), handle_of(secret), []
    headers = {"cookie": f"a{handle}={secret}", "accept_encoding": "gzip"}
    for _ in range(ROUNDS):
        start = time.perf_counter()
        await connection.ask(request("GET", f"/teach/assignments/{handle}", None, **headers))
        delays.append(time.perf_counter() - start)
    connection.transport.close()
    return delays


def gradings() -> list[float]:
    """The whole command, start-up included."""
    with TemporaryDirectory() as folder:
        grade = grade_class(CommandLine(Path(folder)), FILES)
        return [seconds(grade) for _ in range(ROUNDS)]


def row(name: str, delays: list[float]) -> Row:
    """Of the table."""
    return name, *map(duration, np.percentile(delays, [50, 99, 100]))


def main() -> None:
    """Print the table."""
    students = [f"s{number}" for number in range(STUDENTS)]
    homework = {"title": "Homework", "kind": "perceptron_trace", "students": students}
    with serving(SERVE) as server:
        server.warm_up()
        made = json.loads(server.call("/api/v1/assignments", encoded(homework)))
        answers = {each["ticket"]: answer_to(server, each["ticket"]) for each in made["students"]}
        delays = uvloop.run(hand_ins(server, answers))
        marks = json.loads(server.call(f"/api/v1/assignments/{made['id']}/marks"))["rows"]
        lost = sum(each["score"] is None for each in marks)
        rows = [
            row(f"{STUDENTS:,} hand in, of which {lost} lost", delays),
            row("The teacher's page", uvloop.run(visits(server, made["id"]))),
        ]
    rows.append(row(f"`perceptron-lab grade` on {FILES} files", gradings()))
    print_table(("activity", "median", "99th percentile", "worst"), rows)
