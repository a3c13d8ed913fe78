"""What users ask of each feature. A workload prepares a new input, and gives the call to time."""

import csv
import json
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple

import perceptron_lab
from interfaces import SECRET, Call, CommandLine, Http, Python
from load import encoded
from train import cloud

KIND = "perceptron_trace"
XOR = {"name": "xor"}
POINTS, STEPS, ROWS, STUDENTS = (12, 10_000), (12, 1_000_000), (12, 1_000), (5, 50)


class Workload(NamedTuple):
    """`sizes` are the small and the large."""

    name: str
    unit: str
    sizes: tuple[int, int]
    prepare: Callable[[Any, int], Call]


def points(size: int) -> dict[str, Any]:
    """Overlapping classes in the plane, with three decimals."""
    x, y = cloud(size, 2)
    return {"x": x.round(3).tolist(), "y": y.tolist()}


GRADED = points(12)  # one set for every size, since what marking costs depends on the set


def table(size: int) -> bytes:
    """The same, as CSV."""
    rows = [f"{a},{b},{y}" for (a, b), y in zip(*points(size).values(), strict=True)]
    return "\n".join(["a,b,class", *rows]).encode()


def hand_in(problem: dict[str, Any], number: int) -> str:
    """A student's table. A fifth are right, a fifth slip once, and the rest make a mistake."""
    fields = dict(problem)
    data, learner = fields.pop("data"), fields.pop("learner")
    wrongly = [{}, {}, {"rate": 1}, {"rate": learner["rate"] / 2}, {"timing": "epoch_sum"}]
    settings = fields | learner | wrongly[number % 5]
    trace = perceptron_lab.train(**data, trace=True, **settings).trace or []
    rows = [[row.step, row.net, row.output, row.error, *row.weights] for row in trace]
    if number % 5 == 1:
        rows[2][-1] += 1
    lines = [",".join(str(round(cell, 4)) for cell in row) for row in rows]
    return "\n".join(["step,net,output,error,bias,w1,w2", *lines])


def long_answer(steps: int) -> dict[str, Any]:
    """A problem of this many steps, and an answer worked at the wrong rate."""
    trace = perceptron_lab.train(**GRADED, steps=steps, rate=0.5, trace=True).trace or []
    rows = [{"net": row.net, "weights": row.weights} for row in trace]
    return {"problem": {"data": GRADED, "steps": steps}, "answer": {"trace": rows}}


def train_points(_: Python, size: int) -> Call:
    """Ten epochs."""
    return partial(perceptron_lab.train, *cloud(size, 2), epochs=10)


def train_steps(_: Python, steps: int) -> Call:
    """Shuffled."""
    return partial(perceptron_lab.train, *cloud(200, 2), steps=steps, order="shuffled")


def set_exercises(_: Python, students: int) -> Call:
    """One for each student."""
    secret = str(random.random())
    return lambda: [perceptron_lab.exercise(KIND, secret, f"s{n}") for n in range(students)]


def grade_steps(_: Python, steps: int) -> Call:
    """One long answer."""
    return partial(perceptron_lab.grade, **long_answer(steps))


def check_programs(_: Python, count: int) -> Call:
    """Each is right, and has problems of its own."""

    def program(x: Any, y: Any, weights: Any, rate: float, epochs: int) -> object:
        return perceptron_lab.train(x, y, weights=weights, rate=rate, epochs=epochs).weights

    def check() -> None:
        for _ in range(count):
            perceptron_lab.check(program, secret=str(random.random())).assert_full_marks()

    return check


def post(path: str, body: Callable[[int], object]) -> Callable[[Http, int], Call]:
    """A call that needs no session."""
    return lambda http, size: partial(http.call, f"/api/v1/{path}", encoded(body(size)))


