"""How the seats of a play-out weigh a move. The weights were learnt by self-play."""

from dataclasses import dataclass, replace
from functools import cache

from games.bots.habits import PIPS_UNDER_A_TALLY
from games.engine import Tile
from games.engine.tile_sets import DOUBLE_SIX, TRIANGLES, Mask, TileSet


@dataclass(frozen=True, eq=False, slots=True)
class Weights:
    """The weight of each feature of a move, for choosing quickly in a play-out."""

    pip: float
    double: float
    by_answers: list[float]  # By how many tiles fit afterwards that the next seat may hold.
    by_follow_ups: list[float]  # By how many tiles fit afterwards that are left in the hand.
    point: float = 0
    risk: float = 0  # For each of those answers that would score.
    tile_set: TileSet = DOUBLE_SIX

    def merit(self, tile: Tile, fits: Mask, points: int, kept: Mask, feared: Mask) -> float:
        """The merit of laying the tile, leaving out the `risk` term."""
        return (
            self.pip * sum(tile)
            + self.double * tile.is_double
            + self.point * points
            + self.by_answers[(fits & feared).bit_count()]
            + self.by_follow_ups[(fits & kept).bit_count()]
        )


def fading(first: float, ratio: float, slope: float = 0) -> list[float]:
    """A list of weights, indexed by a number of tiles: `first * ratio**n + slope * n`."""
    return [first * ratio**tiles + slope * tiles for tiles in range(len(TRIANGLES.tiles) + 1)]


@cache  # `Ends` caches its moves for each Weights object, so equal weights must be one object.
def adapted(weights: Weights, tile_set: TileSet, tallied: bool) -> Weights:
    """The weights adjusted for this tile set, and for a score kept in rounds won."""
    pip = weights.pip * PIPS_UNDER_A_TALLY if tallied else weights.pip
    return replace(weights, pip=pip, tile_set=tile_set)
