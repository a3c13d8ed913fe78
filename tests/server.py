"""`perceptron-lab serve` in a process of its own, on loopback."""

import os
import socket
import subprocess
import sysconfig
import time
from pathlib import Path

import httpx2

COMMAND = Path(sysconfig.get_path("scripts"), "perceptron-lab")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, database, *arguments, **environment):
        """`database` is an SQLite file or a URL."""
        url = database if "://" in str(database) else f"sqlite:///{database}"
        self.environment = os.environ | {"PERCEPTRON_LAB_DATABASE": url} | environment
        self.arguments = arguments
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self, **options):
        """`options` go to `Popen`."""
        command = [COMMAND, "serve", "--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen(command, env=self.environment, **options)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx2.get(f"{self.url}/healthz")
            except httpx2.TransportError:
                time.sleep(0.05)
            else:
                return self
        self.kill()
        raise RuntimeError("The server did not start.")

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
