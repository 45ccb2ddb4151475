"""What a player can do on their turn."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from .tiles import Tile


class BoardPlace(Protocol):
    """Where on a board a tile goes. Each kind of board has its own kind."""

    def write(self, tile: Tile) -> str:
        """The notation for laying the tile here."""


class Play(NamedTuple):
    """A tile and where it goes. The first tile of a line has no place."""

    tile: Tile
    place: BoardPlace | None = None

    def __str__(self) -> str:
        return str(self.tile) if self.place is None else self.place.write(self.tile)


class Stuck(StrEnum):
    """The actions of a player who cannot play: draw or pass."""

    DRAW = "draw"
    PASS = "pass"


class Stop(StrEnum):
    """The action that ends a turn in which a player may lay any number of tiles."""

    DONE = "done"


Action = Play | Stuck | Stop
