"""Choosing the address for the Wi-Fi, among made-up adapters and routes."""

import socket
from unittest.mock import MagicMock

import ifaddr
import pytest

from dominoes.server import lan

WINDOWS = {
    "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.7",
}
MAC = {"lo0": "127.0.0.1", "bridge100": "192.168.64.1", "en0": "10.0.0.7", "utun3": "10.8.0.2"}


@pytest.fixture
def unsent(monkeypatch):
    """Stands in for the socket that asks for the route, so that none is opened."""
    monkeypatch.setattr(lan, "socket", module := MagicMock(SOCK_DGRAM=socket.SOCK_DGRAM))
    return module.socket.return_value.__enter__.return_value


@pytest.mark.parametrize(
    ("adapters", "route", "expected"),
    [
        (WINDOWS, "10.0.0.7", "10.0.0.7"),
        (WINDOWS, None, "10.0.0.7"),
        (MAC, None, "10.0.0.7"),
        (MAC, "10.8.0.2", "10.0.0.7"),
        ({**WINDOWS, "An adapter of no known make": "192.168.9.1"}, "10.0.0.7", "10.0.0.7"),
        (WINDOWS, "172.29.0.1", "172.29.0.1"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None, None),
    ],
    ids=["Windows", "no router", "a Mac", "a VPN", "unknown", "an external switch", "no network"],
)
def test_the_address_is_the_one_that_phones_reach(monkeypatch, unsent, adapters, route, expected):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    unsent.getsockname.return_value = (route, 0)
    unsent.connect.side_effect = None if route else OSError("Network is unreachable")
    assert lan.lan_address() == expected


def test_finding_the_route_sends_nothing(unsent):
    lan.default_route_address()
    assert lan.socket.socket.call_args.args[1] == socket.SOCK_DGRAM
    assert [call[0] for call in unsent.method_calls] == ["connect", "getsockname"]
