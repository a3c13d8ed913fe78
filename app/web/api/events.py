"""Following a session through server-sent events."""

from dataclasses import dataclass
from functools import partial

from fastapi import Response
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel

from ...sessions.records import Record
from ..dependencies import Live, Sessions
from ..server.broadcast import Channel
from ..server.event_wording import Wording
from .routing import api_router
from .states import WatchedState

router = api_router("sessions")

STREAM = {"content": {EventSourceResponse.media_type: {"schema": {"type": "string"}}}}


@dataclass(frozen=True)
class States(Wording[Record]):
    """Each event is the state as JSON."""

    backlog = Channel.LENGTH

    def describe(self, subject: Record, *, whole: bool) -> str:
        """As in replies, a change of step alone leaves out `data`."""
        return subject.read(partial(WatchedState.of, with_data=whole)).model_dump_json()

    def cost(self, subject: Record) -> float:
        """Loading the data costs more than writing them out."""
        return subject.extent.reaching(subject.step)


class Followers(BaseModel):
    """How many event streams are open on a session, through any server."""

    followers: int


@router.get("/watch/{watch_id}/events", response_class=Response, responses={200: STREAM})
async def follow_session(watch_id: str, store: Sessions, broadcast: Live) -> Response:
    """The state on connecting and after each change, with its `version` as the event's id.

    `data` comes with the first event and with each new run. A follower that falls behind skips
    ahead, and always gets the latest state. The event `deleted` ends the stream.
    """
    return await broadcast.follow(store, watch_id, States())


@router.get("/watch/{watch_id}/followers")
async def count_followers(watch_id: str, store: Sessions, broadcast: Live) -> Followers:
    """How many are following."""
    await store.position(watch_id)
    return Followers(followers=await broadcast.followers(watch_id))
