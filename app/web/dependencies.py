"""What routes ask FastAPI to hand them."""

from typing import Annotated

from fastapi import Depends, Request

from ..config import Config
from ..lectures.lecture_store import LectureStore
from ..sessions.store import SessionStore
from .server.broadcast import Broadcast
from .server.worker_pool import WorkerPool, Workers


async def _store(request: Request) -> SessionStore:
    store: SessionStore = request.app.state.sessions
    return store


async def _lectures(request: Request) -> LectureStore:
    store: LectureStore = request.app.state.lectures
    return store


async def _broadcast(request: Request) -> Broadcast:
    broadcast: Broadcast = request.app.state.broadcast
    return broadcast


async def _config(request: Request) -> Config:
    config: Config = request.app.state.config
    return config


async def workers_for(request: Request) -> Workers:
    """The worker pool, bound to this request's client."""
    pool: WorkerPool = request.app.state.pool
    pool.make_room(int(request.headers.get("content-length", 0)))
    return Workers(pool, request.receive)


Sessions = Annotated[SessionStore, Depends(_store)]
Lectures = Annotated[LectureStore, Depends(_lectures)]
Live = Annotated[Broadcast, Depends(_broadcast)]
Configured = Annotated[Config, Depends(_config)]
Work = Annotated[Workers, Depends(workers_for)]
