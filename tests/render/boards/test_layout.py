from functools import cache
from itertools import combinations, product

import pytest

from games.engine.boards.line import End, Line, SpinnerLine
from games.render.boards.line.layout import TALL, WIDE, lay_out
from games.render.boards.line.picture import frame_of, ghosts_on_line
from games.render.tiles.sprites import HALF
from tests.render.boards.samples import awkward_fives, board_of, long_lines, played

KINDS = {
    "random draw": lambda: [played("draw", seed) for seed in range(600)],
    "random block": lambda: [played("block", seed) for seed in range(300)],
    "random fives": lambda: [played("fives", seed) for seed in range(1200)],
    "whole set": lambda: long_lines(400),
    "awkward fives": lambda: awkward_fives(300),
}
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def lines(kind):
    return KINDS[kind]()


@cache
def layouts(kind):
    return [(line, lay_out(line, reach), reach) for line in lines(kind) for reach in (TALL, WIDE)]


def gap(one, other):
    """Between two halves, given their centres: 0 if they touch, and less if they overlap."""
    return max(abs(one.real - other.real), abs(one.imag - other.imag)) - 1


def joins(line):
    """For each tile after the first: its index, that of the tile it joins, and their number."""
    spinner = next((i for i, play in enumerate(line.laid) if play.tile.is_double), None)
    high, low = line.laid[0].tile
    tips = {End.LEFT: (0, high), End.RIGHT: (0, low)}
    for index, (tile, end) in enumerate(line.laid[1:], 1):
        earlier, number = tips.get(end) or (spinner, line.laid[spinner].tile[0])
        yield index, earlier, number
        tips[end] = index, tile.pips - number


def halves_showing(placed, number):
    halves = zip((placed.high, placed.low), placed.tile, strict=True)
    return [centre for centre, shown in halves if shown == number]


def shared_side(one, other):
    step = one - other
    across, along = sorted((abs(step.real), abs(step.imag)))
    return max(1 - across, 0) if along == 1 else 0


def tile_size(line, reach, width, height):
    left, top, right, bottom = frame_of(line, lay_out(line, reach), reach)
    return HALF * min(width / (right - left), height / (bottom - top))


@each_kind
def test_matching_halves_touch_along_a_whole_side(kind):
    for line, (tiles, _), _ in layouts(kind):
        for index, earlier, number in joins(line):
            pairs = product(*(halves_showing(tiles[n], number) for n in (index, earlier)))
            assert sum(shared_side(*pair) for pair in pairs) == 1, line


@each_kind
def test_no_tiles_overlap_and_only_neighbours_touch(kind):
    for line, (tiles, _), _ in layouts(kind):
        neighbours = {(earlier, index) for index, earlier, _ in joins(line)}
        centres = [placed.centre for placed in tiles]
        gaps = {
            (i, j): min(gap(a, b) for a in tiles[i][1:] for b in tiles[j][1:])
            for i, j in combinations(range(len(tiles)), 2)
            if abs(centres[i] - centres[j]) < 3
        }
        assert {two for two, size in gaps.items() if size < 0.5} == neighbours, line
        assert not any(gaps[two] for two in neighbours), line


@each_kind
def test_a_double_lies_across_the_tile_before_it(kind):
    alignments = {
        ((tiles[index].high - tiles[index].low) / (tiles[earlier].high - tiles[earlier].low)).real
        for line, (tiles, _), _ in layouts(kind)
        for index, earlier, _ in joins(line)
        if tiles[index].tile.is_double
    }
    assert alignments == {0}


@each_kind
def test_every_tile_and_tip_is_within_the_view_box(kind):
    for line, layout, reach in layouts(kind):
        left, top, right, bottom = (edge / HALF for edge in frame_of(line, layout, reach))
        for point in [*layout.tips.values(), *(half for p in layout.tiles for half in p[1:])]:
            assert left + 0.5 < point.real < right - 0.5, line
            assert top + 0.5 < point.imag < bottom - 0.5, line


