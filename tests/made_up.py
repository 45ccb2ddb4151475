"""A made-up variant that breaks what the real ones share, to show that nothing relies on it."""

from games.engine import Ending, Outcome, Play, Reason, ScoreItem, Stuck, Tile, Variant, pips
from games.engine.options import Option
from games.engine.tile_sets import dominoes

DEALS = Option("deals", 2, (1, 2, 3), "1, 2 or 3")
DOUBLE = "double"


class Lowest(Variant):
    """Up to eight, with double-twelve less one tile. Everyone scores their own hand; low wins."""

    name = "lowest"
    players = range(2, 9)
    options = (DEALS,)
    low_wins = True

    def tile_set(self, rules):
        return dominoes(12)

    def tiles_dealt(self, rules, round_number):
        left_out = Tile((13 - round_number,) * 2)
        return tuple(tile for tile in rules.tile_set.tiles if tile != left_out)

    def hand_size(self, rules):
        return 4

    def leader(self, rules, last_round):
        return last_round.number % rules.players if last_round else 0

    def may_draw(self, now):
        return now.boneyard and now.events[-1][:2] != (now.turn, Stuck.DRAW)

    def next_turn(self, now, seat, action):
        again = isinstance(action, Play) and action.tile.is_double
        return seat if again else super().next_turn(now, seat, action)

    def score_tile(self, board, seat):
        return (ScoreItem(seat, DOUBLE, -90),) if board.laid[-1].tile.is_double else ()

    def settle(self, now, *, out):
        held = [(seat, hand) for seat, hand in enumerate(now.hands) if hand]
        scored = tuple(ScoreItem(seat, Reason.HANDS, pips(hand)) for seat, hand in held)
        if out:
            return Outcome(Ending.OUT, now.hands.index(()), now.hands, scored)
        return Outcome(Ending.BLOCKED, None, now.hands, scored)

    def final_merits(self, rules, round_number, scores, round_winner):
        return self.merits(scores) if round_number == rules[DEALS] else None
