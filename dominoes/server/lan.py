"""Finding the address at which other devices on the local network reach this one."""

import re
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

LOOK_EVERY = 2  # Seconds.

# An adapter's name is short on Linux and macOS, and is its maker's description on Windows.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier", re.IGNORECASE
)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox)|virtual|hyper-v|vmware", re.IGNORECASE
)
_ELSEWHERE = ("192.0.2.1", 9)  # Reserved for examples, so only the default route leads there.


def lan_address() -> str | None:
    """The likeliest address of this machine on the Wi-Fi: the default route's, unless a VPN's."""
    routed = default_route_address()
    ranked = [
        (
            bool(_TUNNEL.search(adapter.nice_name)),
            str(ip) != routed,
            bool(_VIRTUAL.search(adapter.nice_name)),
            not ip.is_private,
            -ip.packed[0],
            str(ip),
        )
        for adapter in ifaddr.get_adapters()
        for ip in (IPv4Address(found.ip) for found in adapter.ips if found.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def new_addresses(address: str | None) -> Iterator[str]:
    """Wait for each address that this machine moves to, after `address`."""
    while True:
        time.sleep(LOOK_EVERY)
        with suppress(OSError):  # An adapter may go while it is being listed.
            if (found := lan_address()) and found != address:
                yield (address := found)


def default_route_address() -> str | None:
    """This machine's address on its default route. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unsent:
            unsent.connect(_ELSEWHERE)
            return str(unsent.getsockname()[0])
    except OSError:
        return None
