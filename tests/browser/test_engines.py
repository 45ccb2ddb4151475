"""The site in WebKit, which is Safari's engine, and in Firefox."""

import time
from contextlib import suppress

import pytest

from games.engine import VARIANTS, Rules
from tests.browser import engines
from tests.browser.screens import CHOICE
from tests.servers import wait_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("engines")]

ENGINES = ["webkit", "firefox"]
HELD, PLAYABLE = "#hand > *", "#hand :is(button, summary).held"
WATCH_FOR_ERRORS = """window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));"""
SUBMIT = """const form = document.querySelector("form.way");
    const input = ([name, value]) => Object.assign(document.createElement("input"), {name, value});
    form.replaceChildren(form.csrfmiddlewaretoken, ...Object.entries(arguments[0]).map(input));
    form.submit();"""
FITS = """const page = document.documentElement;
    return page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight"""


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with engines.webkit(tmp_path_factory.mktemp("webkit")) as window:
        window.resize(500, 800)
        yield window


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with engines.firefox(tmp_path_factory.mktemp("firefox")) as window:
        window.resize(500, 800)
        yield window


@pytest.fixture(params=ENGINES)
def window(request):
    return request.getfixturevalue(request.param)


def arrive(window):
    """Wait until the table's scripts have all loaded."""

    def scripted():
        with suppress(engines.DriverError):  # The page before is still going.
            return window.has(".scripted.board-scripted #table")

    wait_for(scripted)
    window.run(WATCH_FOR_ERRORS)


def start(window, server, **fields):
    def at_home():
        window.goto(server.url)  # WebKit sometimes answers with the page before still there.
        return window.has("form.way")

    wait_for(at_home)
    window.run(SUBMIT, {"pace": "instant", "target": "single", "players": 2, **fields})
    arrive(window)
    return server.url + window.read("#room", "data-url")


def click_until(window, selector, outcome):
    """Click again if need be, as a person does when a tap was too soon after the last."""

    def clicked():
        with suppress(engines.DriverError):
            window.click(selector)
        patience = time.monotonic() + 1
        wait_for(lambda: window.has(outcome) or time.monotonic() > patience)
        return window.has(outcome)

    wait_for(clicked)


def move(window):
    moved = f'#table:not([data-version="{window.read("#table", "data-version")}"])'
    if window.has(".pick"):
        click_until(window, ".pick summary", ".pick[open]")
        click_until(window, ".pick[open] button", moved)
    else:
        click_until(window, "#draw-all" if window.has("#draw-all") else CHOICE, moved)


def play_round(*windows):
    def states():
        return {window: window.read("#table", "data-state") for window in windows}

    def all_over():
        return set(states().values()) == {"game-over"}

    while not all_over():
        wait_for(lambda: "turn" in states().values() or all_over())
        for window, state in states().items():
            if state == "turn":
                assert window.run(FITS)
                move(window)
    assert [window.run("return errors") for window in windows] == [[] for _ in windows]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_round_is_played_and_replayed(window, server, variant):
    one_round = {"target": "", "rounds": 1} if Rules(variant=variant).rounds else {}
    one_round |= {"set": 9} if variant == "train" else {}
    room = start(window, server, mode="bots", variant=variant, players=4, **one_round)
    play_round(window)
    laid = window.read("#table", "data-laid")

    window.goto(f"{room}replay/")
    window.run(WATCH_FOR_ERRORS)
    click_until(window, ".steps [data-step=next]", '#replay:not([data-move="0"])')
    last = window.read("#scrub", "max")
    click_until(window, ".steps [data-step=last]", f'#replay[data-move="{last}"]')
    window.run('for (const fold of document.querySelectorAll(".track details")) fold.open = true')
    shown = """const tiles = [...document.querySelectorAll(":is(.board, .track) [data-tile]")];
        return tiles.filter((tile) => tile.getBoundingClientRect().width > 5).length"""
    set_out = window.has(".board .root")  # Chickenfoot's opening double, which nobody lays.
    assert (window.run(shown), window.run("return errors")) == (int(laid) + set_out, [])


@pytest.mark.parametrize("variant", ["draw", "triangles"])
def test_tiles_are_dragged_into_an_order_and_onto_the_table(window, server, variant):
    def hand():
        return window.run(
            "return [...document.querySelectorAll(arguments[0])].map(t => t.id)", HELD
        )

    def at_rest():
        return not window.has(".loose, [data-sending], #tap-shield")

    start(window, server, mode="bots", variant=variant)
    wait_for(lambda: window.has('[data-state="turn"]'))
    first, second, third, *rest = hand()
    window.drag(HELD, f"{HELD}:nth-child(3)")
    assert hand() == [second, third, first, *rest]
    for _ in range(3):
        wait_for(lambda: window.has('[data-state="turn"]') and at_rest())
        while not window.has(PLAYABLE):
            move(window)
            wait_for(lambda: window.has('[data-state="turn"]') and at_rest())
        tile = window.read(f"{PLAYABLE} [data-tile]", "data-tile")
        window.drag(PLAYABLE, ".tools")
        wait_for(at_rest)
        assert window.has(f'#hand [data-tile="{tile}"]')
        window.drag(PLAYABLE, "#line")
        wait_for(lambda: window.has(f'#line [data-tile="{tile}"]'))  # noqa: B023
    assert window.run("return errors") == []


def test_the_two_engines_meet_in_a_room(webkit, firefox, server):
    firefox.goto(start(webkit, server, mode="online", name="Ann"))
    arrive(firefox)
    firefox.type("#name", "Bo")
    click_until(firefox, "#join-form button", "#table[data-seated]")
    wait_for(lambda: "Bo" in webkit.run('return document.querySelector(".players").textContent'))
    click_until(webkit, "#start-form button", "#hand")
    for speaker, listener, seat in ((webkit, firefox, 0), (firefox, webkit, 1)):
        click_until(speaker, "#say", "[open] > #say")
        speaker.click("#sayings button")
        wait_for(lambda: listener.has(f"#seat{seat} .saying"))  # noqa: B023
    play_round(webkit, firefox)
