"""A tile answers the tap at once, and its move arrives once however bad the network."""

import pytest
from playwright.sync_api import expect

from games.engine import Play, Rules
from tests.browser.pointers import held
from tests.browser.staging import find, stage
from tests.browser.table.test_repeats import posts_of
from tests.positions import position
from tests.render.boards.bench import boxes, middle
from tests.servers import wait_for
from tests.tables import HANDS

pytestmark = pytest.mark.slow

UNDO, HINT = "#undo-form button", "#hint-form button"
LAID = '#line [data-tile="3-3"]:visible'
LISTEN = """events = [];
    document.addEventListener("tile:sent", ({ detail }) => events.push(detail.tile))"""
LOSE_AN_ANSWER = """const send = fetch;
    window.fetch = async (address, options) => {
        if (!address.endsWith("/act/")) return send(address, options);
        window.fetch = send;
        await send(address, options);
        throw new TypeError("The connection was lost");
    }; null"""


@pytest.fixture
def screen(visit):
    screen = stage(visit(reduced_motion="no-preference").start(), position(*HANDS))
    yield screen
    screen.errors[:] = [error for error in screen.errors if "Failed to load" not in error]


def statuses_of(page):
    statuses = []
    page.on("response", lambda r: r.url.endswith("/act/") and statuses.append(r.status))
    return statuses


def test_a_tile_leaves_the_hand_for_its_place_while_the_request_is_held(screen):
    page, requests = screen.page, []
    page.route("**/act/", lambda route: requests.append(route))
    page.evaluate(LISTEN)
    screen.tap(held("3-3"))
    assert "3-3" not in screen.tiles()
    expect(page.locator('#line .awaited [href="#t33"]')).to_be_visible()
    assert page.evaluate("events") == ["3-3"]
    wait_for(lambda: screen.state and requests)
    requests[0].continue_()
    expect(page.locator(LAID)).to_have_attribute("data-own", "")
    expect(page.locator(".awaited, .loose, [data-flying]")).to_have_count(0)
    expect(page.locator("#line [data-own]:visible")).to_have_count(1)


def test_a_move_made_while_the_network_is_cut_arrives_once_without_another_tap(screen):
    page, statuses = screen.page, statuses_of(screen.page)
    screen.context.set_offline(True)
    screen.tap(held("3-3"))
    expect(page.locator("#toast")).to_contain_text("Waiting for the network")
    assert "3-3" not in screen.tiles()
    screen.context.set_offline(False)
    page.wait_for_selector('[data-laid="2"][data-state="turn"]')
    wait_for(lambda: screen.state and 200 in statuses)
    assert statuses.count(200) == 1
    expect(page.locator("#toast")).to_be_empty()
    assert len(screen.tiles()) == 6
    screen.errors.clear()


def test_a_move_whose_answer_was_lost_is_repeated_and_nobody_complains(screen):
    page, statuses = screen.page, statuses_of(screen.page)
    page.route_web_socket("**/ws/**", lambda socket: None)
    page.route("**/?since=*", lambda route: route.fulfill(status=204))
    page.reload()
    page.evaluate(LOSE_AN_ANSWER)
    screen.tap(held("3-3"))
    expect(page.locator(LAID)).to_be_attached()
    assert (statuses[:2], page.inner_text("#toast")) == ([200, 409], "")


def test_a_proxys_error_is_no_answer(screen):
    screen.page.route("**/act/", lambda route: route.fulfill(status=502), times=1)
    screen.tap(held("3-3"))
    expect(screen.page.locator(LAID)).to_be_attached()


@pytest.mark.parametrize(("fault", "words"), [("refusal", "you must play"), ("500", "Try again")])
def test_a_tile_that_is_not_laid_goes_back_and_the_page_says_why(screen, fault, words):
    def spoil(route):
        if fault == "refusal":
            route.continue_(post_data=route.request.post_data.replace("3-3", "pass"))
        else:
            route.fulfill(status=500)

    page = screen.page
    page.route("**/act/", spoil, times=1)
    screen.tap(held("3-3"))
    expect(page.locator("#toast")).to_contain_text(words)
    expect(page.locator(".awaited, .loose")).to_have_count(0)
    assert screen.tiles() == HANDS[0].split()
    screen.change(held("3-3"))


def tap_while_held(screen, route, first, second):
    """Tap `second` before the request that `first` made has left, and return that request."""
    page, requests = screen.page, []
    spot = middle(*boxes(page, second))
    page.route(f"**/{route}/", lambda route: requests.append(route), times=1)
    screen.tap(first)
    wait_for(lambda: screen.state and requests)
    page.touchscreen.tap(*spot)
    return requests[0]


def test_undo_tapped_before_the_answer_takes_back_that_tile(screen):
    page, posts = screen.page, posts_of(screen.page)
    with page.expect_response("**/undo/") as answer:
        tap_while_held(screen, "act", held("3-3"), UNDO).continue_()
    expect(page.locator("#hand .held:visible")).to_have_count(7)
    assert (answer.value.status, posts, screen.tiles("#line")) == (200, ["act", "undo"], [])


def test_undo_tapped_before_a_move_fails_takes_back_no_earlier_tile(screen):
    page = screen.page
    screen.tap(held("3-3"))
    page.wait_for_selector('[data-laid="2"][data-state="turn"]')
    posts = posts_of(page)
    tap_while_held(screen, "act", "#hand button.held", UNDO).fulfill(status=500)
    expect(page.locator("#toast")).to_contain_text("Try again")
    screen.change(HINT)
    assert (posts, len(screen.tiles("#line"))) == (["act", "hint"], 2)


def test_a_hint_tapped_before_a_draw_or_an_undo_is_answered_is_for_the_table_after_it(screen):
    def draws_a_play(now):
        return now.legal == ("draw",) and isinstance(now.apply(now.legal[0]).legal[0], Play)

    stage(screen, find(Rules(), draws_a_play))
    for route, first in [("act", "#draw"), ("undo", UNDO)]:
        with screen.page.expect_response("**/hint/") as answer:
            tap_while_held(screen, route, first, HINT).continue_()
        assert answer.value.status == 200
        expect(screen.page.locator(".held.advised")).to_be_attached()


def test_a_late_answer_does_not_uncover_a_screen_that_has_slept(visit):
    hands = "5-5 4-4 3-3 2-2 1-1 0-0 1-0", "6-6 6-5 6-4 6-3 6-2 6-1 6-0"
    screen, requests = stage(visit().start("shared"), position(*hands, actions="6-6")), []
    screen.tap("#reveal-form button")
    screen.page.route("**/act/", lambda route: requests.append(route))
    screen.tap("#draw")
    screen.set_hidden(True)
    screen.reach("covered")
    screen.set_hidden(False)
    wait_for(lambda: screen.state and requests)
    requests[0].continue_()
    screen.page.wait_for_selector('#room:not([data-sending]) [data-boneyard="13"]')
    assert (screen.state, screen.tiles()) == ("covered", [])
