import pytest
from playwright.sync_api import expect

from games.engine import Rules, Tile
from games.engine.boards.line import Line, SpinnerLine
from tests.render.boards.bench import bench, boxes, middle, within
from tests.render.boards.fits import fits, lines_of
from tests.render.boards.samples import awkward_fives, board_of, double_nine_line

pytestmark = pytest.mark.slow

TILES = "#line [data-tile]"
RECORD_GLIDES = """() => {
    const { animate } = Element.prototype;
    window.glided = [];
    Element.prototype.animate = function (...how) {
        glided.push(this.dataset.tile);
        return animate.apply(this, how);
    };
}"""


def short_sides(page):
    return [min(box["width"], box["height"]) for box in boxes(page, TILES)]


def test_the_first_tile_is_large_but_not_huge(browser):
    with bench(browser, board_of(Line(), "6-5"), size=(1200, 600)) as table:
        assert 70 < max(short_sides(table.page)) <= 74


def test_tiles_wait_for_a_finger_to_lift_and_then_glide_to_their_new_places(browser):
    lines, size = lines_of(Rules(), 0), (352, 330)
    [[plays]] = fits([lines], [(*size, 42)])
    crowded = [play["relaid"] for play in plays].index(True)
    with bench(browser, lines[0], size=size, reduced_motion="no-preference") as table:
        page = table.page
        for line in lines[1:crowded]:
            table.push(line)
        page.wait_for_function("() => !document.getAnimations().length")
        before = boxes(page, TILES)
        page.evaluate(RECORD_GLIDES)
        page.mouse.down()
        table.push(lines[crowded])
        assert (boxes(page, TILES)[:-1], page.evaluate("glided")) == (before, [])
        page.mouse.up()
        page.wait_for_function("() => glided.some(Boolean) && !document.getAnimations().length")
        [frame] = boxes(page, "#line")
        assert all(within(box, frame) for box in boxes(page, f"{TILES}, .tip"))
        assert min(short_sides(page)) == pytest.approx(plays[crowded]["size"], rel=0.05)


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("size", [(352, 200), (352, 312)])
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
    with bench(browser, double_nine_line(), size=(352, 200)) as table:
        assert min(short_sides(table.page)) < 14
        table.page.get_by_role("button", name="Zoom in").tap()
        table.page.get_by_role("button", name="Zoom in").tap()
        assert min(short_sides(table.page)) > 14


def test_all_fives_can_be_zoomed_only_once_its_tiles_are_small(browser):
    with bench(browser, board_of(SpinnerLine(), "5-5"), size=(300, 180)) as table:
        zoom_in = table.page.get_by_role("button", name="Zoom in")
        expect(zoom_in).to_be_hidden()
        table.push(max(awkward_fives(3), key=lambda line: len(line.laid)))
        assert min(short_sides(table.page)) < 14
        zoom_in.tap()
        assert min(short_sides(table.page)) > 14
