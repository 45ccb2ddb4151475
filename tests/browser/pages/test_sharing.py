"""Every button that copies or shares says what really happened."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import nights

pytestmark = pytest.mark.slow

# How the device's sheet and the clipboard API end, if it has them; whether the old way of copying
# works; and what the page then says.
DEVICES = [
    (None, None, False, "Copying failed"),
    (None, None, True, "(is c|^C)opied"),
    (None, "NotAllowedError", False, "Copying failed"),
    (None, "done", False, "(is c|^C)opied"),
    ("NotAllowedError", None, False, "Copying failed"),
    ("NotAllowedError", None, True, "(is c|^C)opied"),
]
BECOME = """([sheet, clipboard, copies]) => {
    const ending = (name) => async () => { if (name !== "done") throw new DOMException("", name) };
    navigator.share = sheet ? ending(sheet) : undefined;
    navigator.clipboard = clipboard ? { writeText: ending(clipboard) } : undefined;
    document.execCommand = () => copies;
}"""


def check(screen, button, note):
    for *device, words in DEVICES:
        screen.page.evaluate(BECOME, device)
        screen.page.dispatch_event(button, "click")
        expect(screen.page.locator(note)).to_contain_text(re.compile(words))


def test_a_rooms_link(visit):
    screen = visit().start("online", name="Ann")
    check(screen, "#share", "#toast")
    screen.change("#start-form button")
    screen.tap("#open-menu")
    screen.tap("#menu >> text=Invite friends")
    check(screen, "#share-again", "#sheet .share")


def test_a_sheet_that_is_closed_copies_nothing(visit):
    screen = visit().start("online", name="Ann")
    screen.page.evaluate(BECOME, ["AbortError", "done", True])
    screen.tap("#share")
    assert screen.page.inner_text("#toast") == ""


def test_a_nights_link(visit):
    organiser = visit()
    nights.open_night(organiser, title="Friday")
    check(organiser, "#share", "#share")


def test_the_daily_line(visit):
    screen = visit()
    screen.prefer(pace="instant")
    screen.page.goto("/daily/")
    screen.tap("#daily-form button")
    screen.play_round()
    screen.page.goto("/daily/")
    for button in ("#copy", "#share"):
        check(screen, button, "#share-note")
