"""A socket may be slow to answer a ping, up to the time-out."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from twisted.internet.task import Clock

from dominoes.server.protocols import SocketProtocol

PONG = 10


class Pinged(SocketProtocol):
    """An open socket on a made-up clock, pinged every 5 seconds and given 10 to answer."""

    autoPingInterval, autoPingTimeout, autoPingSize = 0, 10, 12
    autoPingPending = autoPingTimeoutCall = None
    autoPingPendingSeq = last_ping = socket_opened = 0
    dropped = False

    def __init__(self):
        self.clock, self.unanswered, self.log = Clock(), [], Mock()
        self.state = self.STATE_OPEN
        self.server = SimpleNamespace(ping_interval=5, websocket_timeout=-1)
        self.factory = Mock(_batched_timer=Mock(call_later=self.clock.callLater))

    def sendPing(self, payload):
        self.unanswered.append(payload)

    def onAutoPingTimeout(self):
        self.dropped = True

    def _onPong(self, payload):
        pass

    def stall(self, seconds):
        for _ in range(seconds):
            self.clock.advance(1)
            self.check_timeouts()

    def answer(self):
        while self.unanswered:
            self.control_frame_data = [self.unanswered.pop(0)]
            self.current_frame = SimpleNamespace(opcode=PONG)
            self.processControlFrame()


@pytest.fixture
def socket(monkeypatch):
    """It has just been sent a ping."""
    socket = Pinged()
    for module in ("daphne.ws_protocol", "dominoes.server.protocols"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(time=socket.clock.seconds))
    socket.stall(6)
    assert socket.unanswered
    return socket


def test_a_socket_that_stalls_past_the_next_ping_stays_open(socket):
    socket.stall(7)
    for _ in range(30):
        socket.answer()
        socket.stall(1)
    assert not socket.dropped


def test_a_socket_that_has_stalled_once_is_still_dropped_when_it_goes_silent(socket):
    socket.stall(7)
    socket.answer()
    socket.stall(16)
    assert socket.dropped
