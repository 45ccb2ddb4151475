"""Daphne, set up for long games on a socket that is already listening."""

import asyncio
import gc
import socket
import time

from daphne.server import Server
from twisted.internet import reactor

from dominoes.asgi import application, start_background
from games.web.limits import SOCKET_MESSAGE_BYTES

from .open_files import allow_many_sockets
from .protocols import BoundedFactory, SocketProtocol

# Daphne applies its message limit to what it sends too, so it must hold the largest table.
LARGEST_TABLE = 128 * 1024


def run(listener: socket.socket) -> None:
    def ready() -> None:
        server.http_factory = BoundedFactory(server)
        server.ws_factory.protocol = SocketProtocol
        server.ws_factory.setProtocolOptions(failByDrop=False)  # Close with the reason's code.
        listener.setblocking(False)
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        asyncio.get_event_loop().call_soon(start_background)

    # On wall time, setting the system clock back would hold up pings and Daphne's tidying.
    reactor.seconds = time.monotonic  # type: ignore[method-assign,misc]
    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=ready,
        server_name="",  # Its header would add a kilobyte to a table's first visit.
        websocket_timeout=-1,
        # A phone that goes to sleep closes nothing; only an unanswered ping shows that it has gone.
        ping_interval=5,
        ping_timeout=10,
        websocket_max_message_size=LARGEST_TABLE,
        websocket_max_frame_size=SOCKET_MESSAGE_BYTES,
    )
    server.endpoints = []  # Daphne insists on one at first, but cannot adopt an IPv6 socket.
    allow_many_sockets()
    # What is loaded by now lives for ever, and each full collection would stop every table for it.
    gc.collect()
    gc.freeze()
    server.run()
