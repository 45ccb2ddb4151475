"""Daphne, set up for long games on a socket that is already listening."""

import asyncio
import socket

from daphne.server import Server
from twisted.internet import reactor

from .asgi import application, start_background

# Daphne applies this to what it sends too, so it must hold the largest table.
SOCKET_MESSAGE_LIMIT = 128 * 1024


def run(listener: socket.socket) -> None:
    def ready() -> None:
        listener.setblocking(False)
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)  # type: ignore[attr-defined]
        asyncio.get_event_loop().call_soon(start_background)

    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=ready,
        websocket_timeout=-1,
        # A phone that goes to sleep closes nothing; only an unanswered ping shows that it has gone.
        ping_interval=5,
        ping_timeout=10,
        websocket_max_message_size=SOCKET_MESSAGE_LIMIT,
        websocket_max_frame_size=SOCKET_MESSAGE_LIMIT,
    )
    server.endpoints = []  # Daphne insists on one at first, but cannot adopt an IPv6 socket.
    server.run()
