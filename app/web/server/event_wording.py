"""How a follower is told of a change: as JSON for a program, or as HTML for a page."""

import json
import zlib
from dataclasses import dataclass
from typing import Self

from fastapi import Request
from fastapi.sse import format_sse_event

from ..rendering import root_of


@dataclass(frozen=True)
class Wording[Subject]:
    """How one kind of follower is told. Equal wordings share their events, so each is made once."""

    backlog = 1  # how many of the latest changes a follower that has fallen behind still gets

    def describe(self, subject: Subject, *, whole: bool) -> str:
        """An event's data. It is `whole` for a follower that has not seen this chapter."""
        raise NotImplementedError

    def cost(self, subject: Subject) -> float:
        """Of describing it."""
        raise NotImplementedError

    def event(self, subject: Subject, version: int, *, whole: bool) -> bytes:
        """An event, ready to send."""
        text = self.describe(subject, whole=whole)
        return self.pack(format_sse_event(data_str=text, id=str(version)))

    def pack(self, event: bytes) -> bytes:
        """An event as it is sent."""
        return event

    def headers(self) -> dict[str, str]:
        """Of the stream."""
        return {"X-Accel-Buffering": "no"}  # or nginx would hold events back

    def opening(self) -> bytes:
        """What comes before the first event."""
        return b""

    def heartbeat(self) -> bytes:
        """What keeps a quiet stream open."""
        return self.pack(b": ping\n\n")


@dataclass(frozen=True)
class PageWording[Subject](Wording[Subject]):
    """For common/stream.js. It is compressed, since a room shares one network."""

    root: str
    is_zipped: bool

    @classmethod
    def asked_by(cls, request: Request) -> Self:
        """As a browser can take it."""
        return cls(root_of(request), "gzip" in request.headers.get("accept-encoding", ""))

    def html(self, subject: Subject, *, whole: bool) -> str:
        """What the page is to show."""
        raise NotImplementedError

    def describe(self, subject: Subject, *, whole: bool) -> str:
        """HTML, as one JSON string."""
        return json.dumps(self.html(subject, whole=whole), ensure_ascii=False)

    def pack(self, event: bytes) -> bytes:
        """Deflated by itself, so that the same bytes fit into every follower's stream."""
        if not self.is_zipped:
            return event
        deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return deflate.compress(event) + deflate.flush(zlib.Z_FULL_FLUSH)

    def headers(self) -> dict[str, str]:
        """With the encoding."""
        return super().headers() | ({"Content-Encoding": "gzip"} if self.is_zipped else {})

    def opening(self) -> bytes:
        """The gzip header."""
        if not self.is_zipped:
            return b""
        return zlib.compressobj(wbits=16 + zlib.MAX_WBITS).flush(zlib.Z_FULL_FLUSH)

    def heartbeat(self) -> bytes:
        """An event, since a script cannot see comments and must notice a dead connection."""
        return self.pack(format_sse_event(event="heartbeat", data_str="{}"))
