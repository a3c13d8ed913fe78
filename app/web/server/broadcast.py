"""Tells followers when a session or a lecture's room changes.

A change made in this process is passed on at once. One made elsewhere is found by asking the
database, which works the same for SQLite and PostgreSQL, and for any number of servers.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from fastapi import HTTPException, Response
from fastapi.sse import EventSourceResponse, format_sse_event

from ...learning.errors import InvalidInputError
from ...sessions.audience import REPORT_LIFE_SECONDS, Audience
from ...storage.failures import DatabaseError
from .bell import Bell
from .event_wording import Wording
from .worker_pool import WorkerPool

POLL_SECONDS = 0.04
REPORT_SECONDS = 0.5
HEARTBEAT_SECONDS = 15
FAILURES = (DatabaseError, HTTPException, InvalidInputError)  # of the database, or of a helper


class Mention(Protocol):
    """What a store's row says of a thing that is followed."""

    @property
    def watch_id(self) -> str:
        """No session has the same as any room."""

    @property
    def version(self) -> int:
        """It rises with each change."""

    @property
    def chapter(self) -> Hashable:
        """A follower is told everything again when this changes."""


class Followable(Protocol):
    """The store of sessions, or of lectures."""

    on_change: Callable[[Any], None]

    async def position(self, watch_id: str) -> Mention:
        """Of one; it raises if there is none."""

    async def positions(self, watch_ids: list[str]) -> Sequence[Mention | None]:
        """Of many; None for one that has been deleted."""

    async def load(self, position: Any, /) -> object | None:
        """What a `Wording` describes; None if a later change has replaced it."""


@dataclass
class Change:
    """One version, and the events that have been made of it."""

    position: Mention
    events: dict[Hashable, asyncio.Task[bytes]] = field(default_factory=dict)
    made: Bell = field(default_factory=Bell)

    def make(self, key: Hashable, event: Coroutine[None, None, bytes]) -> None:
        """Start on an event. One that fails is forgotten, so that the next follower tries again."""

        def finish(making: asyncio.Task[bytes]) -> None:
            if making.cancelled() or making.exception():
                self.events.pop(key, None)
            self.made.ring()

        self.events[key] = asyncio.create_task(event)
        self.events[key].add_done_callback(finish)


class Channel:
    """The latest changes of one thing. Each follower reads them at its own pace."""

    LENGTH = 64
    WITH_EVENTS = 8  # events may be large, so older changes let go of theirs

    def __init__(self, store: Followable, position: Mention) -> None:
        self.store = store
        self.changes = deque([Change(position)], maxlen=self.LENGTH)
        self.followers, self.news = 0, Bell()
        self.is_deleted = False

    def publish(self, position: Mention) -> None:
        """Add a version, unless it is old news."""
        if position.version > self.changes[-1].position.version:
            self.changes.append(Change(position))
            for change in list(self.changes)[: -self.WITH_EVENTS]:
                change.events.clear()
            self.news.ring()

    def close(self) -> None:
        """Stop making events that nobody is left to read."""
        for change in self.changes:
            for making in change.events.values():
                making.cancel()

    def next_after(self, version: int, backlog: int) -> Change | None:
        """The first later change among the last `backlog`."""
        found = None
        for change, _ in zip(reversed(self.changes), range(backlog), strict=False):
            if change.position.version <= version:
                break
            found = change
        return found


