from functools import cache
from itertools import combinations, product

import pytest

from games.engine.boards.line import End, Line, SpinnerLine
from games.render.boards.line.frames import TIP_RADIUS, frames_of
from games.render.boards.line.layout import lay_out
from games.render.tiles.sprites import HALF
from tests.render.boards.samples import awkward_fives, board_of, long_lines, played

KINDS = {
    "random draw": lambda: [played("draw", seed) for seed in range(150)],
    "random block": lambda: [played("block", seed) for seed in range(50)],
    "random fives": lambda: [played("fives", seed) for seed in range(500)],
    "whole set": lambda: long_lines(100),
    "awkward fives": lambda: awkward_fives(150),
}
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def lines(kind):
    return KINDS[kind]()


@cache
def layouts(kind):
    return [(line, layout.tiles) for line in lines(kind) for layout in lay_out(line)]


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


@pytest.mark.slow
@each_kind
def test_matching_halves_touch_along_a_whole_side(kind):
    for line, tiles in layouts(kind):
        for index, earlier, number in joins(line):
            pairs = product(*(halves_showing(tiles[n], number) for n in (index, earlier)))
            assert sum(shared_side(*pair) for pair in pairs) == 1, line


@pytest.mark.slow
@each_kind
def test_no_tiles_overlap_and_only_neighbours_touch(kind):
    for line, tiles in layouts(kind):
        neighbours = {(earlier, index) for index, earlier, _ in joins(line)}
        centres = [(placed.high + placed.low) / 2 for placed in tiles]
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
        for line, tiles in layouts(kind)
        for index, earlier, _ in joins(line)
        if tiles[index].tile.is_double
    }
    assert alignments == {0}


def steps_of(line):
    """The line before each play but the first, with that play."""
    so_far = type(line)().lay(line.laid[0])
    for play in line.laid[1:]:
        yield so_far, play
        so_far = so_far.lay(play)


@each_kind
def test_a_tile_lands_on_its_ghost_within_the_frame_and_keeps_its_place(kind):
    for line in lines(kind)[::15]:
        finals = frames_of(line)
        for so_far, (tile, end) in steps_of(line):
            for frame, final in zip(frames_of(so_far), finals, strict=True):
                count, opening = len(so_far.laid), frame.openings[end]
                ghost, pose = (
                    opening.double if tile.is_double else opening.plain,
                    final.poses[count],
                )
                assert frame.poses == final.poses[:count], so_far
                assert (*ghost[:2], ghost[2] % 180) == (*pose[1:3], pose.degrees % 180)
                left, top, right, bottom = (edge / HALF for edge in frame.box)
                for half in (half for at in final.layout.tiles[: count + 1] for half in at[1:]):
                    assert left + 0.5 < half.real < right - 0.5, so_far
                    assert top + 0.5 < half.imag < bottom - 0.5, so_far


@each_kind
def test_an_ends_number_hides_no_pip_and_no_other_number(kind):
    radius = TIP_RADIUS / HALF
    for line in lines(kind)[::10]:
        for so_far, _ in steps_of(line):
            for layout, openings, _ in frames_of(so_far):
                tips = [complex(end.x, end.y) / HALF for end in openings.values()]
                halves = [half for placed in layout.tiles for half in placed[1:]]
                # Pips keep within 0.35 of the middle of their half.
                assert min(gap(*two) + 1 for two in product(tips, halves)) >= radius + 0.35, so_far
                assert min(abs(a - b) for a, b in combinations(tips, 2)) >= 2 * radius, so_far


def test_the_first_tile_lies_in_the_middle_with_its_higher_number_on_the_left():
    for layout in lay_out(board_of(Line(), "6-5")):
        assert [placed[1:] for placed in layout.tiles] == [(-0.5, 0.5)]


def test_up_and_down_leave_from_the_ends_of_the_spinner():
    for layout in lay_out(board_of(SpinnerLine(), "5-5, 5-0 left, 5-3 right, 5-2 up, 5-1 down")):
        *_, up, down = layout.tiles
        assert (up.high, up.low, down.high, down.low) == (-1.5j, -2.5j, 1.5j, 2.5j)