@each_kind
def test_laid_tiles_keep_their_places_and_each_open_end_has_a_clear_tip(kind):
    for line, reach in product(lines(kind)[::15], (TALL, WIDE)):
        final, so_far = lay_out(line, reach).tiles, type(line)()
        for play in line.laid:
            so_far = so_far.lay(play)
            layout = lay_out(so_far, reach)
            tiles, tips = layout.tiles, layout.tips
            assert tiles == final[: len(tiles)], so_far
            assert tips.keys() == so_far.tips.keys()
            halves = [half for placed in tiles for half in placed[1:]]
            assert min(gap(*pair) for pair in product(tips.values(), halves)) >= 0, so_far
            assert min(gap(*pair) for pair in combinations(tips.values(), 2)) >= 0, so_far


@each_kind
def test_a_ghost_lies_within_the_frame_and_where_its_tile_then_does(kind):
    for line in lines(kind)[::60]:
        so_far, finals = type(line)(), [lay_out(line, at) for at in (TALL, WIDE)]
        for index, play in enumerate(line.laid):
            for (_, frame, ghost), final in zip(ghosts_on_line(so_far, play), finals, strict=False):
                placed, centre = final.tiles[index], complex(ghost.x, ghost.y) / HALF
                left, top, right, bottom = (edge / HALF for edge in frame)
                # Only a frame that four arms have filled has no room, and slides the ghost in.
                is_full = isinstance(line, SpinnerLine) and max(right - left, bottom - top) > 20
                assert gap(centre, placed.centre) <= (0 if is_full else -1), so_far
                for half in (centre + at - placed.centre for at in placed[1:] if index):
                    assert left + 0.499 < half.real < right - 0.499, so_far
                    assert top + 0.499 < half.imag < bottom - 0.499, so_far
            so_far = so_far.lay(play)


@pytest.mark.parametrize("kind", ["random draw", "random block", "whole set"])
@pytest.mark.parametrize(
    ("reach", "width", "height", "smallest"),
    [(TALL, 352, 312, 18), (TALL, 352, 280, 16), (WIDE, 590, 208, 18)],
)
def test_a_line_without_a_spinner_stays_legible_on_a_phone(kind, reach, width, height, smallest):
    assert min(tile_size(line, reach, width, height) for line in lines(kind)) >= smallest


@pytest.mark.parametrize(("kind", "smallest"), [("random fives", 12), ("awkward fives", 11)])
def test_all_fives_stays_compact_on_a_phone(kind, smallest):
    assert min(tile_size(line, TALL, 352, 312) for line in lines(kind)) >= smallest


def test_all_fives_seldom_needs_zooming():
    sizes = [tile_size(line, TALL, 352, 312) for line in lines("random fives")]
    assert sum(size < 14 for size in sizes) < len(sizes) / 100


def test_the_first_tile_lies_in_the_middle_with_its_higher_number_on_the_left():
    layout = lay_out(board_of(Line(), "6-5"), TALL)
    [placed], tips = layout.tiles, layout.tips
    assert (placed.high, placed.low) == (-0.5, 0.5)
    assert tips == {End.LEFT: -1.5, End.RIGHT: 1.5}


def test_up_and_down_leave_from_the_ends_of_the_spinner():
    line = board_of(SpinnerLine(), "5-5, 5-0 left, 5-3 right, 5-2 up, 5-1 down")
    *_, up, down = lay_out(line, TALL).tiles
    assert (up.high, up.low, down.high, down.low) == (-1.5j, -2.5j, 1.5j, 2.5j)


def test_an_arm_climbs_on_past_a_double_rather_than_turn_into_its_neighbour():
    plays = "4-3, 3-0 right, 2-0 right, 5-2 right, 5-5 right, 5-4 right, 5-1 down, 4-2 right, "
    line = board_of(SpinnerLine(), plays + "6-1 down, 6-3 down, 3-3 down, 3-2 down")
    *_, double, last = lay_out(line, TALL._replace(quarter=6)).tiles
    assert last.centre == double.centre + 1.5j
