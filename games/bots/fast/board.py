"""What a play-out needs to know of the tiles on the table."""

from collections.abc import Sequence
from typing import Protocol

from games.engine.tile_sets import Mask

# The tile, the board after it, and the points that it scores.
FastMove = tuple[Mask, "FastBoard", int]


class FastBoard(Protocol):
    fits: Mask  # Every tile of the set that matches somewhere, whether laid or not.

    def moves(self, tile: Mask) -> Sequence[FastMove]:
        """One move for each different result that laying the tile can have."""

    def pick(self, hand: Mask, feared: Mask) -> FastMove:
        """A quick, sound move for a hand that has one, if the next seat may hold `feared`."""
