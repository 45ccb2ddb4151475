from games.engine.boards.grid import Grid
from games.engine.rule_options import RuleOptions
from games.engine.tile_sets import TRIANGLES, TileSet

from .variant import Variant


class Triangles(Variant):
    """Draw, with three-sided tiles on a grid."""

    name = "triangles"
    board = Grid

    def tile_set(self, rules: RuleOptions) -> TileSet:
        return TRIANGLES
