"""Frames in Chromium on a phone's screen, with motion on and the CPU slowed four times."""

import asyncio
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from games.engine import Play, Rules
from tests.benchmarks.figures import Figure, bench_server
from tests.browser.screens import FLAGS, PHONE, Screen
from tests.browser.staging import find, stage
from tests.hosting.backends import program

THROTTLE = 4
TAKES = 5
LONG_MS = 50  # What browsers call a long frame.
ANSWER_MS = 100

TILE, NEXT = "#hand button[name=action]", "#next-form button"

# Presses a button, and times each frame until the table is the player's again and is still. It all
# runs in the page, since Playwright's own waiting would make long frames there.
TIME_FRAMES = """button => new Promise(resolve => {
    const table = () => document.getElementById("table").dataset;
    const [times, seen] = [{motion: [], change: []}, table().version];
    // A change is made before one frame's callbacks, and painted before the next's.
    let [last, changing] = [performance.now(), 2];
    document.addEventListener("table:rendered", () => changing = 2);
    document.querySelector(button).click();
    requestAnimationFrame(function frame() {
        const now = performance.now();
        times[changing-- > 0 ? "change" : "motion"].push(now - last);
        last = now;
        const isOver = table().version !== seen && table().state !== "waiting" && changing < 0;
        if (isOver && !document.querySelector("#air > *, .loose")) resolve(times);
        else requestAnimationFrame(frame);
    });
})"""


async def figures(folder):
    with bench_server(folder) as server:
        takes = await asyncio.to_thread(_takes, server)
    for scene, times in takes.items():
        longest = {kind: median(max(take[kind]) for take in times) for kind in times[0]}
        yield Figure(f"{scene}: the longest frame of motion", longest["motion"], "ms", LONG_MS)
        words = "  the longest that answers a tap or draws a new table"
        yield Figure(words, longest["change"], "ms", ANSWER_MS)


def _takes(server):
    takes = defaultdict(list)
    with sync_playwright() as playwright:
        path = program("chromium", "chromium")
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        screen = Screen(browser, server, PHONE, reduced_motion="no-preference")
        for _ in range(TAKES):
            for scene, button in _scenes(screen):
                takes[scene].append(_frames(screen, button))
    return takes


def _scenes(screen):
    """Sets each scene, and yields its name and the button that starts it."""
    for name, variant, laid in [("Triangles", "triangles", 24), ("Draw", "draw", 12)]:
        rules = Rules(4, variant, target=None)
        screen.start(variant=variant, players=4, target="single", pace="normal")
        stage(screen, find(rules, lambda now, laid=laid: _is_late(now, laid)))
        yield f"four moves in {name}", TILE
    stage(screen, find(rules, lambda now: len(now.hands[0]) == 1 and _can_play(now)))
    yield "a count and a win", TILE
    yield "a deal", NEXT


def _can_play(now):
    return isinstance(now.legal[0], Play)


def _is_late(now, laid):
    return len(now.board.laid) >= laid and min(map(len, now.hands)) > 1 and _can_play(now)


def _frames(screen, button):
    screen.page.keyboard.press("x")  # Sound is set up at a page's first key or tap.
    screen.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    times = screen.page.evaluate(TIME_FRAMES, button)
    screen.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times