class Broadcast:
    """All the followers of one process."""

    def __init__(
        self, stores: Sequence[Followable], audience: Audience, pool: WorkerPool, max_streams: int
    ) -> None:
        self._stores, self._audience, self._pool = stores, audience, pool
        self._max_streams = max_streams
        self._channels: dict[str, Channel] = {}
        self._poller: asyncio.Task[None] | None = None
        self._streams, self._is_closing = 0, False
        for store in stores:
            store.on_change = self._changed

    async def follow(self, store: Followable, watch_id: str, wording: Wording[Any]) -> Response:
        """A stream of events: the thing as it is, and then its changes."""
        position = await store.position(watch_id)
        if self._streams >= self._max_streams:
            raise HTTPException(
                429,
                f"This server holds {self._max_streams:,} event streams at most; try again soon.",
                {"Retry-After": "5"},
            )
        stream = self._stream(store, position, wording)
        return EventSourceResponse(stream, headers=wording.headers())

    async def followers(self, watch_id: str) -> int:
        """How many streams are open on one thing, through any server."""
        elsewhere = await self._audience.elsewhere(watch_id)
        return elsewhere + self._counts().get(watch_id, 0)

    def close(self) -> None:
        """End every stream. Browsers connect again by themselves."""
        self._is_closing = True
        self._wake_all()

    async def _stream(
        self, store: Followable, position: Mention, wording: Wording[Any]
    ) -> AsyncIterator[bytes]:
        channel = self._channels.setdefault(position.watch_id, Channel(store, position))
        channel.publish(position)
        channel.followers += 1
        self._streams += 1
        if not self._poller or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        version = position.version - 1
        chapter_seen: Hashable = object()
        try:
            if opening := wording.opening():
                yield opening
            while not (self._is_closing or channel.is_deleted):
                if change := channel.next_after(version, wording.backlog):
                    version, chapter = change.position.version, change.position.chapter
                    making = self._event(store, change, wording, whole=chapter != chapter_seen)
                    while not making.done():  # to await it would cancel it with this follower
                        await change.made.heard()
                    if event := making.result():
                        chapter_seen = chapter
                        yield event
                    continue
                await channel.news.heard()
                if channel.changes[-1].position.version == version:
                    yield wording.heartbeat()
            if channel.is_deleted:
                yield wording.pack(format_sse_event(event="deleted", data_str="{}"))
        except FAILURES:
            return  # the follower connects again, and catches up
        finally:
            self._streams -= 1
            channel.followers -= 1
            if not channel.followers:
                self._channels.pop(position.watch_id).close()

    def _event(
        self, store: Followable, change: Change, wording: Wording[Any], *, whole: bool
    ) -> asyncio.Task[bytes]:
        key = wording, whole
        if key not in change.events:
            change.make(key, self._make_event(store, change.position, wording, whole=whole))
        return change.events[key]

    async def _make_event(
        self, store: Followable, position: Mention, wording: Wording[Any], *, whole: bool
    ) -> bytes:
        """Empty if the thing has been replaced meanwhile: a later change tells of that."""
        if not (subject := await store.load(position)):
            return b""
        make = partial(wording.event, whole=whole)
        return await self._pool.run(wording.cost(subject), make, subject, position.version)

    def _changed(self, position: Mention) -> None:
        if channel := self._channels.get(position.watch_id):
            channel.publish(position)

    async def _poll(self) -> None:
        """Runs for as long as anyone follows."""
        reported: dict[str, int] = {}
        reported_at = beaten_at = time.monotonic()
        while self._channels or reported:
            await asyncio.sleep(POLL_SECONDS)
            now, counts = time.monotonic(), self._counts()
            if now - beaten_at > HEARTBEAT_SECONDS:
                beaten_at = now
                self._wake_all()
            with suppress(DatabaseError):  # requests report an outage; followers just wait it out
                for store in self._stores:
                    await self._look_for_changes(store)
                wait = REPORT_SECONDS if counts != reported else REPORT_LIFE_SECONDS / 3
                if now - reported_at > wait:
                    reported_at = now
                    await self._audience.report(counts)
                    reported = counts

    async def _look_for_changes(self, store: Followable) -> None:
        channels = {name: each for name, each in self._channels.items() if each.store is store}
        positions = await store.positions(list(channels)) if channels else []
        for channel, position in zip(channels.values(), positions, strict=True):
            if position:
                channel.publish(position)
            else:
                channel.is_deleted = True
                channel.news.ring()

    def _counts(self) -> dict[str, int]:
        return {name: channel.followers for name, channel in self._channels.items()}

    def _wake_all(self) -> None:
        for channel in self._channels.values():
            channel.news.ring()
