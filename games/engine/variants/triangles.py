from __future__ import annotations

from typing import TYPE_CHECKING

from games.engine.boards import Grid
from games.engine.tile_sets import TRIANGLES, TileSet

from .variant import Variant

if TYPE_CHECKING:
    from games.engine.rules import Rules


class Triangles(Variant):
    """Draw, with three-sided tiles on a grid."""

    name = "triangles"
    board = Grid

    def tile_set(self, rules: Rules) -> TileSet:
        return TRIANGLES
