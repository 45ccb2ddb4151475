"""Finding the client's address and scheme. Only trusted proxies' headers are believed."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings


def as_sent(scope: dict[str, Any]) -> Any:
    """The scope with the browser's own address and scheme in place of a proxy's."""
    peer = (scope.get("client") or ("", 0))[0]
    # This server speaks no TLS, so with HTTPS on, something in front of it must have.
    secure = settings.HTTPS or scope.get("scheme") in ("https", "wss")
    if _is_trusted(peer):
        # Each proxy adds to the right, so all to the left of the first stranger may be forged.
        for hop in reversed(_listed(scope, b"x-forwarded-for")):
            peer = hop
            if not _is_trusted(hop):
                break
        if schemes := _listed(scope, b"x-forwarded-proto"):
            secure = schemes[-1].lower() in ("https", "wss")
    scheme = "ws" if scope["type"] == "websocket" else "http"
    return {**scope, "client": (peer, 0), "scheme": f"{scheme}s" if secure else scheme}


def _is_trusted(address: str) -> bool:
    if not settings.TRUSTED_PROXIES:
        return False
    try:
        ip = ip_address(address)
    except ValueError:
        return False
    return any(ip in network for network in settings.TRUSTED_PROXIES)


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    values = b",".join(value for name, value in scope["headers"] if name == header)
    return values.decode("latin1").replace(",", " ").split()
