"""A short cut for the busiest call: a step on a small session, taken on the event loop."""

import re

from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ...learning.errors import InvalidInputError
from ...sessions.errors import NothingToDoError, StaleError
from ...sessions.session import Session
from ...sessions.store import Store
from ..guard import replaying
from .sessions import StepRequest, etag, versions_in
from .states import SessionState

STEP = re.compile(r"/api/v1/sessions/([^/]+)/step")
JSON = "application/json"
LONGEST_BODY = 100


class ExpressSteps:
    """ASGI middleware. It spares routing and a thread, which cost more than the step does.

    Whatever it cannot do at once goes on to the ordinary route, and so does every refusal.
    """

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self.app, self._store = app, store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Take the step, or pass the request on."""
        is_post = scope.get("method") == "POST"
        if is_post and (call := STEP.fullmatch(scope["path"], len(scope.get("root_path", "")))):
            body = (await receive())["body"]
            if session := self._step(call[1], Headers(scope=scope), body):
                state = SessionState.of(session, with_data=False).model_dump_json()
                await Response(state, 200, {"ETag": etag(session)}, JSON)(scope, receive, send)
                return
            receive = replaying(body, receive)
        await self.app(scope, receive, send)

    def _step(self, session_id: str, headers: Headers, body: bytes) -> Session | None:
        if body and (len(body) > LONGEST_BODY or headers.get("content-type") != JSON):
            return None
        try:
            count = StepRequest.model_validate_json(body or b"{}").count
            return self._store.move_at_once(
                session_id, lambda each: each.stepped(count), versions_in(headers.get("if-match"))
            )
        except (ValidationError, InvalidInputError, NothingToDoError, StaleError):
            return None
