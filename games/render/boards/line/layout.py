"""Where each tile of a line lies, in each of a few layouts from narrow to wide.

Within one layout, a tile's place depends only on the plays up to its own.
The left arm snakes upwards and the right arm downwards. With a spinner, each of the four arms
snakes in its own quarter of the table around it. Until the spinner comes, the line runs like
stairs from top left to bottom right, which leaves those quarters free wherever it falls.
"""

from functools import lru_cache
from typing import NamedTuple

from games.engine import Play, Tile
from games.engine.boards.line import End, Line, SpinnerLine

from .arm import EAST, NORTH, SOUTH, WEST, Arm, Lane, Placed

LINES_KEPT = 1024

# Two arms share each side of the spinner. These keep their bends half a half-tile apart.
_UPRIGHT_MARGIN = 1
_LEVEL_MARGIN = 3.5


class Reach(NamedTuple):
    """The proportions of a layout, in half-tiles."""

    row: float  # Each way from the first tile.
    tread: float = 0  # In a game with a spinner: the length of each stair until it comes,
    rise: float = 0  # and its height.
    quarter: float = 0  # Each way from the spinner.
    flare: float = 0  # What each further row adds to that, so that a long arm stays squarish.


# From narrow to wide, chosen by measuring random rounds. Arms collide in a quarter under 5.5.
REACHES = tuple(map(Reach, (3, 4, 5.5, 7.5, 11)))
SPINNER_REACHES = (
    Reach(row=2.5, tread=2, rise=4, quarter=5.5, flare=0),
    Reach(row=4.5, tread=4, rise=4, quarter=5.5, flare=1),
    Reach(row=7.5, tread=6, rise=3, quarter=7.5, flare=2),
    Reach(row=11.5, tread=10, rise=3, quarter=13, flare=4),
)


class Layout(NamedTuple):
    reach: Reach
    tiles: tuple[Placed, ...]
    arms: dict[End, Arm]  # With a spinner, it may hold two that are not open yet.


def lay_out(line: Line) -> tuple[Layout, ...]:
    """A line of one tile or more, laid out within each of its reaches."""
    if isinstance(line, SpinnerLine):
        return _after(line.laid, line.spinner, SPINNER_REACHES)
    return _after(line.laid, None, REACHES)


@lru_cache(LINES_KEPT)
def _after(
    plays: tuple[Play, ...], spinner: Play | None, reaches: tuple[Reach, ...]
) -> tuple[Layout, ...]:
    """The layouts after these plays. It recurses, to reuse the last move's."""
    play = plays[-1]
    if isinstance(play.place, End):
        before = _after(plays[:-1], None if play == spinner else spinner, reaches)
        layouts = [_extended(layout, play.tile, play.place) for layout in before]
    else:
        layouts = [_led(play.tile, reach) for reach in reaches]
    if play == spinner:
        return tuple(it._replace(arms=_around_spinner(play, it.arms, it.reach)) for it in layouts)
    return tuple(layouts)


def _extended(layout: Layout, tile: Tile, end: End) -> Layout:
    placed, arm = layout.arms[end].lay(tile)
    return Layout(layout.reach, (*layout.tiles, placed), {**layout.arms, end: arm})


def _led(tile: Tile, reach: Reach) -> Layout:
    double = tile.is_double
    # Halves lie a whole number of steps from the first tile's, and a row should end on one.
    shift = (reach.row + (0 if double else 0.5)) % 1

    def arm(number: int, heading: complex, stacks: complex) -> Arm:
        tip = 0 if double else heading / 2
        lane, onward = Lane(shift - reach.row, shift + reach.row), -heading
        if reach.tread:
            lane, onward = _stairs(heading, reach), heading
        return Arm(number, tip, heading, lane, stacks, onward, crosswise=double)

    high = (NORTH if double else WEST) / 2
    arms = {End.LEFT: arm(tile[0], WEST, NORTH), End.RIGHT: arm(tile[1], EAST, SOUTH)}
    return Layout(reach, (Placed(tile, high, -high),), arms)


def _stairs(heading: complex, reach: Reach) -> Lane:
    tread = reach.tread * heading.real
    return Lane(-reach.row, reach.row, tread, reach.rise, turns_back=False)


def _around_spinner(spinner: Play, arms: dict[End, Arm], reach: Reach) -> dict[End, Arm]:
    """The four arms, each confined to its quarter."""
    end = spinner.place if isinstance(spinner.place, End) else End.RIGHT
    centre, number = arms[end].tip, spinner.tile[0]
    lies_level = not arms[end].heading.real
    arms = {**arms, end: arms[end]._replace(row=centre.imag)}
    x = centre.real
    west = min(x - reach.quarter, arms[End.LEFT].tip.real)
    east = max(x + reach.quarter, arms[End.RIGHT].tip.real)

    def lanes(level: bool) -> tuple[Lane, Lane]:
        margin = _LEVEL_MARGIN if level else _UPRIGHT_MARGIN
        return Lane(west, x - margin, -reach.flare), Lane(x + margin, east, reach.flare)

    def branch(stacks: complex, outward: complex, lane: Lane) -> Arm:
        heading, onward = (outward, -outward) if lies_level else (stacks, outward)
        return Arm(number, centre + heading / 2, heading, lane, stacks, onward, centre.imag)

    def resumed(side: End, outward: complex, lane: Lane) -> Arm:
        onward = outward if lies_level and side is end else -outward
        return arms[side]._replace(lane=lane, onward=onward)

    north_west, south_east = lanes(not lies_level)
    south_west, north_east = lanes(lies_level)
    return {
        End.LEFT: resumed(End.LEFT, WEST, north_west),
        End.RIGHT: resumed(End.RIGHT, EAST, south_east),
        End.UP: branch(NORTH, EAST, north_east),
        End.DOWN: branch(SOUTH, WEST, south_west),
    }
