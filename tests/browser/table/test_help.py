"""The settings that help with playing a tile."""

import pytest
from playwright.sync_api import expect

from games.engine import Play, Rules
from tests.browser.pointers import PLAYABLE, Pointer, held
from tests.browser.staging import find, has_a_real_choice, stage
from tests.browser.table.test_repeats import posts_of
from tests.positions import position
from tests.render.boards.bench import boxes, middle
from tests.tables import HANDS

pytestmark = pytest.mark.slow

STUCK = "5-5 4-4 3-3 2-2 1-1 0-0 1-0", "6-6 6-5 6-4 6-3 6-2 6-1 5-0"
LOOKS = """all => all.map(held => {
    const [outer, inner] = [held, held.querySelector(".tile")].map(part => getComputedStyle(part));
    return [outer.translate, outer.cursor, inner.filter, outer.opacity, inner.opacity].join();
})"""


def staged(visit, now, mode="bots", scripts=True, **preferences):
    screen = visit(java_script_enabled=scripts)
    screen.prefer(**preferences)
    return stage(screen.start(mode, variant=now.rules.variant.name), now)


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("actions", ["", "3-3,4-3 left"])
def test_with_confirming_a_double_tap_plays_nothing_and_the_ghost_plays(visit, scripts, actions):
    screen = staged(visit, position(*HANDS, actions=actions), scripts=scripts, confirm="on")
    page, posts = screen.page, posts_of(screen.page)
    for _ in range(3):
        page.touchscreen.tap(*middle(*boxes(page, held("5-4"))))
    ghost = page.locator(".ghost g" if scripts else ".pick[open] .mark g").locator("visible=true")
    expect(ghost).to_have_count(1)
    assert posts == []
    page.touchscreen.tap(*middle(ghost.bounding_box()))
    expect(page.locator('#line [data-tile="5-4"]:visible')).to_be_attached()
    assert posts == ["act"]


def test_with_confirming_a_drop_only_picks_the_tile(visit):
    screen = staged(visit, position(*HANDS), confirm="on")
    posts = posts_of(screen.page)
    Pointer(screen).drag(held("5-4"), "#line")
    expect(screen.page.locator("#pick-5-4[open] .ghost")).to_be_visible()
    assert posts == []


def test_the_page_draws_for_a_player_and_leaves_the_choice_to_them(visit):
    now = position(*STUCK, boneyard="2-0 3-0 6-0", actions="6-6")
    screen = staged(visit, now, "shared", forced="on")
    page, posts = screen.page, posts_of(screen.page)
    page.clock.install()
    page.reload()
    page.clock.run_for(3000)
    assert (screen.state, posts) == ("covered", [])
    with page.expect_request("**/act/") as sent:
        screen.tap("#reveal-form button")
    expect(page.locator(PLAYABLE)).to_have_count(1)
    page.clock.run_for(3000)
    assert sent.value.post_data_json["unattended"] == "1"
    assert (len(screen.tiles()), screen.tiles("#line")) == (10, ["6-6"])


def test_a_pass_is_made_from_the_cover_which_stays_on(visit):
    now = position(*STUCK, actions="6-6", variant="block")
    screen = staged(visit, now, "shared", forced="on")
    screen.page.wait_for_selector("#table:not(:has(#pass))")
    assert (screen.state, screen.tiles()) == ("covered", [])


@pytest.mark.parametrize(("playable", "looks"), [("on", 2), ("off", 1)])
def test_playable_tiles_stand_out_unless_that_is_off_and_none_is_dimmed(visit, playable, looks):
    screen = staged(visit, position(*HANDS, actions="3-3,4-3 left"), playable=playable)
    seen = set(screen.page.locator(".held").evaluate_all(LOOKS))
    assert len(seen) == looks
    assert all(look.endswith(",1,1") for look in seen)
    screen.page.keyboard.press("ArrowRight")
    first = screen.page.locator(held("5-4" if playable == "on" else "6-6"))
    expect(first).to_be_focused()
    expect(first).to_have_css("outline-style", "dashed")
    screen.tap(held("2-0"))
    expect(screen.page.locator("#toast")).to_have_text("That tile does not fit.")


@pytest.mark.parametrize("text", ["normal", "largest"])
def test_what_a_play_would_score_is_shown_below_the_pips_unless_that_is_off(visit, text):
    now = find(Rules(2, "fives"), lambda now: has_a_real_choice(now) and len(now.hands[0]) > 9)
    screen = staged(visit, now, text=text)
    page = screen.page
    badges = boxes(page, ".held .worth")
    assert len(badges) == page.locator(PLAYABLE).count()
    for tile in boxes(page, ".held .tile"):
        rim = tile["width"] * 0.13  # No pip is nearer than this to an edge.
        for badge in badges:
            across = min(badge["right"], tile["right"] - rim) - max(badge["x"], tile["x"] + rim)
            down = min(badge["bottom"], tile["bottom"] - rim) - max(badge["y"], tile["y"] + rim)
            assert min(across, down) < 0.5
    screen.prefer(worth="off")
    page.reload()
    screen.tap(".pick summary")
    expect(page.locator(".ghost").first).to_be_visible()
    expect(page.locator(".worth:visible")).to_have_count(0)


def test_each_ghost_shows_its_score_and_the_figure_that_it_makes_is_outlined(visit):
    def bonus_in(now):
        view = now.view(0)
        picked = (p for p in view.legal if isinstance(p, Play) and len(now.board.plays(p.tile)) > 1)
        return next((p for p in picked if view.points_for(p) >= p.tile.pips + 40), None)

    now = find(Rules(2, "triangle-points", target=None), bonus_in)
    play, screen = bonus_in(now), visit()
    stage(screen.start("shared", variant="triangle-points", target="single"), now)
    page = screen.page
    screen.tap("#reveal-form button")
    screen.tap(held(play.tile))
    scores = [f"+{now.view(0).points_for(each)}" for each in now.board.plays(play.tile)]
    expect(page.locator(".ghost .worth:visible")).to_have_text(scores)
    page.focus(f'[value="{play}"]')
    page.keyboard.press("Enter")
    screen.reach("covered")
    expect(page.locator("#line .figure")).to_be_visible()
