"""What routes ask FastAPI to hand them."""

from typing import Annotated

from fastapi import Depends, Request

from ..sessions.store import Store


async def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


Sessions = Annotated[Store, Depends(_store)]
