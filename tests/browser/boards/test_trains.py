"""Mexican Train in Chromium: shared, online, by keyboard, by dragging and with no script."""

from itertools import product

import pytest
from playwright.sync_api import expect

from games.engine import Play, Rules, Stop
from tests.browser.pointers import Pointer, held
from tests.browser.screens import CHOICE, DESKTOP, FONT_SIZES, PHONE, SHORT_PHONE, SIZES, TABLET
from tests.browser.staging import find, stage
from tests.browser.test_layout import faults_at_every_size
from tests.browser.tour import TRAIN_FIELDS, TRAINS, has_a_choice_of_trains
from tests.positions import position
from tests.servers import wait_for

pytestmark = pytest.mark.slow

ONE_SHORT_ROUND = {**TRAIN_FIELDS, "set": 9, "rounds": 1}
OVER = ("round-over", "game-over")


def totals(screen):
    return [int(total) for total in screen.page.locator(".podium .total").all_inner_texts()]


def test_six_play_a_game_on_a_shared_tablet(visit):
    names = {
        f"name_{seat}": name for seat, name in enumerate(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"])
    }
    screen = visit(TABLET).start("shared", **ONE_SHORT_ROUND, players=6, **names)
    while (state := screen.reach("covered", "turn", "game-over")) != "game-over":
        if state == "covered":
            assert not screen.tiles()
            screen.tap("#reveal-form button")
            screen.reach("turn")
        assert screen.fits()
        screen.move()
    assert totals(screen) == sorted(totals(screen))
    lowest = screen.page.locator(".podium bdi").first.inner_text()
    expect(screen.page.locator(".finale h2")).to_contain_text(lowest)


def test_three_people_and_five_bots_play_a_game_online(visit):
    ann = visit().start("online", name="Ann", **ONE_SHORT_ROUND, players=8)
    people = [ann, *(visit().sit(ann.code, name) for name in ("Bo", "Cy"))]
    ann.page.reload()
    ann.change("#start-form button")
    awaited = '[data-state="game-over"], .acting:is(#seat0, #seat1, #seat2)'
    while acting := ann.page.wait_for_selector(awaited, state="attached").get_attribute("id"):
        if acting == "table":
            break
        screen, seen = people[int(acting[-1])], ann.version
        screen.reach("turn")
        assert screen.fits()
        screen.move()
        ann.await_change(seen)
    for screen in people:
        screen.reach("game-over")
        assert len(totals(screen)) == 8
        assert totals(screen) == totals(ann)


def test_a_round_is_played_by_keyboard(visit):
    screen = visit(DESKTOP).start(**ONE_SHORT_ROUND, players=3)
    page = screen.page
    while screen.reach("turn", *OVER) == "turn":
        seen = screen.version
        page.keyboard.press("ArrowRight")
        picks = page.locator("summary.held:focus").count()
        page.keyboard.press("Enter")
        if picks:
            expect(page.locator(".train.aimed")).to_have_count(1)
            page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
        screen.await_change(seen)
    expect(page.locator("#prompt")).to_contain_text("win")


def with_a_choice(screen):
    """Stages eight trains, and returns a tile's plays on two or more."""
    now = find(TRAINS, has_a_choice_of_trains)
    stage(screen.start(**TRAIN_FIELDS, players=8), now)
    tile = screen.page.locator(".pick [data-tile]").first.get_attribute("data-tile")
    return tile, [play for play in now.legal if str(play.tile) == tile]


def row_of(play):
    return f"#train-{str(play).split()[-1]}"


def test_the_trains_that_take_a_tile_light_up_in_view_and_a_tap_on_one_plays(visit):
    screen = visit(SHORT_PHONE)
    tile, plays = with_a_choice(screen)
    screen.tap(held(tile))
    expect(screen.page.locator(".train.lit")).to_have_count(len(plays))
    for scrolled in (0, 999):
        screen.page.locator(".yard").evaluate("(rows, to) => rows.scrollTop = to", scrolled)
        for play in plays:
            expect(screen.page.locator(f"{row_of(play)}.lit")).to_be_in_viewport(ratio=0.95)
    screen.tap(f"{row_of(plays[-1])} .plate")
    expect(screen.page.locator(f'{row_of(plays[-1])} [data-tile="{tile}"]')).to_be_attached()
    expect(screen.page.locator("#toast")).to_be_empty()


def test_a_tile_is_dropped_on_a_lit_train_and_on_no_other(visit):
    screen = visit(TABLET, reduced_motion="no-preference")
    tile, plays = with_a_choice(screen)
    page, seen = screen.page, screen.version
    Pointer(screen).press(held(tile)).move("#line", ".train:not(.lit)").let_go()
    expect(page.locator("#toast")).to_contain_text("lights up")
    assert screen.version == seen
    expect(page.locator(".loose")).to_have_count(0)
    Pointer(screen).drag(held(tile), row_of(plays[0]))
    expect(page.locator(f'{row_of(plays[0])} [data-tile="{tile}"]')).to_have_attribute(
        "data-own", ""
    )


def test_without_javascript_a_choice_is_a_list_of_trains(visit):
    screen = visit(java_script_enabled=False)
    screen.page.goto("/")
    fields = {"mode": "bots", "players": 8, "pace": "relaxed", **TRAIN_FIELDS}
    token = screen.page.locator("[name=csrfmiddlewaretoken]").first
    fields["csrfmiddlewaretoken"] = token.input_value()
    form = "".join(f'<input name="{name}" value="{value}">' for name, value in fields.items())
    screen.page.set_content(
        f'<form method="post" action="/games/">{form}<button>Go</button></form>'
    )
    with screen.page.expect_navigation():
        screen.tap("button")
    stage(screen, find(TRAINS, has_a_choice_of_trains)).tap(".pick summary")
    tile = screen.page.locator(".pick[open] [data-tile]").get_attribute("data-tile")
    expect(screen.page.locator(".pick[open] button").first).to_contain_text("train")
    with screen.page.expect_navigation():
        screen.tap(".pick[open] button")
    expect(screen.page.locator(f'#line [data-tile="{tile}"]')).to_be_attached()


IN_SIGHT = """tiles => tiles.filter((tile) => {
    const { x, y, width, height } = tile.getBoundingClientRect();
    return tile.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


def in_sight(screen, train):
    return screen.page.locator(f"{train} .cars > svg").evaluate_all(IN_SIGHT)


def test_a_stack_spreads_out_its_train_and_a_desktop_needs_none(visit):
    now = find(TRAINS, lambda now: len(now.board.train(None).tiles) > 9)
    screen = stage(visit().start(**TRAIN_FIELDS, players=8), now)
    length = len(now.board.train(None).tiles)
    assert 2 <= in_sight(screen, "#train-mexican") <= 4
    screen.tap("#train-mexican summary")
    screen.page.locator(".yard").evaluate("yard => yard.scrollTop = 999")
    wait_for(lambda: in_sight(screen, "#train-mexican") == length)
    screen.page.reload()
    assert in_sight(screen.resize(DESKTOP), ".train") == len(now.board.laid)
    expect(screen.page.locator(".track summary:visible")).to_have_count(0)
    for size, text in product(SIZES, FONT_SIZES):
        expect(screen.resize(size, text).page.locator(".mine .tail")).to_be_in_viewport(ratio=0.99)


def test_two_players_trains_wind_over_a_tablet_whole_and_large(visit):
    now = find(Rules(2, **TRAINS.options()), lambda now: len(now.board.laid) > 30)
    screen = stage(visit(TABLET).start(**TRAIN_FIELDS), now)
    expect(screen.page.locator(".winding").first).to_be_visible()
    assert in_sight(screen, ".train") == len(now.board.laid)
    assert screen.page.locator(".cars > .r90").first.bounding_box()["width"] >= 80


def test_a_tile_is_turned_over_and_stays_so(visit):
    now = find(Rules(2, **TRAINS.options()), lambda n: Stop.DONE in n.legal and n.legal[1:])
    screen = stage(visit().start(**TRAIN_FIELDS), now)
    tile, page = str(now.legal[0].tile), screen.page
    screen.tap("#turn-tiles")
    screen.tap(held(tile))
    page.reload()
    assert screen.tiles("#hand .turned") == [tile]
    page.focus(held(tile))
    page.keyboard.press("t")
    assert screen.tiles("#hand .turned") == []
    assert len(screen.tiles("#line")) == len(now.board.laid)


def test_a_tap_that_was_meant_to_turn_a_tile_does_not_play_it_as_the_turn_comes(visit):
    ann, bo = visit().start("online", name="Ann", **TRAIN_FIELDS), visit()
    bo.sit(ann.code, "Bo")
    ann.page.reload()
    ann.change("#start-form button")
    now = find(
        Rules(2, **TRAINS.options()),
        lambda n: n.legal == (Stop.DONE,) and isinstance(n.apply(Stop.DONE).legal[0], Play),
    )
    stage(ann, now)
    playable = str(now.apply(Stop.DONE).legal[0].tile)
    other = next(str(tile) for tile in now.hands[1] if str(tile) != playable)
    bo.page.reload()
    bo.page.evaluate("performance.now = () => 1000")
    bo.tap(held(other))
    ann.change("#done")
    bo.reach("turn")
    bo.tap(held(playable))
    assert sorted(bo.tiles("#hand .turned")) == sorted([other, playable])
    tapped_at = bo.page.evaluate("(delete performance.now, performance.now())")
    wait_for(lambda: bo.page.evaluate("performance.now()") > max(tapped_at, 1000) + 500)
    bo.tap(held(playable))
    wait_for(lambda: playable in bo.tiles("#line"))


def test_a_hand_of_thirty_fits_with_what_can_be_played_in_view(visit):
    rules = Rules(2, "train")
    tiles = [str(tile) for tile in rules.variant.tiles_dealt(rules, 1) if 12 not in tile]
    hands, boneyard = (" ".join(tiles[:15]), " ".join(tiles[15:30])), [*tiles[30:58], "12-3"]
    stuck = ",".join(["draw,pass"] * 28)
    now = position(*hands, boneyard=" ".join(boneyard), actions=f"{stuck},draw", variant="train")
    assert len(now.hands[0]) == 30
    assert all(isinstance(action, Play) for action in now.legal)
    screen = stage(visit(PHONE).start(variant="train"), now)
    expect(screen.page.locator(CHOICE)).to_be_in_viewport(ratio=0.95)
    assert faults_at_every_size(screen) == []


def test_done_from_a_stale_page_says_that_it_ended_nothing(visit):
    now = find(Rules(2, **TRAINS.options()), lambda n: Stop.DONE in n.legal and n.legal[1:])
    screen = stage(visit().start(**TRAIN_FIELDS), now)
    stale = screen.context.new_page()
    stale.route_web_socket("**/ws/**", lambda socket: None)
    stale.route(lambda url: "?since=" in url, lambda route: route.fulfill(status=204))
    stale.goto(screen.page.url)
    screen.change(held(str(now.legal[0].tile)))
    stale.tap("#done")
    expect(stale.locator("#toast")).to_contain_text("moved on")
    expect(stale.locator("#done")).to_be_visible()
