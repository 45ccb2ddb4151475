"""A game over days, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.days import begin, come_back, write_note
from tests.browser.tour import NAMES

pytestmark = pytest.mark.slow


def test_the_news_plays_over_the_live_table_and_any_tap_skips_it(visit):
    ann, bo = visit(reduced_motion="no-preference"), visit()
    begin(ann, bo, NAMES)
    assert come_back(ann).state == "turn"
    lines, last_tile = ann.page.locator("#news > ol > li"), ann.page.locator("#line .last")
    expect(lines.nth(1)).to_be_visible()
    expect(lines.last).to_be_hidden()
    expect(last_tile).to_have_css("opacity", "0")
    ann.page.touchscreen.tap(180, 400)
    expect(lines).to_have_count(0)
    assert last_tile.evaluate("tile => getComputedStyle(tile).opacity") == "1"
    ann.page.reload()
    expect(lines).to_have_count(0)


def test_a_double_tap_on_the_news_touches_nothing_under_it(visit):
    ann, bo = visit(), visit()
    begin(ann, bo, NAMES)
    line = come_back(ann).page.locator("#news > ol > li").last.bounding_box()
    ann.page.evaluate("document.getElementById('table').onclick = () => (window.touched = true); 0")
    for _ in range(2):
        ann.page.touchscreen.tap(line["x"] + 20, line["y"] + line["height"] / 2)
    expect(ann.page.locator("#news")).to_have_count(0)
    assert not ann.page.evaluate("window.touched")


def test_a_hidden_tab_keeps_its_news_and_a_note_reaches_one_in_view(visit):
    ann, bo = visit(), visit()
    begin(ann, bo, NAMES)
    for screen in ann, bo:
        screen.page.keyboard.press("Escape")
    bo.set_hidden(True)
    seen = bo.version
    ann.move()
    bo.await_change(seen)
    bo.set_hidden(False)
    expect(bo.page.locator("#news > ol > li").first).to_contain_text("Ann")
    write_note(ann, "<b>Hello</b>")
    expect(bo.page.locator("#news q")).to_have_text("<b>Hello</b>")


def test_friends_get_from_an_invitation_to_their_next_game_by_double_taps(visit):
    def tap_twice(screen, selector):
        box = screen.page.locator(selector).bounding_box()
        for _ in range(2):
            screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    ann, bo = visit(), visit()
    begin(ann, bo, NAMES)
    first = ann.code
    ann.page.goto("/you/friends/")
    tap_twice(ann, ".friends button")
    ann.reach("lobby")
    bo.page.goto("/")
    expect(bo.page.locator(".invitation")).to_have_count(1)
    tap_twice(bo, "[value=accept]")
    if ann.reach("turn", "waiting") == "turn":
        ann.page.keyboard.press("Escape")
        ann.move()
    with ann.page.expect_navigation():
        ann.tap("#next-game")
    assert (ann.code, ann.state) == (first, "turn")
    ann.page.goto("/")
    assert ann.page.title().startswith("(")
