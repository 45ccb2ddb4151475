"""Finding the address at which other devices on the local network reach this one."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def lan_address() -> str | None:
    """The likeliest address of this machine on the Wi-Fi, read from its interfaces."""
    ranked = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.is_private, -ip.packed[0], str(ip))
        for adapter in ifaddr.get_adapters()
        for ip in (IPv4Address(found.ip) for found in adapter.ips if found.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None
