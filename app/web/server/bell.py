"""Wakes a crowd of waiting tasks."""

import asyncio

GROUP = 25


class Bell:
    """As `asyncio.Event`, but it keeps no state, and wakes one group in each turn of the loop.

    A thousand woken at once would be as many new objects alive together. That sets off the garbage
    collector, whose longest pause would then fall just when a whole room is waiting.
    """

    def __init__(self) -> None:
        self._waiting: list[asyncio.Future[None]] = []

    def heard(self) -> asyncio.Future[None]:
        """To await the next ring."""
        self._waiting.append(asyncio.get_running_loop().create_future())
        return self._waiting[-1]

    def ring(self) -> None:
        """Wake all that are waiting now."""
        waiting, self._waiting = self._waiting, []
        _wake(waiting)


def _wake(waiting: list[asyncio.Future[None]]) -> None:
    for future in waiting[:GROUP]:
        if not future.cancelled():
            future.set_result(None)
    del waiting[:GROUP]
    if waiting:
        asyncio.get_running_loop().call_soon(_wake, waiting)
