"""Bytes on the wire: a first visit in Chromium, and the largest push of each variant."""

import asyncio

from playwright.async_api import async_playwright

from games.engine import VARIANTS
from games.services.people import players
from tests.benchmarks.figures import Figure, bench_server
from tests.hosting.backends import program
from tests.hosting.live import Table

MOVES = 150


async def figures(folder):
    with bench_server(folder) as server:
        visits = [await _first_visit(server, variant) for variant in VARIANTS]
        for variant, size in zip(VARIANTS, visits, strict=True):
            yield Figure(f"a first visit to a table of {variant}", size / 1000, "kB", 150)
        for variant in VARIANTS:
            tables = sorted({2, 3, 4, VARIANTS[variant].players[-1]})
            sizes = await asyncio.gather(*(_largest_push(server, variant, n) for n in tables))
            most = 16 if variant in ("draw", "block") else 28
            yield Figure(f"the largest push in {variant}", max(sizes) / 1000, "kB", most)


async def _largest_push(server, variant, people):
    table = await Table.online([server.port], people, variant=variant)
    await table.play(MOVES)
    await table.close()
    return max(size for browser in table.browsers for *_, size in browser.pushes)


async def _first_visit(server, variant):
    """With an empty cache: every answer, headers included, and the socket's first table."""
    table = await Table.online([server.port], 4, variant=variant)
    await table.play(16)
    await table.close()
    cookie = {"name": players.COOKIE, "value": table.browsers[0].cookies[players.COOKIE]}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program("chromium", "chromium"))
        page = await browser.new_page()
        await page.context.add_cookies([{**cookie, "url": server.url}])
        sizes = await _count_bytes(page)
        await page.goto(f"{server.url}/g/{table.code}/", wait_until="networkidle")
        await browser.close()
    return sum(sizes)


async def _count_bytes(page):
    sizes, tools = [], await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tools.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    return sizes
