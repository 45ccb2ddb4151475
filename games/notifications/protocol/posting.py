"""Posting a push to its service, and what the answer means."""

import asyncio
import time
from functools import cache
from http import HTTPStatus
from typing import TYPE_CHECKING, NamedTuple

from django.utils.http import parse_http_date_safe

from .pushes import Push

if TYPE_CHECKING:
    from ssl import SSLContext

PATIENCE = 10.0  # Seconds, for the whole exchange.


class Answer(NamedTuple):
    """What a push service said. `status` is None if it said nothing, and `error` is then why."""

    status: int | None
    retry_after: float = 0  # Seconds.
    error: str = ""

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    @property
    def gone(self) -> bool:
        """Whether the subscription has ended for good."""
        return self.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)

    @property
    def worth_retrying(self) -> bool:
        busy = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
        return self.status is None or self.status in busy or self.status >= 500

    def __str__(self) -> str:
        if self.status is None:
            return f"Failed ({self.error})"
        return "Accepted" if self.accepted else f"Refused with {self.status}"


async def post(push: Push) -> Answer:
    """Send a push. No redirect is followed, and the answer's body is never read.

    Raises TimeoutError, or one of httpx's errors.
    """
    certificates = await asyncio.to_thread(_certificates)
    import httpx

    async with (
        asyncio.timeout(PATIENCE),
        httpx.AsyncClient(verify=certificates, follow_redirects=False, timeout=None) as client,
        client.stream("POST", push.endpoint, headers=push.headers, content=push.body) as answer,
    ):
        return Answer(answer.status_code, _seconds(answer.headers.get("Retry-After", "")))


@cache
def _certificates() -> "SSLContext":
    """Load httpx and what it trusts, which is too slow for start-up or for the event loop."""
    import httpx

    certificates = httpx.create_ssl_context()
    httpx.AsyncClient(verify=certificates)  # The first client imports the rest of the library.
    return certificates


def _seconds(retry_after: str) -> float:
    if retry_after.isdecimal():
        return float(retry_after)
    moment = parse_http_date_safe(retry_after)
    return moment - time.time() if moment else 0
