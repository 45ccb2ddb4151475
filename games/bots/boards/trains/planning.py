"""The best train that a hand can make from an open number."""

from functools import cache

from games.engine import Mask, Rules
from games.engine.variants.countdown import cost

TrainPlan = tuple[Mask, ...]  # Its tiles, in the order to lay them.

# A hand of 15 is nearly always searched to the end. One of 30 has millions of trains.
THOROUGH = 2000  # The most tiles that a search tries.
HASTY = 60
TILE_WORTH = 1000  # More than any hand costs, so that the longer train wins and pips settle a tie.


class Planner:
    """Searches a hand for its best train, and holds the set's look-up tables."""

    def __init__(self, rules: Rules) -> None:
        tile_set = rules.tile_set
        self.suits = tile_set.suits
        self.pips = {bit: tile.pips for bit, tile in tile_set.tile_of.items()}
        self.costs = {bit: cost(rules, tile) for bit, tile in tile_set.tile_of.items()}
        self.doubles = tile_set.mask_of(tile for tile in tile_set.tiles if tile.is_double)

    def plan(self, hand: Mask, number: int, steps: int = THOROUGH) -> TrainPlan:
        """The longest train, and of those the heaviest, that is found within so many steps."""
        suits, pips, costs, doubles = self.suits, self.pips, self.costs, self.doubles
        best: TrainPlan = ()
        best_worth = 0

        def extend(train: TrainPlan, worth: int, left: Mask, end: int) -> None:
            nonlocal best, best_worth, steps
            fitting = left & suits[end]
            if not fitting and worth > best_worth:
                best, best_worth = train, worth
            # A double leaves the same number open, so nothing is gained by passing it over.
            fitting = fitting & doubles or fitting
            while fitting:
                tile = 1 << fitting.bit_length() - 1
                steps -= 1
                extend(
                    (*train, tile), worth + TILE_WORTH + costs[tile], left ^ tile, pips[tile] - end
                )
                fitting = fitting ^ tile if steps > 0 else 0

        if hand & suits[number]:
            extend((), 0, hand, number)
        return best


planner_for = cache(Planner)
