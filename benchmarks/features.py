"""Each feature on a small input, a large one, and one ten times as large."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from interfaces import CommandLine, Http, Python
from load import SERVE, serving
from perceptron_lab.learning.engine.compiler import compile_loop
from report import Row, duration, print_table, seconds
from workloads import WORKLOADS, Workload

ROUNDS = 3


def measure(workload: Workload, interface: Python | Http | CommandLine) -> Row:
    """Every call gets a new input, so that no cache can answer. The first only warms up."""

    def time(size: int) -> float:
        _, *times = (seconds(workload.prepare(interface, size)) for _ in range(ROUNDS + 1))
        return median(times)

    def memory(size: int) -> float:
        return interface.peak_bytes(lambda through: workload.prepare(through, size))

    small, large = workload.sizes
    times = [time(size) for size in (small, large, 10 * large)]
    return (
        workload.name,
        f"{small:,} / {large:,} / {10 * large:,} {workload.unit}",
        " / ".join(map(duration, times)),
        f"{times[2] / times[1]:.1f}",
        f"{memory(10 * large) / memory(large):.1f}",
    )


def rows() -> Iterator[Row]:
    """One for each workload."""
    with serving(SERVE) as server, TemporaryDirectory() as folder:
        server.warm_up()
        compile_loop()
        interfaces = Python(), Http(server.call, Path(folder)), CommandLine(Path(folder))
        for interface in interfaces:
            for workload in WORKLOADS[type(interface)]:
                yield measure(workload, interface)


def main() -> None:
    """Print the table."""
    print_table(("feature", "sizes", "times", "time grows by", "memory grows by"), rows())
