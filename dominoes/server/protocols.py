"""Daphne's protocols, with the limits that must apply before anything is buffered."""

import logging
import time
from functools import partial
from typing import Any

from autobahn.websocket.types import ConnectionDeny
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.web.http import HTTPChannel

from games.web.consumer import TOO_MANY_SOCKETS
from games.web.limits import BODY_BYTES, REQUEST_SECONDS

from . import open_files

logger = logging.getLogger(__name__)

LINGER = 2  # Seconds. Closing on a client that is still sending would lose it the answer.


def _refusal(status: str, words: str) -> bytes:
    return (
        f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Type: text/plain\r\n"
        f"Content-Length: {len(words) + 1}\r\n\r\n{words}\n"
    ).encode()


_TOO_LARGE = _refusal(
    "413 Content Too Large", f"That request is too large. The most is {BODY_BYTES // 1024} kB."
)
_TOO_SLOW = _refusal("408 Request Timeout", "That request took too long to arrive. Try again.")


class BoundedChannel(HTTPChannel):
    """Refuses a request that takes too long to arrive, or whose body is too large.

    A body is refused by its declared length, or if it has none, as soon as it passes the limit.
    """

    _body_bytes = 0
    _refused = False
    _deadline: Any = None

    def dataReceived(self, data: bytes) -> None:
        if self._refused:
            return
        # Twisted's own time-out starts again with every byte, so a trickle never meets it.
        if not (self._deadline or self._handlingRequest):
            self._deadline = self.callLater(REQUEST_SECONDS, lambda: self._refuse(_TOO_SLOW))  # type: ignore[no-untyped-call]
        super().dataReceived(data)  # type: ignore[no-untyped-call]

    def allContentReceived(self) -> None:
        self._lift_deadline()
        super().allContentReceived()  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Any = None) -> None:
        self._lift_deadline()
        super().connectionLost(reason)  # type: ignore[no-untyped-call]

    def allHeadersReceived(self) -> None:
        self._body_bytes = 0
        if (self.length or 0) > BODY_BYTES:
            self._refuse(_TOO_LARGE)
        else:
            super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None and not self._refused:
            self._body_bytes += len(data)
            if self._body_bytes > BODY_BYTES:
                self._refuse(_TOO_LARGE)
        if not self._refused:
            super().rawDataReceived(data)

    def _lift_deadline(self) -> None:
        if self._deadline and self._deadline.active():
            self._deadline.cancel()
        self._deadline = None

    def _refuse(self, answer: bytes) -> None:
        self._lift_deadline()
        self._refused = True
        transport: Any = self.transport
        transport.write(answer)
        self.callLater(LINGER, transport.abortConnection)  # type: ignore[no-untyped-call]


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    """Turns a connection away when one more would bring the whole server down."""

    protocol = BoundedChannel

    def buildProtocol(self, addr: Any) -> Any:
        most = open_files.MOST_CONNECTIONS
        if most and len({*self.reactor.getReaders(), *self.reactor.getWriters()}) >= most:
            logger.warning("Turned a visitor away: Windows allows about %d connections.", most)
            return None
        channel = super().buildProtocol(addr)
        # Django reads a form for itself.
        channel.requestFactory = partial(WebRequest, parsePOSTFormSubmission=False)
        return channel


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Daphne answers every refused handshake with 403, which hides that a limit was met."""

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("code") == TOO_MANY_SOCKETS and self.state == self.STATE_CONNECTING:
            self.handshake_deferred.errback(ConnectionDeny(429, "Too many sockets"))  # type: ignore[no-untyped-call]
            del self.handshake_deferred
            self.server.protocol_disconnected(self)
        else:
            super().handle_reply(message)

    def _sendAutoPing(self) -> None:
        # A second ping would overwrite the first one's timer, which no answer could then cancel.
        if not self.autoPingPending:
            super()._sendAutoPing()

    def check_timeouts(self) -> None:
        # Daphne times pings by the system clock, which may have been set back.
        self.last_ping: float = min(self.last_ping, time.time())
        super().check_timeouts()
