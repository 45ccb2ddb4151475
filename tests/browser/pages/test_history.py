import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.engine import replay
from tests.browser.screens import DESKTOP, PHONE, Screen

# So that `played` is played only once.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("history")]

NAME = "<b>=1+1"


@pytest.fixture(scope="module")
def played(browser, server):
    """The cookies of someone who has played a single round, and that game's code."""
    screen = Screen(browser, server, PHONE).start(name=NAME, target="single")
    screen.play_game()
    found = screen.context.storage_state(), screen.code
    screen.context.close()
    return found


def at_move(page, move):
    expect(page.locator("#replay")).to_have_attribute("data-move", str(move))


def assert_accessible(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        result = Axe().run(page)
        assert not result.violations_count, result.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_replay_fits(page):
    boxes = page.locator("#replay :is(.button, #scrub):visible").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )
    size = page.viewport_size
    assert all(box["right"] <= size["width"] and box["bottom"] <= size["height"] for box in boxes)
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)


def test_a_phone_goes_from_the_history_to_the_replay_to_the_download(visit, played):
    screen = visit(storage_state=played[0])
    page = screen.page
    page.goto("/history/")
    screen.tap(".past-game summary")
    assert_accessible(page)
    page.get_by_role("link", name="Replay").tap()
    expect(page.locator("#seat0 .named bdi")).to_have_text(NAME)
    assert len(screen.tiles(".rack")) == 28
    screen.tap("#next")
    at_move(page, 1)
    assert len(screen.tiles("#line")) == 1
    screen.tap("#onward")
    expect(page.locator("#caption")).to_contain_text("Hard would")
    assert_replay_fits(page)
    assert_accessible(page)
    screen.tap(".viewpoints summary")
    page.get_by_role("link", name=f"As {NAME} saw it").tap()
    page.wait_for_url(re.compile("move=1&seat=0"))
    assert len(screen.tiles(".rack")) in (6, 7)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").tap()
    match = replay(json.loads(download.value.path().read_bytes()))
    assert match.summary()["over"]
    assert match.players[0] == NAME
    page.goto("/history/statistics/")
    assert_accessible(page)


def test_a_keyboard_steps_scrubs_and_plays_and_the_address_follows(visit, played):
    page = visit(DESKTOP).page
    page.goto(f"/g/{played[1]}/replay/?round=1&move=2")
    last = int(page.get_attribute("#scrub", "max"))
    assert_replay_fits(page)
    page.focus("#next")
    for key, move in [("ArrowRight", 3), ("Enter", 4), ("End", last), ("Home", 0)]:
        page.keyboard.press(key)
        at_move(page, move)
    expect(page.locator("#next")).to_be_focused()
    page.fill("#scrub", str(last - 2))
    expect(page).to_have_url(re.compile(f"/1/replay/.*move={last - 2}$"))
    page.keyboard.press("Space")
    at_move(page, last)
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")
    expect(page.locator(".story a").last).to_have_attribute("aria-current", "step")


def test_a_step_that_cannot_be_fetched_is_said_and_can_be_tried_again(visit, played):
    screen = visit()
    screen.page.goto(f"/g/{played[1]}/replay/")
    screen.page.route("**/replay/*", lambda route: route.fulfill(body="<h1>Gateway</h1>"))
    screen.tap("#last")
    expect(screen.page.locator("#unreachable")).to_be_visible()
    screen.page.unroute_all()
    screen.tap("#last")
    at_move(screen.page, screen.page.get_attribute("#scrub", "max"))
    expect(screen.page.locator("#unreachable")).to_be_hidden()


def test_the_replay_works_without_javascript(visit, played):
    screen = visit(java_script_enabled=False)
    screen.page.goto(f"/g/{played[1]}/replay/")
    screen.tap("#next")
    at_move(screen.page, 1)
    screen.page.press("#scrub", "ArrowRight")
    screen.tap(".scrubber button")
    at_move(screen.page, 2)


def test_a_table_left_open_on_a_shared_computer_stops_showing_the_last_persons_hand(visit):
    phone, computer, other = visit().start(name=NAME), visit(DESKTOP), visit()
    phone.reach("turn")
    code = phone.code

    def link(keeper):
        keeper.page.goto("/continue/")
        keeper.page.get_by_role("button", name="Show my link").click()
        tab = computer.context.new_page()
        tab.goto(keeper.page.inner_text("#link"))
        tab.get_by_role("button", name="Yes, that is me").click()
        tab.wait_for_url("**/history/")

    link(phone)
    with computer.page.expect_websocket() as opened:
        computer.page.goto(f"/g/{code}/")
    opened.value.wait_for_event("framereceived")
    expect(computer.page.locator("#hand [data-tile]")).to_have_count(7)
    link(other)
    expect(computer.page.locator("#hand [data-tile]")).to_have_count(0)
    phone.page.goto(f"/g/{code}/")
    assert len(phone.tiles()) == 7


def test_a_second_device_joins_the_first_and_both_are_then_forgotten(visit):
    first, second = visit(DESKTOP).start(name=NAME), visit().start(variant="fives")
    first.reach("turn")
    hand, code = first.tiles(), first.code
    first.page.goto("/continue/")
    first.page.get_by_role("button", name="Show my link").click()
    second.page.goto(first.page.inner_text("#link"))
    expect(second.page.locator("h1")).to_have_text(f"Continue as {NAME} on this device?")
    second.page.get_by_role("button", name="Yes, that is me").tap()
    expect(second.page.locator(".past-game")).to_have_count(2)
    second.page.goto(f"/g/{code}/")
    assert second.tiles() == hand
    second.page.goto("/history/")
    first.page.goto("/forget/")
    first.page.get_by_role("button", name="Yes, forget me").click()
    expect(first.page.get_by_role("status")).to_have_text("You have been forgotten.")
    second.page.reload()
    expect(second.page.locator("h2")).to_have_text("No games yet")
