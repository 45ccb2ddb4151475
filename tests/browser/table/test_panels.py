"""The menu and the other panels, which are built without the popover that old Safaris lack."""

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.staging import find, stage
from tests.positions import position
from tests.tables import HANDS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("scripted", [True, False])
def test_the_menu_opens_and_a_tap_outside_only_closes_it(visit, scripted):
    host = stage(visit().start(players=2), position(*HANDS))
    screen = visit(java_script_enabled=scripted, storage_state=host.context.storage_state())
    page = screen.page
    page.goto(host.page.url)
    expect(page.locator("#menu")).to_be_hidden()
    screen.tap("#open-menu")
    expect(page.locator("#menu")).to_be_visible()
    tile = page.locator('[value="6-6"]').bounding_box()
    page.touchscreen.tap(tile["x"] + 10, tile["y"] + 10)
    expect(page.locator("#menu")).to_be_hidden()
    screen.tap("#open-menu")
    screen.tap("#menu >> text=Move log")
    expect(page.get_by_text("Nobody has moved yet.")).to_be_visible()


def test_the_keyboard_goes_into_the_menu_and_comes_back(visit):
    page = stage(visit().start(players=2), position(*HANDS)).page
    page.press("#open-menu", "Enter")
    expect(page.locator("#menu")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#menu .for-hint")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_hidden()
    expect(page.locator("#open-menu")).to_be_focused()


def test_at_the_largest_text_the_counter_leaves_its_button_clear_and_has_a_close(visit):
    screen = visit()
    screen.prefer(counter="on")
    page = stage(screen.start(players=2), position(*HANDS)).resize((360, 560), "largest").page
    screen.tap("#open-counter")
    button, panel = (page.locator(each).bounding_box() for each in ("#open-counter", "#counter"))
    assert panel["y"] >= button["y"] + button["height"]
    page.get_by_role("button", name="Close").tap()
    expect(page.locator("#counter")).to_be_hidden()
    expect(page.locator("#open-counter")).to_be_focused()


def test_a_seat_is_asked_for_without_javascript(visit):
    ann = visit().start("online", name="Ann", players=2)
    ann.change("#start-form button")
    bo = visit(java_script_enabled=False)
    bo.page.goto(ann.page.url)
    expect(bo.page.locator("#asking")).to_be_hidden()
    bo.tap("#want-seat")
    bo.page.fill("#asker", "Bo")
    bo.tap("#asking button")
    expect(ann.page.locator(".request")).to_contain_text("Bo")


def test_one_pick_closes_another_in_a_browser_that_does_not_do_it_itself(visit):
    def two_picks(now):
        return sum(len(now.board.choices(tile)) > 1 for tile in now.hands[0]) > 1

    screen = stage(visit().start(variant="triangles"), find(Rules(2, "triangles"), two_picks))
    picks = screen.page.locator(".pick")
    # As in Safari before 17.2: to the browser their names differ, and to a script they are alike.
    picks.evaluate_all(
        """all => all.forEach((pick, n) => {
            pick.setAttribute("name", `pick${n}`);
            pick.getAttribute = () => "pick";
        })"""
    )
    for index in (0, 1):
        picks.nth(index).locator("summary").tap()
        expect(screen.page.locator(".pick[open]")).to_have_count(1)
        expect(picks.nth(index).locator("button").first).to_be_visible()


def test_every_tile_of_a_hand_that_scrolls_can_be_reached(visit):
    crowded = find(Rules(), lambda now: len(now.hands[0]) > 14)
    hand = stage(visit((360, 560)).start(players=2), crowded).page.locator("#hand")
    overhang = """hand => {
        hand.scrollTo(0, 0);
        const [box, first] = [hand, hand.firstElementChild].map((e) => e.getBoundingClientRect());
        return [hand.scrollWidth > hand.clientWidth, first.left >= box.left];
    }"""
    assert hand.evaluate(overhang) == [True, True]
