import pytest
from playwright.sync_api import expect

from games.engine import Tile
from games.engine.boards.line import Line, SpinnerLine
from games.render.boards.line.layout import TALL, WIDE, lay_out
from games.render.boards.line.picture import frame_of
from tests.render.boards.bench import bench, boxes, middle, within
from tests.render.boards.samples import awkward_fives, board_of, double_nine_line, long_lines

pytestmark = pytest.mark.slow

TILES = "#line [data-tile]"


def worst(lines, reach, size):
    def crowding(line):
        left, top, right, bottom = frame_of(line, lay_out(line, reach), reach)
        return max((right - left) / size[0], (bottom - top) / size[1])

    return max(lines, key=crowding)


def short_sides(page):
    return [min(box["width"], box["height"]) for box in boxes(page, TILES)]


@pytest.mark.parametrize(
    ("reach", "size", "smallest"),
    [(TALL, (352, 312), 18), (TALL, (352, 280), 16), (WIDE, (590, 208), 18)],
)
def test_the_worst_line_is_all_visible_and_legible_on_a_phone(browser, reach, size, smallest):
    with bench(browser, worst(long_lines(400), reach, size), size=size) as table:
        [frame] = boxes(table.page, "#line")
        assert len(short_sides(table.page)) == 28
        assert min(short_sides(table.page)) >= smallest
        assert all(within(box, frame) for box in boxes(table.page, f"{TILES}, #line .tip"))


def test_the_first_tile_is_as_large_as_those_in_the_hand_and_no_larger(browser):
    with bench(browser, board_of(Line(), "6-5"), size=(1200, 600)) as table:
        assert 43 < max(short_sides(table.page)) <= 44.5


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("size", [(352, 170), (352, 312)])
def test_a_ghost_lies_where_its_tile_will_and_takes_a_tap_20_pixels_off(browser, scripts, size):
    line = board_of(
        SpinnerLine(), "5-5, 5-0 left, 5-3 right, 3-2 right, 6-0 left, 6-4 left, 2-1 right"
    )
    tile, ghosts = Tile.parse("5-4"), ".ghost g" if scripts else ".mark g"
    with bench(browser, line, [tile], size, java_script_enabled=scripts) as table:
        page = table.page
        table.summary(tile).tap()
        expect(page.locator(f"{ghosts} >> visible=true")).to_have_count(2)
        [frame], shown = boxes(page, "#line"), page.locator(f"{ghosts} >> visible=true").last
        assert all(within(box, frame) for box in boxes(page, ghosts))
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes(page, ".ghost"))
        pose = shown.get_attribute("transform").replace(") ", ")").replace("rotate(0)", "")
        page.touchscreen.tap(*middle(*boxes(page, "#line [data-end=right]")))  # Not lit.
        x, y = middle(boxes(page, ghosts)[-1])
        with page.expect_navigation():
            page.touchscreen.tap(x + 20, y)
        assert str(table.board.laid[-1]) == "5-4 up"
        laid = page.locator('#line [data-tile="5-4"]:visible')
        assert laid.get_attribute("transform") == pose


def test_the_longest_double_nine_line_can_be_zoomed_until_it_is_legible(browser):
    with bench(browser, double_nine_line()) as table:
        assert min(short_sides(table.page)) < 14
        table.page.get_by_role("button", name="Zoom in").tap()
        table.page.get_by_role("button", name="Zoom in").tap()
        assert min(short_sides(table.page)) > 14


def test_all_fives_can_be_zoomed_only_once_its_tiles_are_small(browser):
    with bench(browser, board_of(SpinnerLine(), "5-5")) as table:
        zoom_in = table.page.get_by_role("button", name="Zoom in")
        expect(zoom_in).to_be_hidden()
        table.push(worst(awkward_fives(30), TALL, table.size))
        assert min(short_sides(table.page)) < 14
        zoom_in.tap()
        assert min(short_sides(table.page)) > 14
