"""Where the mathematics runs, so that nobody's heavy work delays anybody's step.

A route hands over a pure function and its cost. Work waits only behind work of its own kind.
"""

import asyncio
import ctypes
import multiprocessing
import os
import platform
from collections.abc import Callable
from importlib import import_module

import anyio
from pebble import ProcessExpired, ProcessPool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive

from ...learning.errors import InvalidInputError
from .turns import Turns

# The most that work may cost, in seconds, to run...
AT_ONCE = 0.02  # on the event loop, since a thread would cost more than most of it does
IN_THREAD = 0.25  # in a thread, which Python's lock lets slow the loop
BRIEF = 5.0  # in a helper, beside the one job of longer work that may be under way

THREADS = 2
IDLE_SECONDS = 60  # after which a helper ends, and gives back its memory
NICENESS = 10
LARGE_BODY_BYTES = 10_000_000
M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES = -3, 2_000_000

TOO_LONG = (
    "That needs more than the {:g} seconds that this server gives one piece of work. Ask for fewer "
    "epochs, learners or patterns, or use perceptron_lab.train in Python, which has no time limit."
)
DIED = (
    "The server ran out of memory for this, or a damaged file stopped its reader. Try fewer data, "
    "or save the file again."
)


class Helper:
    """A process of low priority that does one job at a time. It starts when it is needed."""

    def __init__(self, time_limit: float) -> None:
        self.is_busy, self._time_limit = False, time_limit
        self._process: ProcessPool | None = None
        self._resting: asyncio.TimerHandle | None = None

    async def run[Result](
        self, function: Callable[..., Result], arguments: tuple[object, ...]
    ) -> Result:
        """Cancelling this, like running out of time, kills the process, and another starts."""
        if self._resting:
            self._resting.cancel()
        if not (self._process and self._process.active):
            spawn = multiprocessing.get_context("spawn")
            self._process = ProcessPool(1, initializer=_prepare_helper, context=spawn)
        self.is_busy, process = True, self._process
        try:
            result = await asyncio.wrap_future(
                process.schedule(function, arguments, timeout=self._time_limit)
            )
            # pebble holds a job's data, at both ends, until it is given another.
            await asyncio.wrap_future(process.schedule(os.getpid))
        except TimeoutError:
            raise InvalidInputError(TOO_LONG.format(self._time_limit)) from None
        except (ProcessExpired, MemoryError) as error:
            raise HTTPException(503, DIED) from error
        finally:
            self.is_busy = False
            self._resting = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)
        return result

    def stop(self) -> asyncio.Future[None] | None:
        """End any process. The future is done once it has gone."""
        process, self._process = self._process, None
        if not process:
            return None
        process.stop()  # type: ignore[no-untyped-call]
        return asyncio.get_running_loop().run_in_executor(None, process.join)


class WorkerPool:
    """The threads and the two helpers of one server process."""

    def __init__(self, time_limit: float) -> None:
        self._threads, self._brief, self._long = Turns(THREADS), Turns(1), Turns(1)
        self._helpers = Helper(time_limit), Helper(time_limit)

    async def run[*Arguments, Result](
        self, cost: float, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Call `function(*arguments)`. It must store nothing, and pickle, as its result must."""
        if cost <= AT_ONCE:
            return function(*arguments)
        if cost <= IN_THREAD:
            async with self._threads.take(cost):
                return await anyio.to_thread.run_sync(function, *arguments)
        async with (self._brief if cost <= BRIEF else self._long).take(cost):
            # The first that is free, so that a second process starts only beside a busy one.
            helper = next(each for each in self._helpers if not each.is_busy)
            return await helper.run(function, arguments)

    def make_room(self, body_bytes: int) -> None:
        """Before a large body is read, end the idle helpers, which keep other data at hand."""
        for helper in self._helpers:
            if body_bytes > LARGE_BODY_BYTES and not helper.is_busy:
                helper.stop()

    async def close(self) -> None:
        """End the helpers, and wait, or their locks would leak as uvicorn dies by its signal."""
        await asyncio.gather(*filter(None, [helper.stop() for helper in self._helpers]))


class Workers:
    """The pool as one request uses it: its work stops when its client goes."""

    def __init__(self, pool: WorkerPool, receive: Receive) -> None:
        self._pool, self._receive = pool, receive

    async def run[*Arguments, Result](
        self, cost: float, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """As `WorkerPool.run`. The request's body must have been read."""
        if cost <= AT_ONCE:
            return function(*arguments)
        gone = asyncio.create_task(self._departure())
        job = asyncio.create_task(self._pool.run(cost, function, *arguments))
        try:
            await asyncio.wait([gone, job], return_when=asyncio.FIRST_COMPLETED)
            if job.done():
                return job.result()
            raise ClientDisconnect
        finally:
            gone.cancel()
            job.cancel()

    async def _departure(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass


def give_back_large_blocks() -> None:
    """Or glibc would keep freed blocks of up to 32 MB, and a process would never shrink again."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)


def _prepare_helper() -> None:
    give_back_large_blocks()
    if os.name == "posix":
        os.nice(NICENESS)
    import_module("..routers", __package__)  # which also gives the templates their filters
