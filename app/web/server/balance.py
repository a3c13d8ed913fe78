"""Has Linux deal connections evenly among the workers.

uvicorn's workers race for each connection on one socket, and the same one often wins two in three.
A student keeps their connection, so that worker is overloaded while the others have time to spare.
"""

import socket
from typing import Any

import uvloop


class BalancedLoop(uvloop.Loop):
    """The event loop of one worker among several."""

    async def create_server(self, *arguments: Any, **options: Any) -> Any:
        """Listen on a socket of its own, at the address that the workers' parent holds."""
        with options["sock"] as shared:
            options["sock"] = own = socket.socket(shared.family)
            for option in (socket.SO_REUSEADDR, socket.SO_REUSEPORT):
                own.setsockopt(socket.SOL_SOCKET, option, 1)
            own.bind(shared.getsockname())
        return await super().create_server(*arguments, **options)
