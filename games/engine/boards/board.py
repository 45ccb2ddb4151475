"""The interface that every kind of board implements."""

from collections.abc import Sequence
from typing import ClassVar, Self

from games.engine.actions import Play
from games.engine.tile_sets import Mask, TileSet
from games.engine.tiles import Tile


class Board:
    """The base of every board. A subclass is a frozen dataclass."""

    examples: ClassVar[tuple[str, ...]]  # Sample plays in its notation, for error messages.

    laid: tuple[Play, ...]  # Every play so far, in order.

    @staticmethod
    def parse_play(text: str) -> Play | None:
        """Parse a play on this kind of board from lower-case text, or return None."""
        raise NotImplementedError

    @property
    def count(self) -> tuple[int, ...]:
        """The numbers that add up to the count of the open ends. Empty if this board has none."""
        return ()

    @property
    def ends(self) -> Sequence[int]:
        """The number at each end that any seat may play on; empty on a board with no such ends."""
        return ()

    def fits(self, tile: Tile) -> bool:
        """Whether the tile can be laid anywhere."""
        raise NotImplementedError

    def fitting(self, tile_set: TileSet) -> Mask:
        """Every tile of the set that fits, whether it has been laid or not."""
        raise NotImplementedError

    def plays(self, tile: Tile) -> Sequence[Play]:
        """Every way to lay the tile."""
        raise NotImplementedError

    def choices(self, tile: Tile) -> Sequence[Play]:
        """One play for each different result that laying the tile can have."""
        return self.plays(tile)

    def choice_for(self, play: Play) -> Play:
        """The one of `choices(play.tile)` that has the same result as this play."""
        return play

    def lay(self, play: Play) -> Self:
        """The board after one of `plays(play.tile)`."""
        raise NotImplementedError
