"""Daphne's protocols, with the limits that must apply before anything is buffered."""

from typing import Any

from autobahn.websocket.types import ConnectionDeny
from daphne.ws_protocol import WebSocketProtocol
from twisted.web.http import HTTPChannel

from games.web.consumer import TOO_MANY_SOCKETS
from games.web.limits import BODY_BYTES

LINGER = 2  # Seconds. Closing on a client that is still sending would lose it the answer.

_WORDS = b"That request is too large. The most is %d kB.\n" % (BODY_BYTES // 1024)
_TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    b"Content-Length: %d\r\n\r\n%s" % (len(_WORDS), _WORDS)
)


class BoundedChannel(HTTPChannel):
    """Refuses a body by its declared length, or if it has none, as soon as it passes the limit."""

    _body_bytes = 0
    _refused = False

    def allHeadersReceived(self) -> None:
        self._body_bytes = 0
        if (self.length or 0) > BODY_BYTES:
            self._refuse()
        else:
            super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None and not self._refused:
            self._body_bytes += len(data)
            if self._body_bytes > BODY_BYTES:
                self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    def _refuse(self) -> None:
        self._refused = True
        transport: Any = self.transport
        transport.write(_TOO_LARGE)
        self.callLater(LINGER, transport.abortConnection)  # type: ignore[no-untyped-call]


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Daphne answers every refused handshake with 403, which hides that a limit was met."""

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("code") == TOO_MANY_SOCKETS and self.state == self.STATE_CONNECTING:
            self.handshake_deferred.errback(ConnectionDeny(429, "Too many sockets"))  # type: ignore[no-untyped-call]
            del self.handshake_deferred
            self.server.protocol_disconnected(self)
        else:
            super().handle_reply(message)
