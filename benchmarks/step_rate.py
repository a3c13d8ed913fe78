"""One stored step over HTTP, beside an empty FastAPI route on the same server stack."""

import asyncio
import json
import time
from statistics import median

import uvloop
from load import PEER, SERVE, Connection, Server, own_points, request, serving
from report import Row, print_table

CONNECTIONS = 32
ROUNDS = 5
SECONDS = 2


class Load:
    """Connections that each repeat one request as fast as it is answered."""

    def __init__(self, server: Server, calls: dict[Connection, bytes]) -> None:
        self._server, self._calls = server, calls
        self.answered = 0

    async def round(self) -> tuple[float, float]:
        """Requests a second, and the server's microseconds of processor time for each."""
        start, cpu, before = time.perf_counter(), self._server.cpu_seconds(), self.answered

        async def repeat(connection: Connection, message: bytes) -> None:
            while time.perf_counter() < start + SECONDS:
                await connection.ask(message)
                self.answered += 1

        await asyncio.gather(*(repeat(*call) for call in self._calls.items()))
        count, cpu = self.answered - before, self._server.cpu_seconds() - cpu
        return count / (time.perf_counter() - start), 1e6 * cpu / count


async def compare(bare: Server, ours: Server, points: int) -> Row:
    """Take turns, so that both meet the same machine. The first round only warms up."""
    nothings, steps, paths = {}, {}, []
    for student in range(CONNECTIONS):
        nothings[await Connection.open(bare)] = request("POST", "/")
        connection = await Connection.open(ours)
        session = await connection.new_session(own_points(student, points))
        paths.append(f"/api/v1/sessions/{session['id']}")
        steps[connection] = request("POST", f"{paths[-1]}/step")
    loads = Load(bare, nothings), Load(ours, steps)
    _, *rounds = [[*await loads[0].round(), *await loads[1].round()] for _ in range(ROUNDS + 1)]

    stored = [json.loads(await connection.ask(request("GET", path)))["step"] for path in paths]
    assert sum(stored) == loads[1].answered, "every step must have been stored"
    empty_rate, empty_cpu, step_rate, step_cpu = map(median, zip(*rounds, strict=True))
    ratios = sorted(each[2] / each[0] for each in rounds)
    return (
        points,
        f"{empty_rate:,.0f} ({empty_cpu:.0f} µs)",
        f"{step_rate:,.0f} ({step_cpu:.0f} µs)",
        f"{median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})",
    )


def main() -> None:
    """Print the table."""
    with serving(PEER) as bare, serving(SERVE) as ours:
        print_table(
            ("points", "empty route, a second (CPU each)", "steps a second (CPU each)", "ratio"),
            (uvloop.run(compare(bare, ours, points)) for points in (12, 250)),
        )
