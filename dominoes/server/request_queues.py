"""Make a player's requests take turns within their share, before any of them takes a thread."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any

from games.runtime.shares import SHARES_KEPT, Share, share_of

AT_ONCE_AT_A_TABLE = 2  # A move, and the hint that the coach is still working on.

_TABLE = re.compile(r"/[gn]/\w+/")  # A night's page is the way to a table.

# Knowing who sent a request takes a query, so it is remembered from their last one.
_players: OrderedDict[int, int] = OrderedDict()


class RequestQueues:
    """One player's two queues, for tables and for pages, so that no move waits behind a page."""

    def __init__(self, share: Share) -> None:
        self.share = share
        self._pages, self._tables = asyncio.Lock(), asyncio.Lock()
        self._at_tables = 0

    @asynccontextmanager
    async def turn(self, scope: Any) -> AsyncIterator[None]:
        at_table = scope["method"] == "POST" or bool(_TABLE.fullmatch(scope["path"]))
        self._at_tables += at_table
        try:
            if at_table and self._at_tables <= AT_ONCE_AT_A_TABLE:
                yield
            else:
                async with self._tables if at_table else self._pages:
                    await self.share.wait()
                    yield
        finally:
            self._at_tables -= at_table


def queues_for(scope: Any) -> RequestQueues | None:
    """The sender's queues. None for an unknown browser: a whole class may share its address."""
    player_id = _players.get(_cookies(scope))
    return None if player_id is None else _queues_of(player_id)


def remember(scope: Any, player_id: int) -> None:
    if cookies := _cookies(scope):
        _players[cookies] = player_id
        _players.move_to_end(cookies)
        if len(_players) > SHARES_KEPT:
            _players.popitem(last=False)


@lru_cache(SHARES_KEPT)
def _queues_of(player_id: int) -> RequestQueues:
    return RequestQueues(share_of(player_id))


def _cookies(scope: Any) -> int:
    return hash(b"".join(value for name, value in scope.get("headers", ()) if name == b"cookie"))
