"""A club night of 64: what waiting costs, and how soon after Start everyone has their table.

The second round is the worst case, since it first cuts short every game of the first.
"""

import asyncio
import json
import time

from tests.benchmarks.figures import Figure, bench_server, cpu_ms
from tests.hosting.browsers import Browser

PLAYERS = 64
WAITING = 8  # Seconds.
KINDS = {"singles": {}, "changing": {"style": "dominican"}}


async def figures(folder):
    for pairing, game in KINDS.items():
        with bench_server(folder / pairing) as server:
            async for figure in _night(server, pairing, game):
                yield figure


async def _night(server, pairing, game):
    organiser, *phones = (Browser(server.port) for _ in range(PLAYERS + 1))
    opened = await organiser.post("/nights/", False, pairing=pairing, rounds_of_games=2, **game)
    path = opened.headers["location"]
    for number, phone in enumerate(phones):
        await phone.post(f"{path}join/", False, name=f"Player {number}")
        await phone.get(path)
    for number in (1, 2):
        waiting = [asyncio.Event() for _ in phones]
        arrivals = asyncio.gather(
            *(
                _go_to_table(phone, path, number, each)
                for phone, each in zip(phones, waiting, strict=True)
            )
        )
        await asyncio.gather(*(each.wait() for each in waiting))
        if number == 1:
            before = cpu_ms(server.process)
            await asyncio.sleep(WAITING)
            share = (cpu_ms(server.process) - before) / WAITING / 10
            yield Figure(f"{pairing}: CPU while {PLAYERS} phones wait", share, "%")
        began, before = time.perf_counter(), cpu_ms(server.process)
        await organiser.post(f"{path}next/", False, round=number, cut_short=1)
        last = max(await asyncio.wait_for(arrivals, 60)) - began
        spent = (cpu_ms(server.process) - before) / 1000
        yield Figure(
            f"{pairing}, round {number}: from Start to the last table's page", last, "s", 3
        )
        yield Figure(f"{pairing}, round {number}: the server's CPU for that", spent, "s")
    await asyncio.gather(*(browser.close() for browser in (organiser, *phones)))


async def _go_to_table(phone, path, number, waiting):
    """As the page's script does. Returns when the table's page, with its hand, had come."""
    async with phone.open_socket(path.split("/")[2], kind="n") as socket:
        async for message in socket:
            waiting.set()
            if json.loads(message)["stamp"].startswith(f"{number}."):
                break
        page = await phone.get(path, **{"HX-Request": "true"})
    table = await phone.get(page.headers["hx-redirect"])
    assert "data-seated" in table.text
    assert "data-tile" in table.text
    return time.perf_counter()
