"""The live set-ups that were used last. Any of them can be made again from its definition."""

import threading

from cachetools import LRUCache

from .setup import Setup

CACHE_BYTES = 200_000_000


class SetupCache:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._setups: LRUCache[str, Setup] = LRUCache(CACHE_BYTES, getsizeof=_footprint)
        self._lock = threading.Lock()

    def get(self, key: str) -> Setup | None:
        """The set-up with this key, if it is held."""
        with self._lock:
            return self._setups.get(key)

    def keep(self, setup: Setup) -> Setup:
        """Hold a set-up, and give it back; or give the equal one that is held already."""
        key = setup.key  # slow for large data, so not under the lock
        with self._lock:
            return self._setups.setdefault(key, setup)


def _footprint(setup: Setup) -> int:
    """Roughly the bytes that a live set-up holds."""
    cells = setup.data.x.size + 4 * setup.data.size
    return min(CACHE_BYTES, len(setup.runs) * (50_000 + 16 * cells) + 48 * cells)
