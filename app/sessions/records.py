"""A session at rest: cheap to hold, to store and to send to another process, however large.

Nothing here needs the database, so all of it can be handed to the worker pool.
"""

import threading
import zlib
from collections.abc import Callable
from hashlib import blake2b
from typing import Any, NamedTuple, Self

from cachetools import LRUCache
from pydantic_core import from_json, to_json

from ..costs import Extent
from ..figures.moment import Phase
from ..learning.data.source import Points
from ..learning.engine.run import CHECKPOINT_STEPS
from .session import Departure, Session, new_ids
from .setup import Definition, SessionRequest, Setup

Action = Callable[[Session], Session]

LIVE_BYTES = 200_000_000


def _footprint(setup: Setup) -> int:
    """Roughly the bytes that a live set-up holds."""
    cells = setup.data.x.size + 4 * setup.data.size
    neurons = sum(len(layer.runs) for layer in setup.layers)
    return min(LIVE_BYTES, neurons * (50_000 + 16 * cells) + 48 * cells)


# The set-ups that this process used last, with their checkpoints. Any can be unpacked again.
_live: LRUCache[str, Setup] = LRUCache(LIVE_BYTES, getsizeof=_footprint)
_live_lock = threading.Lock()


class PackedData(NamedTuple):
    """A data set as compressed JSON. Equal ones have the same key."""

    key: str
    content: bytes


class PackedSetup(NamedTuple):
    """A definition as it is stored: its data, and the rest as JSON."""

    key: str
    settings: str
    data: PackedData
    extent: Extent

    @classmethod
    def of(cls, setup: Setup, like: PackedSetup | None = None) -> Self:
        """Pack a set-up. `like` is one with the same data, which need not be packed again."""
        definition = setup.definition
        settings = definition.model_dump_json(exclude={"data"})
        if like:
            data, size = like.data, like.extent.size - len(like.settings)
        else:
            text = to_json(definition.data)
            data, size = PackedData(_hash(text), zlib.compress(text, 1)), len(text)
        key = _hash(f"{data.key}{settings}".encode())
        with _live_lock:
            _live.setdefault(key, setup)
        extent = Extent.of(definition.data, definition, definition.learners)
        return cls(key, settings, data, extent._replace(size=size + len(settings)))

    def unpack(self) -> Setup:
        """The live set-up."""
        with _live_lock:
            if setup := _live.get(self.key):
                return setup
        data = Points.model_validate(from_json(zlib.decompress(self.data.content)))
        setup = Setup(Definition.model_validate(from_json(self.settings) | {"data": data}))
        with _live_lock:
            return _live.setdefault(self.key, setup)


class Record(NamedTuple):
    """The fields of a `Session`, with its set-up packed."""

    id: str
    watch_id: str
    setup: PackedSetup
    step: int
    version: int
    run: int
    oldest: int
    newest: int
    phase: int = Phase.UPDATE.value
    neuron: int = 0
    departure: Departure | None = None

    @classmethod
    def of(cls, session: Session, setup: PackedSetup | None = None) -> Self:
        """Write a session down. Give its `setup`, if that is packed already."""
        fields: dict[str, Any] = vars(session) | {"setup": setup or PackedSetup.of(session.setup)}
        return cls(**fields)

    @classmethod
    def start(cls, request: SessionRequest, step: int = 0) -> Self:
        """A new session, which is not stored yet."""
        return cls.of(Session.start(Setup.of(request)).at(step))

    @property
    def extent(self) -> Extent:
        """How large its run is."""
        return self.setup.extent

    @property
    def begins_run(self) -> bool:
        """Whether an edit has just made this run, which is not stored yet."""
        return self.departure is not None and self.departure.for_new_run

    def steps_to(self, step: int) -> int:
        """How many steps this process must replay to get there, from the checkpoints it holds."""
        with _live_lock:
            setup = _live.get(self.setup.key)
        runs = [run for layer in setup.layers for run in layer.runs] if setup else []
        reached = min((run.reached for run in runs), default=0)
        return max(step - reached, step % CHECKPOINT_STEPS)

    def read[Result](self, view: Callable[[Session], Result]) -> Result:
        """What a function makes of the live session."""
        return view(Session(self.id, self.watch_id, self.setup.unpack(), *self[3:]))

    def after(self, action: Action) -> Self:
        """The record of what an action makes of the live session."""
        before, after = self.read(lambda session: (session.setup, action(session)))
        if after.setup is before:
            return self.of(after, self.setup)
        has_same_data = after.setup.definition.data is before.definition.data
        return self.of(after, PackedSetup.of(after.setup, self.setup if has_same_data else None))

    def copied(self, *, frozen: bool = False) -> Self:
        """A new session with this run and step."""
        return type(self)(*new_ids(frozen=frozen), self.setup, self.step, 1, 0, 0, 0)


def _hash(text: bytes) -> str:
    return blake2b(text, digest_size=16).hexdigest()
