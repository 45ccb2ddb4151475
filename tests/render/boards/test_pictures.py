import re
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest
from django.utils.safestring import SafeString

from games.engine import VARIANTS, Rules, Tile
from games.engine.boards.grid import Grid, cells_round, corners_of
from games.engine.boards.line import End, SpinnerLine
from games.engine.tile_sets import DOUBLE_SIX, TRIANGLES, dominoes
from games.render.boards import renderer_for
from games.render.boards.grid.picture import COLUMN, ROW, render_grid
from games.render.boards.line.layout import TALL, lay_out
from games.render.boards.line.picture import END_SHAPES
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
    assert len(half.findall(".//circle")) == number


def test_each_arrangement_of_a_line_has_every_tile_and_tip_and_marks_the_last():
    line = board_of(SpinnerLine(), "5-5, 5-0 left, 5-3 right")
    tall, wide = parsed(render_board(line)).iter("svg")
    for svg in tall, wide:
        assert marked(svg, "data-tile") == ["5-5", "5-0", "5-3"]
        assert marked(svg, "data-end") == list(End) == list(END_SHAPES)
        assert marked(svg.find(".//g[@class='last']"), "data-tile") == ["5-3"]
        assert svg.get("aria-label") == "3 tiles on the table, the last five-three"


def test_a_domino_is_drawn_with_each_half_where_the_layout_puts_it():
    for line in long_lines(10):
        uses = parsed(render_board(line)).find(".//svg").iterfind(".//*[@data-tile]")
        for use, placed in zip(uses, lay_out(line, TALL).tiles, strict=True):
            assert on_table(use, 0, -HALF / 2) == pytest.approx(placed.high * HALF, abs=0.01)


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
    assert max(len(render_board(line)) for line in long_lines(20)) < 6_300
    assert max(len(render_board(line)) for line in awkward_fives(20)) < 7_000


def test_a_grid_and_the_places_for_a_hand_of_forty_are_small_enough_to_push():
    for seed in range(60):
        grid, left = grid_of(15, seed)
        assert len(render_board(grid) + hand_on(grid, left)) < 24_000
