import re
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest
from django.utils.safestring import SafeString

from games.engine import VARIANTS, Rules, Tile, parse_action
from games.engine.boards.grid import Grid, cells_round, corners_of
from games.engine.boards.line import End, Line, SpinnerLine
from games.engine.tile_sets import DOUBLE_SIX, TRIANGLES, dominoes
from games.render.boards import renderer_for
from games.render.boards.grid.picture import COLUMN, ROW, render_grid
from games.render.boards.line.layout import lay_out
from games.render.tiles import symbols, tile_back, tile_name, tile_picture
from games.render.tiles.sprites import HALF
from tests.render.boards.samples import (
    awkward_fives,
    board_of,
    grid_of,
    hand_on,
    long_lines,
    played,
)

each_variant = pytest.mark.parametrize("variant", VARIANTS)


def render_board(board):
    return renderer_for(board).picture()


def parsed(markup):
    return ElementTree.fromstring(f"<div>{markup}</div>")


def marked(element, attribute):
    return [found.get(attribute) for found in element.iterfind(f".//*[@{attribute}]")]


def on_table(use, x, y):
    """Where a point of the upright tile is drawn."""
    left, top, degrees = [*map(int, re.findall(r"-?\d+", use.get("transform"))), 0][:3]
    assert use.get("class") == (f"r{degrees}" if degrees else None)
    return complex(left, top) + complex(x, y) * complex(
        cos(radians(degrees)), sin(radians(degrees))
    )


@pytest.mark.parametrize(
    ("tile", "name"),
    [
        ("6-4", "six-four"),
        ("6-6", "double six"),
        ("1-0", "one-zero"),
        ("1-2-3", "one-two-three"),
        ("1-1-3", "one-one-three"),
        ("5-5-5", "triple five"),
    ],
)
def test_a_tile_is_named_as_it_is_said(tile, name):
    assert tile_name(Tile.parse(tile)) == name


def test_only_a_tile_in_play_is_marked():
    tile = Tile.parse("6-5")
    assert marked(parsed(tile_picture(tile)), "data-tile") == ["6-5"]
    for markup in tile_picture(tile, face_up=False), tile_back(DOUBLE_SIX), symbols(DOUBLE_SIX):
        assert isinstance(markup, SafeString)
        assert "data-tile" not in markup


def empty_board(variant):
    return VARIANTS[variant].empty_board(Rules(variant=variant), 1)


@each_variant
def test_the_symbols_define_all_that_is_drawn(variant):
    tiles, empty = Rules(variant=variant).tile_set, empty_board(variant)
    pictures = [tile_back(tiles)]
    for renderer in map(renderer_for, (empty, played(variant, 1))):
        pictures += [renderer.picture(), renderer.example()]
    page = "".join([symbols(tiles), *map(tile_picture, tiles.tiles), *pictures])
    assert set(re.findall(r"#([\w-]+)", page)) - {"fff"} <= set(re.findall(r' id="(.+?)"', page))
    assert "style" not in page


def test_both_sets_of_symbols_can_share_a_page():
    ids = marked(parsed(symbols(DOUBLE_SIX, dominoes(12), TRIANGLES)), "id")
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("number", range(13))
def test_a_half_has_as_many_pips_as_its_number(number):
    half = parsed(symbols(dominoes(12))).find(f".//*[@id='half{number}']")
    assert half.find("path").get("d").count("M") == number


def test_a_line_shows_every_tile_and_each_ends_number_and_marks_the_first_and_the_last():
    line = board_of(SpinnerLine(), "5-5, 5-0 left, 5-3 right, 3-3 right")
    for markup in render_board(line), renderer_for(line).unscripted_picture():
        svg = parsed(markup).find(".//svg")
        tips = svg.findall(".//g[@data-end]")
        assert marked(svg, "data-tile") == ["5-5", "5-0", "5-3", "3-3"]
        assert marked(svg, "data-end") == list(End)
        assert ["".join(tip.itertext()) for tip in tips] == ["0", "3×2", "5", "5"]
        assert ["uncounted" in tip.get("class") for tip in tips] == [False, False, True, True]
        led, first = svg.find(".//*[@class='led']"), svg.find(".//*[@data-tile]")
        assert led.get("transform") == first.get("transform")
        assert marked(svg.find(".//g[@class='last']"), "data-tile") == ["3-3"]
        assert svg.get("aria-label") == "4 tiles on the table, the last double three"


