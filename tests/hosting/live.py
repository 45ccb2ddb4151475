"""Tables in play on real servers, by people who go on what they are sent and never reload."""

import asyncio
import time
from contextlib import asynccontextmanager
from random import Random
from typing import NamedTuple

from tests.hosting.browsers import NO_ANSWER, RETRY, Browser
from tests.servers import wait_for

PATIENCE = 60


class Attempt(NamedTuple):
    seat: int
    action: str
    status: int
    sent_at: float
    version: int  # Of the table after it.

    @property
    def acknowledged(self):
        return self.status == 200

    @property
    def in_doubt(self):
        """Whether it may have been stored although the answer never said so."""
        return self.status == NO_ANSWER or self.status >= 500


@asynccontextmanager
async def playing(tables):
    """The tables play without a pause during the block, and each makes a move after it."""
    over = asyncio.Event()

    async def play_on(table):
        while not over.is_set():
            await table.move()
        await table.move()
        await table.in_step()

    everyone = asyncio.gather(*map(play_on, tables))
    try:
        yield
    except BaseException:
        everyone.cancel()
        raise
    over.set()
    await everyone


async def more_attempts(tables, count, status=200):
    """Wait until this many more moves have been answered with this status."""

    def so_far():
        return sum(attempt.status == status for table in tables for attempt in table.attempts)

    before = so_far()
    await asyncio.to_thread(wait_for, lambda: so_far() >= before + count, PATIENCE)


class Table:
    def __init__(self, code, browsers, seed=0):
        self.code, self.browsers, self.random = code, browsers, Random(seed)
        self.attempts = []
        self._changed = asyncio.Event()
        for browser in browsers:
            browser.changed = self._changed

    @classmethod
    async def online(cls, ports, people, seed=0, **options):
        """The people are spread over the servers, and bots take any other seats."""
        turns = [(seed + seat) % len(ports) for seat in range(people)]
        host, *guests = browsers = [Browser(*ports[turn:], *ports[:turn]) for turn in turns]
        long = {"train": {"chain": "on"}, "chickenfoot": {}}.get(
            options.get("variant"), {"target": 500}
        )
        fields = {"players": people, "pace": "instant", **long, **options}
        code = await host.open_room(mode="online", name="Host", **fields)
        for number, guest in enumerate(guests):
            assert (await guest.post(f"/g/{code}/join/", name=f"Guest {number}")).status == 200
        assert (await host.post(f"/g/{code}/start/")).status == 200
        return await cls(code, browsers, seed).listening()

    @classmethod
    async def against_bots(cls, port, seed=0, **options):
        browser = Browser(port)
        code = await browser.open_room(mode="bots", **{"pace": "instant", **options})
        return await cls(code, [browser], seed).listening()

    async def reopened_at(self, port):
        """The same people, with their cookies, at another server."""
        browsers = [Browser(port) for _ in self.browsers]
        for new, old in zip(browsers, self.browsers, strict=True):
            new.cookies = old.cookies
        return await Table(self.code, browsers).listening()

    async def listening(self):
        for browser in self.browsers:
            browser.listen(self.code)
        await self.until(lambda: all(browser.pushes for browser in self.browsers))
        return self

    async def close(self):
        await asyncio.gather(*(browser.close() for browser in self.browsers))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):
                self._changed.clear()
                await self._changed.wait()
        return value

    async def play(self, moves):
        for _ in range(moves):
            await self.move()

    async def play_to_the_end(self):
        while (await self.until(self._wanted)).shown.state != "game-over":
            await self._step()

    async def move(self):
        """Have one more move acknowledged, going on to the next round or game if need be."""
        async with asyncio.timeout(PATIENCE):
            while not ((attempt := await self._step()) and attempt.acknowledged):
                pass
        return attempt

    async def in_step(self):
        """Wait until every seat shows the same version."""
        await self.until(lambda: len({browser.shown.version for browser in self.browsers}) == 1)

    async def all_shown(self, version):
        await self.until(lambda: all(each.shown.version >= version for each in self.browsers))

    async def _step(self):
        browser = await self.until(self._wanted)
        if browser.shown.state == "turn":
            return await self._act(browser)
        starts = browser.shown.state != "round-over" and len(self.browsers) > 1
        version = browser.shown.version
        for each in self.browsers[:1] if starts else self.browsers:
            await self._post(each, "start" if starts else "next", version=version)
        return None

    async def _act(self, browser):
        shown, sent_at = browser.shown, time.perf_counter()
        action = self.random.choice(shown.actions)
        answer = await self._post(browser, "act", action=action, version=shown.version)
        after = browser.show(answer.text)
        seat = self.browsers.index(browser)
        attempt = Attempt(seat, action, answer.status, sent_at, after.version if after else -1)
        self.attempts.append(attempt)
        return attempt

    async def _post(self, browser, route, **fields):
        answer = await browser.post(f"/g/{self.code}/{route}/", **fields)
        if answer.status != 200:
            await asyncio.sleep(RETRY)
        return answer

    def _wanted(self):
        """The browser that has something to do, going by the newest table that any has."""
        newest = max(browser.shown.version for browser in self.browsers)
        current = (browser for browser in self.browsers if browser.shown.version == newest)
        return next((b for b in current if b.shown.state not in ("", "waiting")), None)
