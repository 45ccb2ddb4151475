from random import Random

import pytest
from playwright.sync_api import expect

from games.engine.boards.grid import Grid
from games.engine.tile_sets import TRIANGLES
from tests.render.boards.bench import bench, boxes, middle, within
from tests.render.boards.samples import grid_of

pytestmark = pytest.mark.slow

GHOSTS = ".pick[open] .ghost"
FIRST_TILE = "#line [data-tile] >> nth=0"


def most_choice(table):
    return max(table.playable(), key=lambda tile: len(table.board.plays(tile)))


def pick(table, tile):
    table.summary(tile).tap()
    expect(table.page.locator(GHOSTS)).to_have_count(len(table.board.plays(tile)))


def ghosts_in_view(page):
    [stage] = boxes(page, "#line .stage")
    return {index for index, box in enumerate(boxes(page, GHOSTS)) if within(box, stage)}


def far_apart():
    """A big grid, and a tile whose places are too far apart to be seen together."""

    def spread(sample):
        rows = [play.place.cell[1] for play in sample[0].plays(sample[1])] or [0]
        return max(rows) - min(rows)

    grids = [grid_of(30, seed) for seed in range(10)]
    return max(((grid, tile) for grid, left in grids for tile in left), key=spread)


def test_tiles_are_laid_by_tapping_ghosts_that_are_already_turned(browser):
    with bench(browser, Grid(), Random(1).sample(TRIANGLES.tiles, 20)) as table:
        page = table.page
        while table.playable() and len(table.board.laid) < 8:
            tile = most_choice(table)
            pick(table, tile)
            assert all(min(box["width"], box["height"]) >= 44 for box in boxes(page, GHOSTS))
            turn = page.locator(f"{GHOSTS} g").first.get_attribute("class")
            with page.expect_navigation():
                page.touchscreen.tap(*middle(boxes(page, GHOSTS)[0]))
            laid = page.locator(f'#line .last [data-tile="{tile}"]')
            assert (laid.get_attribute("class") or "r0") == turn
        assert len(table.board.laid) == 8


def test_the_keyboard_brings_each_ghost_into_view_and_lays_the_tile(browser):
    grid, tile = far_apart()
    with bench(browser, grid, [tile]) as table:
        page = table.page
        table.summary(tile).press("Enter")
        expect(page.locator(GHOSTS).first).to_be_visible()
        for index in range(len(grid.plays(tile))):
            page.keyboard.press("Tab")
            expect(page.locator(GHOSTS).nth(index)).to_be_focused()
            assert index in ghosts_in_view(page)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert table.board.laid[-1] == grid.plays(tile)[-1]


@pytest.mark.parametrize("size", [(352, 312), (590, 208)])
def test_next_place_tours_the_ghosts_that_do_not_fit(browser, size):
    grid, tile = far_apart()
    with bench(browser, grid, [tile], size) as table:
        pick(table, tile)
        seen = ghosts_in_view(table.page)
        for _ in grid.plays(tile):
            table.page.get_by_role("button", name="Next place").tap()
            seen |= ghosts_in_view(table.page)
        assert len(seen) == len(grid.plays(tile))


def test_every_playable_tile_of_a_hand_of_36_shows_its_ghosts(browser):
    grid, left = grid_of(12, 3)
    with bench(browser, grid, left[:36]) as table:
        for tile in table.playable():
            pick(table, tile)
            assert 0 in ghosts_in_view(table.page)


def test_a_half_made_choice_survives_a_push(browser):
    with bench(browser, *grid_of(20, 1)) as table:
        pick(table, most_choice(table))
        before = boxes(table.page, GHOSTS)
        table.page.locator(GHOSTS).first.focus()
        table.push()
        assert boxes(table.page, GHOSTS) == before
        expect(table.page.locator(GHOSTS).first).to_be_focused()


def test_dragging_from_a_ghost_does_not_lay_the_tile(browser):
    with bench(browser, *grid_of(4, 1)) as table:
        pick(table, tile := most_choice(table))
        x, y = middle(boxes(table.page, GHOSTS)[0])
        table.page.mouse.move(x, y)
        table.page.mouse.down()
        table.page.mouse.move(x, y + 20, steps=2)
        table.page.mouse.move(x, y, steps=2)
        table.page.mouse.up()
        table.summary(tile).tap()
        assert len(table.board.laid) == 4


@pytest.mark.parametrize("by", ["button", "number on the board"])
def test_a_tile_is_laid_without_javascript(browser, by):
    grid, tile = far_apart()
    with bench(browser, grid, [tile], java_script_enabled=False) as table:
        table.summary(tile).tap()
        with table.page.expect_navigation():
            if by == "button":
                table.page.get_by_role("button", name="Place 2").tap()
            else:
                table.page.touchscreen.tap(*middle(boxes(table.page, ".mark text")[1]))
        assert table.board.laid[-1] == grid.plays(tile)[1]


def test_buttons_and_the_wheel_zoom_a_drag_pans_and_a_push_keeps_the_view(browser):
    with bench(browser, grid_of(40, 1)[0]) as table:
        page = table.page
        [whole] = boxes(page, FIRST_TILE)
        page.get_by_role("button", name="Zoom in").tap()
        [closer] = boxes(page, FIRST_TILE)
        assert closer["width"] == pytest.approx(whole["width"] * 1.5, rel=0.02)

        page.mouse.move(170, 130)
        page.mouse.wheel(0, -150)
        page.wait_for_function(
            "width => document.querySelector('[data-tile]').getBoundingClientRect().width > width",
            arg=closer["width"] + 1,
        )
        [closest] = boxes(page, FIRST_TILE)
        page.mouse.down()
        page.mouse.move(170, 170, steps=2)
        page.mouse.up()
        [panned] = boxes(page, FIRST_TILE)
        assert panned["y"] == pytest.approx(closest["y"] + 40, abs=1)

        table.push()
        assert boxes(page, FIRST_TILE) == [panned]
        page.get_by_role("button", name="Show all").tap()
        assert boxes(page, FIRST_TILE) == [whole]


def test_a_pinch_zooms(browser):
    with bench(browser, grid_of(40, 1)[0]) as table:
        [whole] = boxes(table.page, FIRST_TILE)
        screen = table.page.context.new_cdp_session(table.page)
        for kind, apart in ("touchStart", 30), ("touchMove", 45), ("touchMove", 60):
            fingers = [{"x": 170 + side * apart, "y": 130} for side in (-1, 1)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        [pinched] = boxes(table.page, FIRST_TILE)
        assert pinched["width"] == pytest.approx(whole["width"] * 2, rel=0.05)
