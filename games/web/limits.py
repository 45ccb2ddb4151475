"""Rate and size limits. Counts are kept in Django's cache, and fail open if it is down."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache

from games.runtime.failures import warn_on_failure

BODY_BYTES = 64 * 1024
REQUEST_SECONDS = 20  # From its first byte to its last.
SOCKET_MESSAGE_BYTES = 4 * 1024
MESSAGES_A_SOCKET = 100
WATCHERS_A_ROOM = 250  # Sockets, in each process. A night has as many.

_CACHE_FAILED = "The limits are open, since the cache failed"


@dataclass(frozen=True)
class RateLimit:
    """Allows `most` uses in each fixed window of `seconds`."""

    name: str
    most: int
    seconds: int = 60

    def allows(self, who: object) -> bool:
        """Count one more use, and say whether it is within the limit."""
        return self._count(who, 1) <= self.most

    def is_spent(self, who: object) -> bool:
        return self._count(who, 0) >= self.most

    def _count(self, who: object, more: int) -> int:
        if not settings.RATE_LIMITS:
            return 0
        key = f"limit:{self.name}:{who}:{int(time.time() // self.seconds)}"
        with warn_on_failure(_CACHE_FAILED):
            if not more:
                return int(cache.get(key, 0))
            cache.add(key, 0, self.seconds + 1)
            return cache.incr(key, more)
        return 0


class LimitReached(Exception):
    """Every permit of a ConcurrencyLimit is taken."""


@dataclass(frozen=True)
class ConcurrencyLimit:
    """Allows `most` permits at once. One expires unless renewed, so a crash leaks none."""

    name: str
    most: int
    seconds: int = 30

    def take(self, who: object) -> str | None:
        """Take a permit and return its key, or None if limits are off. Raises LimitReached."""
        if not settings.RATE_LIMITS:
            return None
        permits = [f"place:{self.name}:{who}:{number}" for number in range(self.most)]
        full = False
        with warn_on_failure(_CACHE_FAILED):
            taken = cache.get_many(permits)
            for permit in permits:
                if permit not in taken and cache.add(permit, 1, self.seconds):
                    return permit
            full = True
        if full:
            raise LimitReached
        return None

    def renew(self, permits: Iterable[str]) -> None:
        with warn_on_failure(_CACHE_FAILED):
            cache.set_many(dict.fromkeys(permits, 1), self.seconds)

    def give_back(self, permit: str) -> None:
        with warn_on_failure(_CACHE_FAILED):
            cache.delete(permit)


GAMES_A_PLAYER = RateLimit("games-a-player", 30)
GAMES_AN_ADDRESS = RateLimit("games-an-address", 300)
PLAYERS_AN_ADDRESS = RateLimit("players-an-address", 600)
WRONG_CODES_AN_ADDRESS = RateLimit("wrong-codes", 100)
WRONG_KEYS_AN_ADDRESS = RateLimit("wrong-keys", 20)
HINTS_A_PLAYER = RateLimit("hints", 60)
REVIEWS_A_PLAYER = RateLimit("reviews", 6)
REVIEWS_AN_ADDRESS = RateLimit("reviews-an-address", 60)
PHRASES_A_PLAYER = RateLimit("phrases", 6, seconds=20)
SOCKETS_A_PLAYER = ConcurrencyLimit("sockets", 20)
JOINS_A_PLAYER = RateLimit("joins", 30)
INVITATIONS_A_PLAYER = RateLimit("invitations", 30)
NIGHTS_A_PLAYER = RateLimit("nights-a-player", 10)
NIGHTS_AN_ADDRESS = RateLimit("nights-an-address", 60)
PADS_A_PLAYER = RateLimit("pads-a-player", 30)
PADS_AN_ADDRESS = RateLimit("pads-an-address", 300)
REPORTS_A_TABLE = RateLimit("reports", 30)
SUBSCRIPTIONS_A_PLAYER = RateLimit("subscriptions", 120)  # Each table over days renews it.
# Pages that read past games: the history, statistics, replays and records.
PAST_PAGES_A_PLAYER = RateLimit("past-pages-a-player", 120)
PAST_PAGES_AN_ADDRESS = RateLimit("past-pages-an-address", 900)
# A replay's steps, of which dragging its slider asks for many a second.
FRAMES_A_PLAYER = RateLimit("frames-a-player", 600)
FRAMES_AN_ADDRESS = RateLimit("frames-an-address", 3000)
