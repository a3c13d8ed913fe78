"""Routers that read JSON with pydantic's parser, which is four times as fast on numbers."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json


class _Request(Request):
    async def json(self) -> Any:
        body = await self.body()
        try:
            return from_json(body.decode(json.detect_encoding(body)))
        except ValueError as error:
            cause = str(error).replace("recursion limit exceeded", "its nesting is too deep")
            raise HTTPException(422, f"body: not JSON: {cause}.") from None


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def with_our_parser(request: Request) -> Response:
            return await handle(_Request(request.scope, request.receive))

        return with_our_parser


def api_router(tag: str) -> APIRouter:
    """A router for the calls that the API's docs list under `tag`."""
    return APIRouter(tags=[tag], route_class=_Route)
