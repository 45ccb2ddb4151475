"""Tiles are dragged onto the table and into an order, by a finger or the mouse."""

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.pointers import PLAYABLE, Pointer, held
from tests.browser.screens import DESKTOP, PHONE
from tests.browser.staging import find, has_a_real_choice, stage
from tests.browser.table.test_repeats import posts_of
from tests.positions import position
from tests.render.boards.bench import boxes, middle
from tests.tables import HANDS

pytestmark = pytest.mark.slow

DEALT = HANDS[0].split()


def online(visit):
    ann = visit().start("online", name="Ann")
    bo = visit().sit(ann.code, "Bo")
    ann.change("#start-form button")
    stage(ann, position(*HANDS))
    bo.page.reload()
    return ann, bo


def push(speaker, listener):
    seen = listener.version
    speaker.tap("#say")
    speaker.tap("text=Good luck!")
    listener.await_change(seen)


def test_a_game_is_played_by_dragging_alone(visit):
    screen = visit(reduced_motion="no-preference")
    screen.prefer(forced="on")  # So that not even a draw or a pass is tapped for.
    screen.start(target="single")
    finger, page = Pointer(screen), screen.page
    page.evaluate("clicks = 0; addEventListener('click', () => clicks++); null")
    while (
        page.wait_for_selector(f'{PLAYABLE}, [data-state="game-over"]') and screen.state == "turn"
    ):
        tile = page.locator(f"{PLAYABLE} [data-tile]").first.get_attribute("data-tile")
        finger.drag(held(tile), "#line")
        expect(page.locator(f'#line [data-tile="{tile}"]:visible')).to_have_attribute(
            "data-own", ""
        )
    assert (screen.state, page.evaluate("clicks")) == ("game-over", 0)


@pytest.mark.parametrize(
    ("variant", "size"),
    [("draw", DESKTOP), ("fives", PHONE), ("triangles", PHONE), ("triangles", DESKTOP)],
)
def test_a_drop_plays_at_the_nearest_ghost_which_is_lit(visit, variant, size):
    screen = stage(visit(size).start(variant=variant), find(Rules(2, variant), has_a_real_choice))
    page, pick = screen.page, screen.page.locator(".pick").first
    actions = pick.locator("button").evaluate_all("all => all.map(button => button.value)")
    pointer = Pointer(screen).press(".pick summary").move("#line")
    expect(page.locator(".ghost")).to_have_count(len(actions))
    for index in (0, len(actions) - 1):
        pointer.move(middle(boxes(page, ".ghost")[index]))
        expect(page.locator(".ghost").nth(index)).to_contain_class("lit")
        expect(page.locator(".ghost.lit")).to_have_count(1)
    with page.expect_response("**/act/") as answer:
        pointer.let_go()
    assert (answer.value.request.post_data_json["action"], answer.value.ok) == (actions[-1], True)


@pytest.mark.parametrize("end", ["left", "right"])
@pytest.mark.parametrize("confirm", ["off", "on"])
def test_either_of_two_equal_ends_takes_a_tile_that_is_dropped_or_picked(visit, confirm, end):
    screen, box = visit(), f".tip[data-end={end}]"
    screen.prefer(confirm=confirm)
    hands = "6-5 5-3 4-2 3-3 2-0 1-0 0-0", "6-6 6-2 5-2 4-4 4-1 3-1 2-1"
    page = stage(screen.start(), position(*hands, actions="6-6")).page
    finger = Pointer(screen).press(held("6-5")).move(box)
    expect(page.locator(".tip.takes")).to_have_count(1)
    with page.expect_response("**/act/") as answer:
        finger.let_go()
        if confirm == "on":
            expect(page.locator(".pick[open]")).to_be_attached()
            expect(page.locator(".pick .ghost")).to_be_visible()
            page.touchscreen.tap(*finger.at)
    assert answer.value.ok


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_drag_let_go_elsewhere_plays_nothing(visit, size):
    screen = stage(visit(size).start(), position(*HANDS))
    page, pointer, posts = screen.page, Pointer(screen), posts_of(screen.page)
    home = middle(*boxes(page, held("4-2")))
    for elsewhere in ("#open-menu", home):
        pointer.press(held("4-2")).move("#line")
        expect(page.locator(".ghost.lit")).to_be_visible()
        pointer.move(elsewhere).let_go()
        expect(page.locator(".loose, .ghost, .opener[open]")).to_have_count(0)
        assert screen.tiles() == DEALT
    screen.change(held("6-6"))
    assert posts == ["act"]


