"""Timing, and printing the figures."""

import os
import platform
import time
from collections.abc import Callable, Iterable
from statistics import median

import psutil

Row = tuple[object, ...]


def seconds(call: Callable[[], object]) -> float:
    """How long one call takes."""
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def in_turns(rounds: int, *calls: Callable[[], object]) -> list[float]:
    """The median seconds of each call. They take turns, so that all meet the same machine."""
    times = [[seconds(call) for call in calls] for _ in range(rounds)]
    return [median(each) for each in zip(*times, strict=True)]


def duration(seconds: float) -> str:
    """Two or three digits, with their unit."""
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def print_table(head: Row, rows: Iterable[Row]) -> None:
    """In Markdown, each row as soon as it is measured."""
    for part in ([head, ("---",) * len(head)], rows):
        for row in part:
            print("|", " | ".join(map(str, row)), "|", flush=True)
    print()


def print_machine() -> None:
    """Call this first, so that the load is other programs' alone."""
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, "
        f"{psutil.cpu_percent(1):.0f}% busy beforehand\n"
    )
