"""How one arm of the line snakes: in level rows, joined by bends, within a lane.

Points are complex numbers, in half-tiles, with x running right and y down.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.engine import Tile

EAST, SOUTH, WEST, NORTH = 1 + 0j, 1j, -1 + 0j, -1j
ROW_GAP = 3  # Any closer, and the doubles of neighbouring rows would touch.


class Placed(NamedTuple):
    """A tile on the table, and the centres of its halves."""

    tile: Tile
    high: complex
    low: complex

    @property
    def centre(self) -> complex:
        return (self.high + self.low) / 2


class Lane(NamedTuple):
    """Where rows stop. A double at a bend reaches up to two half-tiles further."""

    west: float
    east: float


@dataclass(frozen=True, slots=True)
class Arm:
    number: int
    tip: complex  # The centre of the open half, or of a double.
    heading: complex
    lane: Lane
    stacks: complex  # The side on which its next row lies.
    onward: complex  # The way that its next row runs; 0 to go straight on from a bend.
    row: float = 0  # The y of its latest row.
    crosswise: bool = False

    def lay(self, tile: Tile) -> tuple[Placed, "Arm"]:
        """Where the tile goes, and the arm after it. A double never turns a corner itself."""
        if tile.is_double:
            centre, across = self.tip + self.heading, self.heading * 0.5j
            placed = Placed(tile, centre - across, centre + across)
            return placed, replace(self, tip=centre, crosswise=True)
        near, heading = self.next_step()
        far = near + heading
        placed = Placed(tile, near, far) if tile[0] == self.number else Placed(tile, far, near)
        return placed, self._reaching(far, heading, tile.pips - self.number)

    def next_step(self) -> tuple[complex, complex]:
        """Where the matching half of the next plain tile goes, and the way that tile points."""
        ahead = self.tip + self.heading
        if self.heading.real:
            return (ahead, self.heading) if self._has_room() else self._turn(self.stacks)
        climbed = abs(self.tip.imag - self.row)
        if self.onward and climbed >= ROW_GAP:
            return self._turn(self.onward)
        if self.onward and climbed + 1 >= ROW_GAP:
            return ahead, self.onward
        return ahead, self.heading

    def _has_room(self) -> bool:
        x = (self.tip + 2 * self.heading).real
        return x <= self.lane.east if self.heading == EAST else x >= self.lane.west

    def _turn(self, heading: complex) -> tuple[complex, complex]:
        """From the side of the open half, or from the end of a double."""
        return self.tip + heading * (1.5 if self.crosswise else 1), heading

    def _reaching(self, tip: complex, heading: complex, number: int) -> "Arm":
        if not heading.real:
            return Arm(number, tip, heading, self.lane, self.stacks, self.onward, self.row)
        onward = -heading if self.onward else 0
        return Arm(number, tip, heading, self.lane, self.stacks, onward, tip.imag)
