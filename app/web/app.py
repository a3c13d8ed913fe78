"""Puts the web application together."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from ..config import Config
from ..learning.compiler import compile_loop
from ..sessions.store import Store
from . import problems, routers
from .dependencies import Sessions
from .guard import Guard
from .rendering import STATIC

DESCRIPTION = """
Train a perceptron or an Adaline, all at once (`/runs`) or one pattern at a time (`/sessions`).
Weights are always `[bias, w1, w2, …]`. Steps and epochs count from 1, patterns from 0.
Errors are RFC 9457 problem details, and a refused call changes nothing.
"""


def create_app(config: Config | None = None) -> FastAPI:
    """The application, with its database open."""
    store = Store((config or Config()).database)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        threading.Thread(target=compile_loop, daemon=True).start()
        yield
        store.close()

    app = FastAPI(
        title="Perceptron Lab",
        version=version("perceptron-lab"),
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.store = store
    for router in routers.API:
        app.include_router(router, prefix="/api/v1", responses=problems.RESPONSES)
    for router in routers.PAGES:
        app.include_router(router, include_in_schema=False)
    app.add_api_route("/healthz", health, tags=["server"])
    app.mount("/static", StaticFiles(directory=STATIC))
    problems.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=1500, compresslevel=4)
    app.add_middleware(Guard)
    return app


def health(store: Sessions) -> dict[str, str]:
    """Answers 200 while the server and its database work."""
    store.ping()
    return {"status": "ok"}
