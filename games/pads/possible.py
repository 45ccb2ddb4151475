"""What a game's rules make possible: what a pad must ask for, and what is likely a slip.

Each answer comes from the engine, so that none is a second copy of a rule.
"""

from functools import lru_cache

from games.engine import Reason, Rules, pips
from games.engine.scoring.bonuses import IN_PLAY, bonuses_of, early_rounds
from games.engine.scoring.finish import compared
from games.engine.variants.countdown import BLANK
from games.engine.written import Count, score_count, score_sheet

# Where tiles score as they are laid, a round can be worth several times the set's pips.
SETS_A_ROUND = 4


def pips_in_the_set(rules: Rules) -> int:
    return pips(rules.tile_set.tiles)


def charge_for_blank(rules: Rules) -> int:
    """What being left with 0-0 costs."""
    return rules[BLANK]


def most_for_a_round(rules: Rules) -> int:
    """More points than any round gives, to all sides together."""
    bonuses = sum(bonuses_of(rules).values()) + max(early_rounds(rules), default=0)
    sets = SETS_A_ROUND if rules.variant.tiles_score else 1
    return pips_in_the_set(rules) * sets + bonuses + charge_for_blank(rules)


def can_lose_points(rules: Rules) -> bool:
    return bool(rules.variant.drawing.cost)


def is_a_tiles_score(rules: Rules, points: int) -> bool:
    """Whether one play could be worth these points."""
    variant = rules.variant
    if variant.payouts:
        return points in variant.payouts.values()
    return variant.award(points) == points and abs(points) <= pips_in_the_set(rules)


def blocker_matters(rules: Rules) -> bool:
    """Whether a block is scored by who laid the last tile."""
    return compared(rules, 0) != compared(rules, 1)


def bonuses_in_play(rules: Rules) -> list[Reason]:
    return [reason for reason in bonuses_of(rules) if reason in IN_PLAY]


def bonuses_for_going_out(rules: Rules) -> list[Reason]:
    return [reason for reason in bonuses_of(rules) if reason not in IN_PLAY]


@lru_cache(maxsize=1024)
def hands_that_count(rules: Rules, out: bool, last_seat: int) -> tuple[int, ...]:
    """The seats whose pips can make a difference to a round that ends so."""
    sheet = score_sheet(rules, ())

    def scored(seat: int, held: int) -> object:
        hands = tuple(held if each == seat else 50 for each in rules.seats)
        return [score_count(sheet, Count(out, last_seat, hands), led).scored for led in (0, 1)]

    holding = (seat for seat in rules.seats if not (out and seat == last_seat))
    return tuple(seat for seat in holding if scored(seat, 0) != scored(seat, 100))
