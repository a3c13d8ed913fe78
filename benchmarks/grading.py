"""How long `perceptron-lab grade` takes over a class, start-up included.

Each student has their own problem. A fifth are right, a fifth slip once, and the rest make
a known mistake throughout.
"""

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from perceptron_lab import exercise, train

STUDENTS, REPEATS, SECRET = 500, 5, "benchmark"
ASSIGNMENTS: list[tuple[str, dict[str, Any]]] = [
    ("perceptron_trace", {}),
    ("adaline_trace", {}),
    ("perceptron_trace", {"rule": "fixed_increment", "tie": "mistake"}),
]


def hand_in(problem: dict[str, Any], number: int) -> str:
    """One student's table, as CSV."""
    fields = dict(problem)
    data, learner = fields.pop("data"), fields.pop("learner")
    rate = learner["rate"]
    wrongly = [{}, {}, {"rate": 1}, {"rate": rate / 2}, {"timing": "epoch_sum"}][number % 5]
    trace = train(data["x"], data["y"], trace=True, **fields, **learner | wrongly).trace or []
    rows = [[row.step, row.net, row.output, row.error, *row.weights] for row in trace]
    if number % 5 == 1:
        rows[2][-1] += 1
    lines = [",".join(str(round(cell, 4)) for cell in row) for row in rows]
    return "\n".join(["step,net,output,error,bias,w1,w2", *lines])


def measure(kind: str, learner: dict[str, Any], folder: Path) -> list[float]:
    """The seconds that each run of the command takes."""
    (answers := folder / "answers").mkdir()
    for number in range(STUDENTS):
        problem = exercise(kind, SECRET, f"s{number:03}", learner=learner).problem
        (answers / f"s{number:03}.csv").write_text(hand_in(problem, number))
    command = [sys.executable, "-m", "perceptron_lab", "grade", str(answers), "--kind", kind]
    command += ["--learner", json.dumps(learner), "--format", "csv", "--out", str(folder / "out")]
    environment, seconds = os.environ | {"PERCEPTRON_LAB_SECRET": SECRET}, []
    for _ in range(REPEATS):
        started = time.perf_counter()
        subprocess.run(command, env=environment, check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    with (folder / "out").open(encoding="utf-8-sig") as file:
        scores = [float(row["score"]) for row in csv.DictReader(file)]
    assert (len(scores), scores.count(1)) == (STUDENTS, STUDENTS // 5), "the marks are wrong"
    return seconds


if __name__ == "__main__":
    for kind, learner in ASSIGNMENTS:
        with TemporaryDirectory() as scratch:
            seconds = measure(kind, learner, Path(scratch))
        print(f"{kind} {learner}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")
