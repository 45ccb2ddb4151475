"""The interface of a board in the fast model."""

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
        """Choose a good move quickly. `feared` is the tiles that the next seat may hold."""
