"""A shortcut is its letter on any Latin keyboard, and that letter's QWERTY key on the others."""

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.staging import find, stage
from tests.browser.table.test_repeats import posts_of
from tests.browser.tour import last_play

pytestmark = pytest.mark.slow

RUSSIAN_H, RUSSIAN_U = (
    ("\N{CYRILLIC SMALL LETTER ER}", "KeyH"),
    ("\N{CYRILLIC SMALL LETTER GHE}", "KeyU"),
)
DVORAK_H, DVORAK_G = ("h", "KeyJ"), ("g", "KeyU")
OTHER_LATIN = ("\N{LATIN SMALL LETTER G WITH BREVE}", "KeyU")


def press(screen, key, code):
    for kind in ("keyDown", "keyUp"):
        screen.devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def test_at_the_table(visit):
    screen = stage(visit().start(), find(Rules(), lambda now: len(now.board.laid) == 6))
    posts = posts_of(screen.page)
    for keys in ([DVORAK_G, OTHER_LATIN, DVORAK_H], [RUSSIAN_U], [RUSSIAN_H]):
        seen = screen.version
        for key in keys:
            press(screen, *key)
        screen.await_change(seen)
    assert posts == ["hint", "undo", "hint"]


def test_in_a_replay(visit):
    screen = stage(visit().start(target="single"), last_play(Rules(target=None)))
    screen.play_round()
    screen.page.goto(f"/g/{screen.code}/replay/?round=1&move=2")
    press(screen, *RUSSIAN_H)
    expect(screen.page.locator("#caption q")).to_be_attached()
