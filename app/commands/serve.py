"""perceptron-lab serve."""

import os
import sys
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer
lazy import uvicorn

from .settings import open_database

cli = typer.Typer()

SPARE_FILES = 4_096  # for connections other than event streams
KEEP_ALIVE_SECONDS = 75  # longer than a proxy keeps an idle connection, so that it closes first


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes that share the database.")] = 1,
    root_path: Annotated[
        str | None,
        typer.Option(
            help="The sub-path that a proxy strips, such as /lab.",
            show_default="that of PERCEPTRON_LAB_PUBLIC_URL",
        ),
    ] = None,
) -> None:
    """Serve the playground and the JSON API."""
    with open_database() as (config, _):  # upgrades it, before the workers start
        _allow_open_files(config.max_streams + SPARE_FILES)
    os.environ["PERCEPTRON_LAB_LISTENING_ON"] = host or "0.0.0.0"
    path = urlsplit(config.public_url or "").path if root_path is None else root_path
    can_balance = workers > 1 and sys.platform == "linux"
    uvicorn.run(
        "perceptron_lab.web.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        loop="perceptron_lab.web.server.balance:BalancedLoop" if can_balance else "auto",
        root_path=f"/{path.strip('/')}".rstrip("/"),
        access_log=False,  # the API's addresses hold edit ids
        proxy_headers=False,  # `Guard` reads the one that matters
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=30,
    )


def _allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and a laptop may allow as few as 256 by default."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError):  # the system has a lower ceiling of its own
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
