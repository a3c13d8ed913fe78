"""The three ways in for a program, and how each one's memory is measured."""

import os
import subprocess
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil
from fastapi.testclient import TestClient
from load import COMMAND
from perceptron_lab.config import Config
from perceptron_lab.web.app import create_app

SECRET = "benchmark"

Call = Callable[[], object]


def _traced(call: Call) -> int:
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


class Python:
    """The library."""

    def peak_bytes(self, prepare: Callable[[Self], Call]) -> int:
        """The most that the call allocates."""
        return _traced(prepare(self))


@dataclass
class Http:
    """A server. `call` posts a body, or with none gets a page, and gives the reply's body."""

    call: Callable[[str, bytes | None], bytes]
    folder: Path

    def peak_bytes(self, prepare: Callable[[Http], Call]) -> int:
        """The most that the call allocates, in an application within this process."""
        with TestClient(create_app(Config(database=f"sqlite:///{self.folder}/db"))) as client:

            def call(path: str, body: bytes | None) -> bytes:
                method, headers = "POST" if body else "GET", {"Content-Type": "application/json"}
                reply = client.request(method, path, content=body, headers=headers)
                return reply.raise_for_status().content

            return _traced(prepare(Http(call, self.folder)))


@dataclass
class CommandLine:
    """`perceptron-lab`, with a folder for its files."""

    folder: Path
    _peak: int = 0

    def run(self, *arguments: str | Path) -> None:
        """Run the command, and note its highest resident size."""
        environment, quiet = os.environ | {"PERCEPTRON_LAB_SECRET": SECRET}, subprocess.DEVNULL
        process = psutil.Popen([COMMAND, *arguments], env=environment, stdout=quiet, stderr=quiet)
        self._peak = 0
        while True:
            self._peak = max(self._peak, process.memory_info().rss)
            try:
                assert process.wait(0.005) == 0, f"{arguments[0]} failed"
                return
            except psutil.TimeoutExpired:
                continue

    def peak_bytes(self, prepare: Callable[[Self], Call]) -> int:
        """The highest resident size, which includes Python and the libraries."""
        prepare(self)()
        return self._peak
