"""Where each tile of a line lies. A tile's place depends only on the plays up to its own.

The left arm snakes upwards and the right arm downwards. With a spinner, each of the four arms
snakes in its own quarter of the table around it. Until the spinner comes, the line runs like
stairs from top left to bottom right, which leaves those quarters free wherever it falls.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from games.engine import Play
from games.engine.boards.line import End, Line, SpinnerLine

from .arm import EAST, NORTH, SOUTH, WEST, Arm, Lane, Placed

LAYOUTS_KEPT = 2048

# Two arms share each side of the spinner. These keep their bends half a half-tile apart.
_UPRIGHT_MARGIN = 1
_LEVEL_MARGIN = 3.5


class Reach(NamedTuple):
    """The proportions of a layout, in half-tiles, chosen by measuring random rounds."""

    row: float  # Each way from the first tile, in a game with no spinner.
    landing: float  # Each way from the first tile, until the spinner comes.
    tread: float  # The length of each stair after that,
    rise: float  # and its height.
    quarter: float  # Each way from the spinner.
    flare: float  # What each further row adds to that, so that a long arm stays squarish.
    fills: complex  # The width and height at which tiles are as small as a phone shows unzoomed.


TALL = Reach(row=6.5, landing=4.5, tread=4, rise=4, quarter=7, flare=3, fills=24.2 + 21.5j)
WIDE = Reach(row=12.5, landing=11.5, tread=10, rise=3, quarter=12, flare=6, fills=40.6 + 14.3j)


class Layout(NamedTuple):
    tiles: list[Placed]
    arms: dict[End, Arm]  # One for each open end.

    @property
    def tips(self) -> dict[End, complex]:
        """For each open end, a free spot where its next tile would start."""
        return {end: arm.next_step()[0] for end, arm in self.arms.items()}


def lay_out(line: Line, reach: Reach) -> Layout:
    if not line.laid:
        return Layout([], {})
    has_spinner = isinstance(line, SpinnerLine)
    spinner = line.spinner if isinstance(line, SpinnerLine) else None
    tiles, arms = _after(line.laid, spinner, has_spinner, reach)
    return Layout(list(tiles), {end: arms[end] for end in line.tips})


@lru_cache(LAYOUTS_KEPT)
def _after(
    plays: tuple[Play, ...], spinner: Play | None, has_spinner: bool, reach: Reach
) -> tuple[tuple[Placed, ...], dict[End, Arm]]:
    """The placed tiles and the arms after these plays. It recurses, to reuse the last move's."""
    play, tiles = plays[-1], tuple[Placed, ...]()
    if isinstance(play.place, End):
        tiles, arms = _after(plays[:-1], None if play == spinner else spinner, has_spinner, reach)
        placed, arm = arms[play.place].lay(play.tile)
        arms = {**arms, play.place: arm}
    else:
        placed, arms = _lead(play, reach, has_spinner)
    return (*tiles, placed), _around_spinner(play, arms, reach) if play == spinner else arms


def _lead(play: Play, reach: Reach, awaits_spinner: bool) -> tuple[Placed, dict[End, Arm]]:
    tile, double = play.tile, play.tile.is_double

    def arm(number: int, heading: complex, stacks: complex) -> Arm:
        tip = 0 if double else heading / 2
        lane, onward = Lane(-reach.row, reach.row), -heading
        if awaits_spinner:
            lane, onward = _stairs(heading, reach), heading
        return Arm(number, tip, heading, lane, stacks, onward, crosswise=double)

    high = (NORTH if double else WEST) / 2
    arms = {End.LEFT: arm(tile[0], WEST, NORTH), End.RIGHT: arm(tile[1], EAST, SOUTH)}
    return Placed(tile, high, -high), arms


def _stairs(heading: complex, reach: Reach) -> Lane:
    tread = reach.tread * heading.real
    return Lane(-reach.landing, reach.landing, tread, reach.rise, turns_back=False)


def _around_spinner(spinner: Play, arms: dict[End, Arm], reach: Reach) -> dict[End, Arm]:
    """The four arms, each confined to its quarter."""
    end = spinner.place if isinstance(spinner.place, End) else End.RIGHT
    centre, number = arms[end].tip, spinner.tile[0]
    lies_level = not arms[end].heading.real
    arms = {**arms, end: replace(arms[end], row=centre.imag)}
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
        return replace(arms[side], lane=lane, onward=onward)

    north_west, south_east = lanes(not lies_level)
    south_west, north_east = lanes(lies_level)
    return {
        End.LEFT: resumed(End.LEFT, WEST, north_west),
        End.RIGHT: resumed(End.RIGHT, EAST, south_east),
        End.UP: branch(NORTH, EAST, north_east),
        End.DOWN: branch(SOUTH, WEST, south_west),
    }
