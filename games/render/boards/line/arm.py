"""The geometry of one arm of the line: level rows joined by bends, within a lane.

Points are complex numbers, in half-tiles, with x running right and y down.
"""

from typing import NamedTuple

from games.engine import Tile

EAST, SOUTH, WEST, NORTH = 1 + 0j, 1j, -1 + 0j, -1j
ROW_GAP = 3  # Any closer, and the doubles of neighbouring rows would touch.


class Placed(NamedTuple):
    """A tile on the table, and the centres of its halves."""

    tile: Tile
    high: complex
    low: complex


class Lane(NamedTuple):
    """The limits within which an arm's rows run. A double may overhang by two half-tiles."""

    west: float
    east: float
    flare: float = 0  # How much further each new row may run: east if positive, otherwise west.
    rise: float = ROW_GAP
    turns_back: bool = True  # Otherwise every row runs the same way, like stairs.

    def has_room(self, start: complex, heading: complex) -> bool:
        """Whether a level tile that starts there ends within the lane."""
        x = (start + heading).real
        return x <= self.east if heading == EAST else x >= self.west

    def flared(self) -> "Lane":
        west, east = self.west + min(self.flare, 0), self.east + max(self.flare, 0)
        return self._replace(west=west, east=east)


class Arm(NamedTuple):
    """The growing end of one arm: where its next tile goes, and which way it will turn."""

    number: int
    tip: complex  # The centre of the open half, or of a double.
    heading: complex
    lane: Lane
    stacks: complex  # The side on which its next row lies.
    onward: complex  # The way that its next row runs.
    row: float = 0  # The y of its latest row.
    crosswise: bool = False

    def lay(self, tile: Tile) -> tuple[Placed, "Arm"]:
        """Where the tile goes, and the arm after it. A double never turns a corner itself."""
        if tile.is_double:
            centre, across = self.tip + self.heading, self.heading * 0.5j
            placed = Placed(tile, centre - across, centre + across)
            return placed, self._replace(tip=centre, crosswise=True)
        near, heading = self.next_step()
        far = near + heading
        placed = Placed(tile, near, far) if tile[0] == self.number else Placed(tile, far, near)
        return placed, self._reaching(far, heading, tile.pips - self.number)

    def next_step(self) -> tuple[complex, complex]:
        """Where the matching half of the next plain tile goes, and the way that tile points."""
        ahead = self.tip + self.heading
        if self.heading.real:
            if self.lane.has_room(ahead, self.heading):
                return ahead, self.heading
            return self._beside(self.stacks), self.stacks
        to_climb = self.lane.rise - abs(self.tip.imag - self.row)
        beside = self._beside(self.onward)
        if to_climb <= 0 and self.lane.flared().has_room(beside, self.onward):
            return beside, self.onward
        if to_climb <= 1 and not self.crosswise:
            return ahead, self.onward
        return ahead, self.heading

    def _beside(self, side: complex) -> complex:
        """The point to one side of the open half, or at that end of a double."""
        return self.tip + side * (1.5 if self.crosswise else 1)

    def _reaching(self, tip: complex, heading: complex, number: int) -> "Arm":
        if not heading.real:
            return Arm(number, tip, heading, self.lane, self.stacks, self.onward, self.row)
        lane = self.lane if heading == self.heading else self.lane.flared()
        onward = -heading if lane.turns_back else heading
        return Arm(number, tip, heading, lane, self.stacks, onward, tip.imag)
