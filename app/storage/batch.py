"""Gathers the calls of many requests, so that they share one visit to the database."""

import asyncio
from collections.abc import Callable, Sequence

GATHER_SECONDS = 0.001  # between busy batches, in which other processes have their turn


class Batch[Item, Result]:
    """A lone call goes at once. Those that come meanwhile go together, as soon as it is over."""

    def __init__(self, handle: Callable[[list[Item]], Sequence[Result | Exception]]) -> None:
        """`handle` runs in a thread, and gives each item's result, or the error to raise for it."""
        self._handle = handle
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    async def submit(self, item: Item) -> Result:
        """The item's result."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return await future

    async def _drain(self) -> None:
        while self._waiting:
            taken, self._waiting = self._waiting, []
            try:
                results = await asyncio.to_thread(self._handle, [item for item, _ in taken])
            except Exception as error:
                results = [error] * len(taken)
            for (_, future), result in zip(taken, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)
            if len(taken) > 1:
                await asyncio.sleep(GATHER_SECONDS)
