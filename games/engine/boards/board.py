"""What dealing and turns need to know of the tiles on the table."""

from collections.abc import Sequence
from typing import Protocol, Self

from games.engine.actions import Play
from games.engine.tiles import Tile


class Board(Protocol):
    @property
    def laid(self) -> tuple[Play, ...]:
        """Every play so far, in order."""

    @property
    def count(self) -> tuple[int, ...]:
        """The terms of the sum that the open ends show; empty on a board that is not counted."""

    def fits(self, tile: Tile) -> bool:
        """Whether the tile can be laid anywhere."""

    def plays(self, tile: Tile) -> Sequence[Play]:
        """Every legal way to lay the tile."""

    def choices(self, tile: Tile) -> Sequence[Play]:
        """One play for each different result that laying the tile can have."""

    def lay(self, play: Play) -> Self:
        """The board after one of `plays(play.tile)`."""
