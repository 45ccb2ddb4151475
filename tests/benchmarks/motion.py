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

# The time from each frame to the next, kept apart if a new table was drawn in it.
RECORD = """() => {
    window.frameTimes = {motion: [], drawing: []};
    let [last, kind, drawn] = [performance.now(), "motion", false];
    document.addEventListener("table:drawn", () => drawn = true);
    requestAnimationFrame(function frame() {
        const now = performance.now();
        // A table is morphed in before one frame's callbacks, and painted before the next's.
        frameTimes[drawn ? "drawing" : kind].push(now - last);
        [last, kind, drawn] = [now, drawn ? "drawing" : "motion", false];
        requestAnimationFrame(frame);
    });
}"""
IS_STILL = "() => !document.querySelector('#air > *, .loose')"


async def figures(folder):
    with bench_server(folder) as server:
        takes = await asyncio.to_thread(_takes, server)
    for scene, times in takes.items():
        longest = {kind: median(max(take[kind]) for take in times) for kind in times[0]}
        yield Figure(f"{scene}: the longest frame of motion", longest["motion"], "ms", LONG_MS)
        yield Figure("  the longest in which a new table is drawn", longest["drawing"], "ms")


def _takes(server):
    takes = defaultdict(list)
    with sync_playwright() as playwright:
        path = program("chromium", "chromium")
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        screen = Screen(browser, server, PHONE, reduced_motion="no-preference")
        for _ in range(TAKES):
            for scene, act in _scenes(screen):
                takes[scene].append(_frames(screen, act))
    return takes


def _scenes(screen):
    """Sets each scene, and yields its name and what starts it."""

    def move():
        screen.move()
        screen.reach("turn", "game-over")

    for name, variant, laid in [("Triangles", "triangles", 24), ("Draw", "draw", 12)]:
        rules = Rules(4, variant, target=None)
        screen.start(variant=variant, players=4, target="single", pace="normal")
        stage(screen, find(rules, lambda now, laid=laid: _is_late(now, laid)))
        yield f"four moves in {name}", move
    stage(screen, find(rules, lambda now: len(now.hands[0]) == 1 and _can_play(now)))
    yield "a count and a win", move
    yield "a deal", lambda: screen.change("#next-form button")


def _can_play(now):
    return isinstance(now.legal[0], Play)


def _is_late(now, laid):
    return len(now.board.laid) >= laid and min(map(len, now.hands)) > 1 and _can_play(now)


def _frames(screen, act):
    page = screen.page
    page.keyboard.press("Shift")  # Sound is set up at a page's first key or tap.
    screen.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate(RECORD)
    act()
    page.wait_for_function(IS_STILL, polling=100)
    times = page.evaluate("frameTimes")
    screen.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times
