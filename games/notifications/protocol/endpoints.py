"""Which addresses are push services. A browser names the one to call, so no other is believed."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

# Stricter than any URL parser, so that none can find another host in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?)/[!-~]*")


def origin_of(endpoint: str) -> str:
    """The endpoint's scheme, host and port, or "" if it is not a plain web address."""
    match = _ENDPOINT.fullmatch(endpoint)
    return re.sub(r"^(https:.*):443$", r"\1", match[1]) if match else ""


def service_of(endpoint: str, services: Iterable[str]) -> str | None:
    """The first of these origins that the endpoint is at. `*.` stands for any subdomain."""
    origin = origin_of(endpoint)
    return next((service for service in services if fnmatchcase(origin, service)), None)
