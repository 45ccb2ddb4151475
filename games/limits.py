"""Rate limits: counters on Django's cache, which let everything through while it is down."""

import logging
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Limit:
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
        try:
            if not more:
                return int(cache.get(key, 0))
            cache.add(key, 0, self.seconds + 1)
            return cache.incr(key, more)
        except Exception as error:
            logger.warning("The %s limit is open, since the cache failed: %r", self.name, error)
            return 0


GAMES_A_PLAYER = Limit("games-a-player", 30)
GAMES_AN_ADDRESS = Limit("games-an-address", 300)
PLAYERS_AN_ADDRESS = Limit("players-an-address", 600)
WRONG_CODES_AN_ADDRESS = Limit("wrong-codes", 100)
HINTS_A_PLAYER = Limit("hints", 60)
PHRASES_A_PLAYER = Limit("phrases", 6, seconds=20)
