"""How the seats of a play-out weigh a move. The weights were learnt by self-play."""

from dataclasses import dataclass, replace
from functools import cache

from games.bots.habits import PIPS_UNDER_A_TALLY
from games.engine import Tile
from games.engine.tile_sets import DOUBLE_SIX, TRIANGLES, Mask, TileSet


@dataclass(frozen=True, eq=False, slots=True)
class Weights:
    pip: float
    double: float
    by_answers: list[float]  # By how many tiles fit afterwards that the next seat may hold.
    by_follow_ups: list[float]  # By how many tiles fit afterwards that are left in the hand.
    point: float = 0
    risk: float = 0  # For each of those answers that would score.
    tile_set: TileSet = DOUBLE_SIX

    def merit(self, tile: Tile, fits: Mask, points: int, kept: Mask, feared: Mask) -> float:
        """What laying the tile is worth at a glance, the risk of a scoring answer apart."""
        return (
            self.pip * sum(tile)
            + self.double * tile.is_double
            + self.point * points
            + self.by_answers[(fits & feared).bit_count()]
            + self.by_follow_ups[(fits & kept).bit_count()]
        )


def fading(first: float, ratio: float, slope: float = 0) -> list[float]:
    """A weight for each number of tiles, from `first` for none."""
    return [first * ratio**tiles + slope * tiles for tiles in range(len(TRIANGLES.tiles) + 1)]


@cache  # Lines remember their moves for each Weights object, so equal ones must be the same one.
def adapted(weights: Weights, tile_set: TileSet, tallied: bool) -> Weights:
    """The weights for a game with this set, which may be scored in rounds won."""
    pip = weights.pip * PIPS_UNDER_A_TALLY if tallied else weights.pip
    return replace(weights, pip=pip, tile_set=tile_set)
