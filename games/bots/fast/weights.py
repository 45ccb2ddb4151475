"""How the seats of a play-out weigh a move. The weights were learnt by self-play."""

from dataclasses import dataclass, replace
from functools import cache

from games.bots.habits import PIPS_UNDER_A_TALLY
from games.engine import Rules, Tile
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


def _fading(first: float, ratio: float, slope: float = 0) -> list[float]:
    return [first * ratio**tiles + slope * tiles for tiles in range(len(TRIANGLES.tiles) + 1)]


TWO_PLAYERS = Weights(0.7, 2.3, _fading(54, 0.8), _fading(-7.5, 0.5))
MORE_PLAYERS = Weights(0.75, 5.6, _fading(34, 0.8), _fading(-12, 0.5))
ALL_FIVES = Weights(0.18, 3.2, _fading(31, 0.8), _fading(-12, 0.5), point=1.2, risk=-3.4)
TRIANGULAR = Weights(
    0.3, 1.7, _fading(28, 0.8, slope=-2.2), _fading(-4.9, 0, slope=3.3), tile_set=TRIANGLES
)
TRIANGULAR_POINTS = replace(
    # Pips that are kept are mostly scored later, so laying them now gains less than it scores.
    TRIANGULAR, pip=-0.6, double=10, point=1, by_follow_ups=_fading(-4.9, 0, slope=5),
)  # fmt: skip

_TRIPLES = TRIANGLES.mask_of(tile for tile in TRIANGLES.tiles if tile.is_double)


def promise(hand: Mask, fits: Mask) -> float:
    """About what a hand of triangles will add to its seat's lead in the rest of a round for points.

    A least-squares fit to 500 rounds between two Mediums.
    """
    fitting, triples = (hand & fits).bit_count(), (hand & _TRIPLES).bit_count()
    return 0.65 * TRIANGLES.pips(hand) - 2.3 * hand.bit_count() + 5.2 * fitting - 10 * triples


# The variants that the model plays exactly, with the weights for two players and for more.
_MODELLED = {
    "draw": (TWO_PLAYERS, MORE_PLAYERS),
    "block": (TWO_PLAYERS, MORE_PLAYERS),
    "fives": (ALL_FIVES, ALL_FIVES),
    "triangles": (TRIANGULAR, TRIANGULAR),
    "triangle-points": (TRIANGULAR_POINTS, TRIANGULAR_POINTS),
}


def applies_to(rules: Rules) -> bool:
    return rules.variant.name in _MODELLED


def weights_of(rules: Rules) -> Weights:
    usual = _MODELLED[rules.variant.name][rules.players > 2]
    return _adapted(usual, rules.tile_set, bool(rules.marks))


@cache  # Lines remember their moves for each Weights object, so equal ones must be the same one.
def _adapted(weights: Weights, tile_set: TileSet, tallied: bool) -> Weights:
    pip = weights.pip * PIPS_UNDER_A_TALLY if tallied else weights.pip
    return replace(weights, pip=pip, tile_set=tile_set)
