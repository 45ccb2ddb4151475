"""Clearing everything that a browser holds, and carrying on from a key."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.nights import open_night, post

pytestmark = pytest.mark.slow


def clear_storage(screen):
    screen.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    screen.page.goto("about:blank")
    screen.context.clear_cookies()


def test_a_player_in_mid_game_and_an_organiser_in_mid_night_carry_on_from_their_keys(visit):
    ann, olga, seen = visit().start(name="Ann"), visit(), []
    for screen in (ann, olga):
        screen.page.on("request", lambda sent: seen.append(f"{sent.url} {sent.headers}"))
    ann.reach("turn")
    code, hand = ann.code, ann.tiles()
    ann.page.goto("/you/")
    ann.tap("text=Make my key")
    key = ann.page.inner_text("[data-key]")
    ann.page.reload()
    expect(ann.page.locator("[data-key]")).to_have_text(key)
    ann.tap("#copy")
    expect(ann.page.locator("#copy-note")).to_have_text("Copied.")
    clear_storage(ann)
    ann.page.goto("/")
    ann.page.focus("#code")
    ann.page.keyboard.press("ControlOrMeta+V")
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("status")).to_have_text("Welcome back, Ann.")
    ann.tap(f"a[href='/g/{code}/']")
    ann.reach("turn")
    assert ann.tiles() == hand
    ann.move()

    path = open_night(olga, rounds_of_games=2)
    olga.tap("#key-offer a")
    olga.tap(".errand .primary")
    organisers_key = olga.page.inner_text("[data-key]")
    with olga.page.expect_download() as saved:
        olga.tap("text=Save as a file")
    assert organisers_key in Path(saved.value.path()).read_text()
    olga.tap("text=I have kept it")
    olga.page.wait_for_url(f"**{path}")
    post(olga, f"{path}add/", *({"name": name} for name in ("Bo", "Cy", "Di", "Ed")))
    post(olga, f"{path}next/", {})
    clear_storage(olga)
    olga.page.goto(f"/you/restore/#{organisers_key}")  # As its QR code does.
    olga.page.wait_for_url("**/you/restore/")
    olga.tap("text=Bring back my games")
    olga.tap(f"a[href='{path}']")
    olga.page.wait_for_url(f"**{path}")
    post(olga, f"{path}next/", {"round": 2, "cut_short": 1})
    expect(olga.page.locator(".progress")).to_contain_text("Round 2")
    assert not [each for each in seen if key in each or organisers_key in each]