def test_a_drag_goes_on_through_a_push_that_gives_the_turn(visit):
    ann, bo = online(visit)
    finger = Pointer(bo).press(held("6-5")).move("#line")
    expect(bo.page.locator(".loose")).to_be_attached()
    expect(bo.page.locator(".ghost")).to_have_count(0)
    ann.change(held("6-6"))
    expect(bo.page.locator(".ghost.lit")).to_be_visible()
    assert "6-5" not in bo.tiles()
    finger.move(".ghost").let_go()
    expect(ann.page.locator('#line [data-tile="6-5"]:visible')).to_be_attached()


def test_an_order_made_by_drag_and_by_keyboard_survives_a_push_and_a_reload(visit):
    ann, bo = online(visit)
    Pointer(bo).drag(held("6-5"), held("4-3"))
    bo.page.press(held("5-2"), "Shift+ArrowLeft")
    bo.page.keyboard.press("Shift+ArrowLeft")
    expect(bo.page.locator("#hand-news[aria-live]")).to_have_text("Moved to position 5 of 7.")
    order = ["6-2", "5-5", "4-3", "6-5", "5-2", "2-2", "4-4"]
    assert bo.tiles() == order
    push(ann, bo)
    assert bo.tiles() == order
    expect(bo.page.locator(held("5-2"))).to_be_focused()
    bo.page.reload()
    assert bo.tiles() == order
    bo.prefer(order="pips")
    bo.page.reload()
    assert bo.tiles()[:2] == ["6-5", "5-5"]


def test_each_seat_of_a_shared_device_keeps_its_order_and_no_tile_is_stored(shown):
    def play_and_show(tile):
        shown.change(held(tile))
        shown.tap("#reveal-form button")
        shown.reach("turn")

    Pointer(shown).drag(held("3-3"), held("6-6"))
    play_and_show("6-6")
    assert shown.tiles() == HANDS[1].split()
    Pointer(shown).drag(held("6-5"), held("5-2"))
    play_and_show("6-2")
    assert shown.tiles() == ["3-3", *DEALT[1:-1]]
    stored = shown.page.evaluate("Object.values(localStorage).join(' ')")
    assert len(set(stored.split())) == 14
    assert "-" not in stored


def test_a_swipe_along_a_long_hand_scrolls_it_and_one_upwards_plays(visit):
    hands = "5-5 4-4 3-3 2-2 1-1 0-0 1-0", "6-6 6-5 6-4 6-3 6-2 6-1 5-0"
    crowded = position(*hands, boneyard="2-0 3-0 4-0 2-1 3-1 4-1 6-0", actions="6-6" + ",draw" * 7)
    screen = stage(visit((360, 560)).start(), crowded)
    page, finger, order = screen.page, Pointer(screen), screen.tiles()
    scrolled = page.evaluate("document.getElementById('hand').scrollLeft")
    assert scrolled > 100
    x, y = finger.press(held("2-1")).at
    finger.move((x + 150, y), steps=10).let_go()
    page.wait_for_function("was => document.getElementById('hand').scrollLeft < was", arg=scrolled)
    assert screen.tiles() == order
    x, y = finger.press(held("6-0")).at
    finger.move((x, y - 60), "#line").let_go()
    expect(page.locator('#line [data-tile="6-0"]:visible')).to_be_attached()
