"""What a play-out needs to know of the tiles on the table."""

from collections.abc import Sequence
from typing import Protocol

from games.bots.masks import Mask

Move = tuple[Mask, "Layout", int]  # The tile, the layout after it, and the points that it scores.


class Layout(Protocol):
    fits: Mask  # Every tile of the set that matches somewhere, whether laid or not.

    def moves(self, tile: Mask) -> Sequence[Move]:
        """One move for each different result that laying the tile can have."""

    def pick(self, hand: Mask, feared: Mask) -> Move:
        """A quick, sound move for a hand that has one, if the next seat may hold `feared`."""
