"""Puts the web application together."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from types import FrameType

from fastapi import FastAPI, Request
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware

from ..config import Config
from ..learning.engine.compiler import compile_loop
from ..lectures.lecture_store import LectureStore
from ..sessions.audience import Audience
from ..sessions.store import SessionStore
from ..storage.database import Database
from . import routers
from .server import problem_details
from .server.assets import STATIC, Assets
from .server.broadcast import Broadcast
from .server.guard import Guard
from .server.worker_pool import WorkerPool, give_back_large_blocks

DESCRIPTION = """
Train a perceptron or an Adaline, all at once (`/runs`) or one pattern at a time (`/sessions`).
Weights are always `[bias, w1, w2, …]`. Steps and epochs count from 1, patterns from 0.
Errors are RFC 9457 problem details, and a refused call changes nothing.
"""


def create_app(config: Config | None = None) -> FastAPI:
    """The application, with its database open."""
    config = config or Config()
    app = FastAPI(
        title="Perceptron Lab",
        version=version("perceptron-lab"),
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.config = config
    app.state.database = database = Database(config.database, config.storage_limit)
    app.state.sessions = sessions = SessionStore(database)
    app.state.lectures = lectures = LectureStore(database)
    app.state.pool = pool = WorkerPool(config.time_limit)
    app.state.broadcast = Broadcast(
        [sessions, lectures], Audience(database), pool, config.max_streams
    )

    for router in routers.API:
        app.include_router(router, prefix="/api/v1", responses=problem_details.RESPONSES)
    for router in routers.PAGES:
        app.include_router(router, include_in_schema=False)
    app.add_api_route("/healthz", health, tags=["server"])
    app.mount("/static", Assets(directory=STATIC))
    problem_details.install(app)

    # A request meets these from last to first.
    app.add_middleware(GZipMiddleware, minimum_size=1500, compresslevel=5)
    app.add_middleware(Guard, config)
    if config.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=config.allowed_origins,
            allow_methods=["*"],
            allow_headers=["If-Match"],
            expose_headers=["ETag"],
        )
    return app


async def health(request: Request) -> dict[str, str]:
    """Answers 200 while the server can read and write its database; else 503, with the cause."""
    await request.app.state.database.check()
    return {"status": "ok"}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    if app.state.config.listening_on is not None:  # the process is ours, not a test's
        give_back_large_blocks()
        threading.Thread(target=compile_loop, daemon=True).start()
        for number in (signal.SIGINT, signal.SIGTERM):
            _also_on_signal(number, app.state.broadcast.close)
    yield
    await app.state.pool.close()
    app.state.database.close()


def _also_on_signal(number: int, action: Callable[[], None]) -> None:
    """The server waits for open streams before it tells the application that it is stopping."""
    loop, stop_server = asyncio.get_running_loop(), signal.getsignal(number)
    assert callable(stop_server), "uvicorn handles this signal"

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        stop_server(number, frame)

    signal.signal(number, handle)