@pytest.mark.parametrize(
    ("empty", "plays", "play", "name"),
    [
        (Line(), "6-4", "4-1 right", "on the 4"),
        (Line(), "4-4, 4-2 left, 2-1 left, 4-1 left", "4-0 right", "on the 4"),
        (SpinnerLine(), "4-4, 4-2 left, 2-1 left, 4-1 left", "4-0 right", "on the double 4"),
        (SpinnerLine(), "4-4, 4-2 left, 2-1 left, 4-1 left", "4-0 left", "on the 4 of four-one"),
        (SpinnerLine(), "4-4, 4-2 left, 4-3 right", "4-0 up", "on the 4"),
        (
            SpinnerLine(),
            "4-4, 4-2 left, 4-3 right, 2-1 left, 4-1 left",
            "4-0 up",
            "on the double 4",
        ),
    ],
)
def test_an_end_is_named_by_its_number_and_if_need_be_by_its_tile(empty, plays, play, name):
    assert renderer_for(board_of(empty, plays)).place_name(parse_action(play), ()) == name


def test_a_domino_is_drawn_with_each_half_where_a_layout_puts_it():
    for line in long_lines(10):
        uses = parsed(render_board(line)).iterfind(".//*[@data-tile]")
        drawn = [on_table(use, 0, -HALF / 2) / HALF for use in uses]
        laid_out = [[placed.high for placed in layout.tiles] for layout in lay_out(line)]
        assert pytest.approx(drawn, abs=0.01) in laid_out


def test_a_triangle_is_drawn_with_each_number_at_its_point_and_within_the_view_box():
    upright = [(0, -2 * ROW / 3), (COLUMN, ROW / 3), (-COLUMN, ROW / 3)]
    for seed in range(20):
        grid, _ = grid_of(56, seed)
        svg = parsed(render_board(grid)).find(".//svg")
        left, top, width, height = map(int, svg.get("viewBox").split())
        for use, (tile, spot) in zip(svg.iterfind(".//*[@data-tile]"), grid.laid, strict=True):
            drawn = [on_table(use, *corner) for corner in upright]
            points = [(round(z.real / COLUMN), round(z.imag / ROW)) for z in drawn]
            assert set(points) == set(corners_of(spot.cell))
            assert [grid.numbers[point] for point in points] == list(tile)
            assert all(0 <= x * COLUMN - left <= width for x, _ in points)
            assert all(0 <= y * ROW - top <= height for _, y in points)


@each_variant
def test_a_worked_example_is_one_plain_picture(variant):
    for board in empty_board(variant), played(variant, 2):
        markup = renderer_for(board).example()
        assert len(parsed(markup)) == 1
        assert not re.search("data-tile| id=|<button", markup)


def test_each_place_has_a_button_and_a_number_on_the_board_that_presses_it():
    grid = board_of(Grid(), "1-1-1 at 0,0")
    places = parsed(hand_on(grid, [Tile.parse("1-1-2")], whole_page=True))
    assert marked(places, "value") == ["2-1-1 at -1,0", "1-1-2 at 0,1", "1-2-1 at 1,0"]
    assert [text.text for text in places.iter("text")] == ["1", "2", "3"]
    assert marked(places, "for") == [button.get("id") for button in places.iter("button")]
    assert places.find(".//button/span").text == "Place 1: 2 1 1"
    assert marked(places, "data-tile") == ["1-1-2"]


def test_a_hexagon_is_outlined_by_its_six_outer_sides_and_nothing_else_is():
    grid, _ = grid_of(8, 1)
    outline = parsed(render_grid(grid, live=True, figure=cells_round((1, 1)))).find(
        ".//g[@class='figure']/path"
    )
    sides = [[*map(int, side.split())] for side in outline.get("d").split("M")[1:]]
    corners = {(x // COLUMN, y // ROW) for x, y, _, _ in sides}
    assert (len(sides), corners) == (6, {(0, 0), (2, 0), (3, 1), (2, 2), (0, 2), (-1, 1)})
    assert "figure" not in render_board(grid)


def test_no_cell_takes_a_tile_two_ways_so_ghosts_never_cover_each_other():
    # An open cell shares a side with a tile. That fixes two corners, and so the third.
    for seed in range(40):
        grid, left = grid_of(1 + seed, seed)
        for tile in left:
            cells = [play.place.cell for play in grid.plays(tile)]
            assert len(cells) == len(set(cells))


def test_the_longest_lines_are_small_enough_to_push():
    assert max(len(render_board(line)) for line in long_lines(20)) < 5_500
    assert max(len(render_board(line)) for line in awkward_fives(20)) < 5_700


def test_a_grid_and_the_places_for_a_hand_of_forty_are_small_enough_to_push():
    for seed in range(60):
        grid, left = grid_of(15, seed)
        assert len(render_board(grid) + hand_on(grid, left)) < 24_000
