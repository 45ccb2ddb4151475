"""Where each tile of a line lies. A tile's place depends only on the plays up to its own.

The left arm snakes upwards and the right arm downwards. With a spinner, each of the four arms
snakes in its own quarter of the table around it. Until the spinner comes, the arms bend once and
never turn back, which leaves those quarters free wherever it falls.
"""

from dataclasses import replace
from typing import NamedTuple

from games.engine import End, Line, Play, SpinnerLine

from .arm import EAST, NORTH, SOUTH, WEST, Arm, Lane, Placed

# Two arms share each side of the spinner. These keep their bends half a half-tile apart.
_UPRIGHT_MARGIN = 1
_LEVEL_MARGIN = 3.5


class Reach(NamedTuple):
    """How far rows run each way, in half-tiles."""

    line: float  # From the first tile, in a game with no spinner.
    before_spinner: float  # From the first tile.
    around_spinner: float  # From the spinner.


TALL = Reach(line=6.5, before_spinner=4.5, around_spinner=8)
WIDE = Reach(line=13.5, before_spinner=10.5, around_spinner=15)


class Layout(NamedTuple):
    tiles: list[Placed]
    tips: dict[End, complex]  # For each open end, a free spot where its next tile would start.


def lay_out(line: Line, reach: Reach) -> Layout:
    if not line.laid:
        return Layout([], {})
    spinner = line.spinner if isinstance(line, SpinnerLine) else None
    tiles: list[Placed] = []
    arms: dict[End, Arm] = {}
    for play in line.laid:
        if isinstance(play.place, End):
            placed, arms[play.place] = arms[play.place].lay(play.tile)
        else:
            placed, arms = _lead(play, reach, isinstance(line, SpinnerLine))
        tiles.append(placed)
        if play is spinner:
            arms = _around_spinner(play, arms, reach)
    return Layout(tiles, {end: arms[end].next_step()[0] for end in line.tips})


def _lead(play: Play, reach: Reach, awaits_spinner: bool) -> tuple[Placed, dict[End, Arm]]:
    tile, double = play.tile, play.tile.is_double
    width = reach.before_spinner if awaits_spinner else reach.line

    def arm(number: int, heading: complex, stacks: complex) -> Arm:
        tip = 0 if double else heading / 2
        onward = 0 if awaits_spinner else -heading
        return Arm(number, tip, heading, Lane(-width, width), stacks, onward, crosswise=double)

    high = (NORTH if double else WEST) / 2
    arms = {End.LEFT: arm(tile[0], WEST, NORTH), End.RIGHT: arm(tile[1], EAST, SOUTH)}
    return Placed(tile, high, -high), arms


def _around_spinner(spinner: Play, arms: dict[End, Arm], reach: Reach) -> dict[End, Arm]:
    """The four arms, each confined to its quarter."""
    end = spinner.place if isinstance(spinner.place, End) else End.RIGHT
    centre, number = arms[end].tip, spinner.tile[0]
    lies_level = not arms[end].heading.real
    arms = {**arms, end: replace(arms[end], row=centre.imag)}
    x = centre.real
    west = min(x - reach.around_spinner, -reach.before_spinner)
    east = max(x + reach.around_spinner, reach.before_spinner)

    def lanes(level: bool) -> tuple[Lane, Lane]:
        margin = _LEVEL_MARGIN if level else _UPRIGHT_MARGIN
        return Lane(west, x - margin), Lane(x + margin, east)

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
