"""A push as the request that carries it (RFC 8030), signed with the site's key (RFC 8292)."""

import json
import time
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from games.models import Subscription

from . import encryption
from .endpoints import origin_of

HOUR = 60 * 60
TOKEN_LIFE = 12 * HOUR  # Apple refuses a token that lasts over a day.
TIME_TO_LIVE = 7 * 24 * HOUR  # For which the service keeps a message for a phone that is off.


class Push(NamedTuple):
    endpoint: str
    headers: dict[str, str]
    body: bytes


def seal(content: Mapping[str, object], topic: str, to: Subscription, site_key: str) -> Push:
    """Encrypt and sign a message. It replaces any undelivered one with the same `topic`."""
    this_hour = int(time.time()) // HOUR * HOUR
    headers = {
        "Authorization": _authorization(site_key, origin_of(to.endpoint), to.site, this_hour),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        # Hashed with a secret, so that the service learns no room's code and no two players.
        "Topic": sha256(f"{to.auth} {topic}".encode()).hexdigest()[:32],
        "TTL": str(TIME_TO_LIVE),
        "Urgency": "high",
    }
    message = json.dumps(content, ensure_ascii=False).encode()
    return Push(to.endpoint, headers, encryption.encrypt(message, to.p256dh, to.auth))


@lru_cache(maxsize=64)
def _authorization(site_key: str, service: str, site: str, since: int) -> str:
    import jwt  # Here, so that a server which sends nothing never loads it.

    claims = {"aud": service, "sub": site, "exp": since + TOKEN_LIFE}
    token = jwt.encode(claims, encryption.read_private_key(site_key), "ES256")
    return f"vapid t={token}, k={encryption.public_key_of(site_key)}"
