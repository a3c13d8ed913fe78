"""JSON in and out. Bodies are read by pydantic's parser, which is four times as fast on numbers."""

import json
from collections.abc import Callable, Coroutine
from functools import cached_property
from math import inf
from typing import Any, get_args, get_origin

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema, from_json, to_json

from ... import costs
from ...learning.errors import InvalidInputError

# A body that takes less time to read than to send to a helper.
BRIEF_BYTES, BRIEF_VALUES = 4_000_000, 200_000


class Posted[Model: BaseModel]:
    """A body that may hold a data set. It is parsed when first read, which can be in a helper."""

    def __init__(self, model: type[Model], content: bytes) -> None:
        self.model, self.content = model, content

    @cached_property
    def value(self) -> Model:
        """The checked body."""
        return self.model.model_validate(_parsed(self.content))

    def cost(self, estimate: Callable[[Model], float], *, unread: float = inf) -> float:
        """Of what it asks for; or if it is too long to look, of parsing it and `unread` more."""
        size = len(self.content)
        if size <= BRIEF_BYTES and costs.occurrences(self.content, ",") <= BRIEF_VALUES:
            return estimate(self.value)
        return size * costs.BYTE + unread

    def __reduce__(self) -> tuple[object, ...]:
        """A helper parses it again, which is quicker than sending it parsed."""
        return Posted, (self.model, self.content)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """The API's schema shows the model."""
        shown = handler.generate_schema(get_args(source)[0])
        return core_schema.json_or_python_schema(shown, core_schema.is_instance_schema(cls))


def json_reply(reply: BaseModel | dict[str, Any], status: int = 200, **headers: str) -> Response:
    """A reply written out where it was worked out, since a long one takes a while."""
    return Response(to_json(reply), status, headers, "application/json")


def _parsed(body: bytes) -> Any:
    try:
        encoding = json.detect_encoding(body)
        return from_json(body if encoding == "utf-8" else body.decode(encoding))
    except ValueError as error:
        cause = str(error).replace("recursion limit exceeded", "its nesting is too deep")
        raise InvalidInputError("body", f"not JSON: {cause}.") from None


class _Request(Request):
    posted: type[BaseModel] | None

    async def json(self) -> Any:
        body = await self.body()
        try:
            return Posted(self.posted, body) if self.posted else _parsed(body)
        except InvalidInputError as error:  # FastAPI lets no other kind through
            raise HTTPException(422, str(error)) from None


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        body = self.body_field and self.body_field.field_info.annotation
        posted = get_args(body)[0] if get_origin(body) is Posted else None

        async def with_our_parser(request: Request) -> Response:
            ours = _Request(request.scope, request.receive)
            ours.posted = posted
            return await handle(ours)

        return with_our_parser


def api_router(tag: str) -> APIRouter:
    """A router for the calls that the API's docs list under `tag`."""
    return APIRouter(tags=[tag], route_class=_Route)
