"""A push goes straight to its socket, and waits its turn behind one that did not fit."""

import socket

import pytest
from twisted.internet.protocol import Protocol
from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactor
from twisted.python.failure import Failure

from dominoes.server.protocols import write_at_once


@pytest.fixture
def ends():
    """The server's transport, and the browser's socket."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        theirs.settimeout(10)
        transport = Connection(ours, Protocol(), MemoryReactor())
        transport.connected = True
        yield transport, theirs


def is_waiting(transport):
    return transport in transport.reactor.getWriters()


def test_a_push_that_fits_does_not_wait_for_the_event_loop(ends):
    transport, browser = ends
    write_at_once(transport, b"table")
    assert (browser.recv(99), is_waiting(transport)) == (b"table", False)


def test_a_slow_reader_gets_every_byte_in_order(ends):
    transport, browser = ends
    first, second = bytes(range(256)) * 400, b"next table"
    write_at_once(transport, first)
    assert is_waiting(transport)
    received = browser.recv(len(first))  # Now there is room, which the second must not take.
    write_at_once(transport, second)
    while len(received) < len(first + second):
        transport.doWrite()
        received += browser.recv(len(first))
    assert (received.find(second), received.startswith(first)) == (len(first), True)


def test_a_push_to_a_browser_that_has_gone_is_left_for_twisted_to_close(ends):
    transport, browser = ends
    browser.close()
    write_at_once(transport, b"table")
    lost = transport.doWrite()
    assert isinstance(lost, Exception)
    transport.connectionLost(Failure(lost))
    write_at_once(transport, b"table")
    assert not is_waiting(transport)