def on_session(
    path: str, body: Callable[[int], object] = lambda _: None, *, size: int | None = None
) -> Callable[[Http, int], Call]:
    """A call on a new session: of `size` points, or else of as many as the workload's size."""

    def prepare(http: Http, amount: int) -> Call:
        request = {"data": points(size or amount), "order": "shuffled", "max_epochs": 10}
        session = json.loads(http.call("/api/v1/sessions", encoded(request)))
        address = path.format(session=f"/api/v1/sessions/{session['id']}", n=amount, **session)
        return partial(http.call, address, encoded(body(amount)))

    return prepare


def import_session(http: Http, size: int) -> Call:
    """Of a file just exported."""
    file = on_session("{session}/export")(http, size)()
    return partial(http.call, "/api/v1/sessions/import", encoded(file))


def train_table(command: CommandLine, size: int) -> Call:
    """Ten epochs."""
    (file := command.folder / "table.csv").write_bytes(table(size))
    return partial(command.run, "train", file, "--epochs=10")


def print_worksheets(command: CommandLine, students: int) -> Call:
    """With their keys."""
    roster = command.folder / "roster.csv"
    roster.write_text("\n".join(f"s{number:03}" for number in range(students)))
    out = mkdtemp(dir=command.folder)
    return partial(command.run, "worksheets", roster, "--kind", KIND, "--out", out)


def grade_class(command: CommandLine, students: int) -> Call:
    """A CSV file from each student, to a problem of their own."""
    answers, out = Path(mkdtemp(dir=command.folder)), command.folder / "grades.csv"
    for number in range(students):
        problem = perceptron_lab.exercise(KIND, SECRET, f"s{number:03}").problem
        (answers / f"s{number:03}.csv").write_text(hand_in(problem, number))

    def grade() -> None:
        command.run("grade", answers, "--kind", KIND, "--format", "csv", "--out", out)
        with out.open(encoding="utf-8-sig") as file:
            scores = [float(row["score"]) for row in csv.DictReader(file)]
        assert (len(scores), scores.count(1)) == (students, students // 5), "the marks are wrong"

    return grade


WORKLOADS: dict[type, list[Workload]] = {
    Python: [
        Workload("`train`", "points", POINTS, train_points),
        Workload("`train`", "steps", STEPS, train_steps),
        Workload("`exercise`", "students", STUDENTS, set_exercises),
        Workload("`grade`", "steps", ROWS, grade_steps),
        Workload("`check`", "programs", (1, 5), check_programs),
    ],
    Http: [
        Workload(
            "`POST /runs`", "points", POINTS,
            post("runs", lambda size: {"data": points(size), "epochs": 10}),
        ),
        Workload(
            "`POST /runs` with its trace", "steps", (12, 10_000),
            post("runs", lambda steps: {"data": XOR, "steps": steps, "trace": True}),
        ),
        Workload(
            "`POST /analysis`", "points", POINTS,
            post("analysis", lambda size: {"data": points(size)}),
        ),
        Workload("`POST /tables`", "rows", POINTS, post("tables", table)),
        Workload("`POST /grades`", "steps", ROWS, post("grades", long_answer)),
        Workload(
            "`POST /sessions`", "points", POINTS,
            post("sessions", lambda size: {"data": points(size)}),
        ),
        Workload(
            "seek", "steps", STEPS,
            on_session("{session}/seek", lambda step: {"step": step}, size=200),
        ),
        Workload(
            "add a point", "points", (12, 9_999),
            on_session("{session}/points", lambda _: {"x": [0, 0], "y": 1}),
        ),
        Workload(
            "a trace as CSV", "rows", (12, 10_000),
            on_session("{session}/trace?format=csv&count={n}", size=200),
        ),
        Workload("export", "points", POINTS, on_session("{session}/export")),
        Workload("import", "points", POINTS, import_session),
        Workload("a session's page", "points", POINTS, on_session("/s/{watch_id}")),
    ],
    CommandLine: [
        Workload("`perceptron-lab train`", "rows", POINTS, train_table),
        Workload("`perceptron-lab worksheets`", "students", STUDENTS, print_worksheets),
        Workload("`perceptron-lab grade`", "students", STUDENTS, grade_class),
    ],
}  # fmt: skip
