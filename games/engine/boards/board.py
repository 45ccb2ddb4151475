"""What a variant needs to know of the tiles on the table."""

from collections.abc import Sequence
from typing import ClassVar, Protocol, Self

from games.engine.actions import Play
from games.engine.tile_sets import Mask, TileSet
from games.engine.tiles import Tile


class Board(Protocol):
    examples: ClassVar[tuple[str, ...]]  # Of its notation, for error messages.

    @staticmethod
    def parse_play(text: str) -> Play | None:
        """The play, if the text, in lower case with single spaces, is one on such a board."""

    @property
    def laid(self) -> tuple[Play, ...]:
        """Every play so far, in order."""

    @property
    def count(self) -> tuple[int, ...]:
        """The terms of the sum that the open ends show; empty on a board that is not counted."""

    def fits(self, tile: Tile) -> bool:
        """Whether the tile can be laid anywhere."""

    def fitting(self, tile_set: TileSet) -> Mask:
        """Every tile of the set that fits, whether it has been laid or not."""

    def plays(self, tile: Tile) -> Sequence[Play]:
        """Every way to lay the tile."""

    def choices(self, tile: Tile) -> Sequence[Play]:
        """One play for each different result that laying the tile can have."""

    def lay(self, play: Play) -> Self:
        """The board after one of `plays(play.tile)`."""
