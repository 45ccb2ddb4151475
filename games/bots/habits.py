"""How much each of Medium's habits matters in each variant, mostly as learnt by self-play."""

from typing import NamedTuple

from games.engine import Rules
from games.engine.options import BLOCKED


class Habits(NamedTuple):
    """How far a play follows each habit, or how much each habit matters."""

    pips: float
    double: float
    spread: float  # The different numbers left in the hand.
    follow_up: float  # Whether a tile left in the hand fits afterwards.
    follow_ups: float
    openness: float  # How many tiles of a full set would fit afterwards.
    lean: float  # The share of those that the next seat has shown it lacks.
    shut_out: float  # Whether that is all of them.
    partner: float  # The share of them that the partner has shown it lacks.
    points: float
    bonus: float = 0.2  # What the last tile would earn by going out on the ends that are left.
    block: float = 0  # For blocking the round: 1 if the side should win it, and -1 if not.


# These two also serve any variant that has none of its own.
THREE_OR_MORE = Habits(0.5, 6.4, 0.5, 1.3, 3.0, -1.5, 6.7, 3.2, 0, 1.26)
PARTNERS = Habits(0.93, 5.6, 1.3, 3.5, 2.3, -1.25, 11.8, 4.2, -4, 1.26)

_FOR_TWO = {
    "draw": Habits(0.45, 3.2, 0.5, 3.2, 2.7, -1.8, 15.4, 5.9, 0, 0),
    "block": Habits(1.4, 3.8, 0.5, 1.9, 2.6, -1.7, 12.5, 6.1, 0, 0),
}
_FOR_ANY_NUMBER = {
    "fives": Habits(0.01, 2.7, 0.5, 4.1, 2.2, -1.35, 12.5, 4.7, -4, 1.26),
    "triangles": Habits(0.21, 7.1, 0.5, 4.4, 4.3, -1.85, 4.7, 1.3, -4, 0),
    "triangle-points": Habits(0.21, 7.1, 0.5, 4.4, 4.3, -1.85, 4.7, 1.3, -4, 1),
}

PIPS_UNDER_A_TALLY = 0.5  # They decide only a blocked round.
BLOCK = 30  # Where a block pays as much as going out does.


def habits_for(rules: Rules) -> Habits:
    habits = _learnt(rules)
    if rules.marks:
        habits = habits._replace(pips=habits.pips * PIPS_UNDER_A_TALLY)
    pays_in_full = rules.marks or rules[BLOCKED] != "difference"
    return habits._replace(block=BLOCK) if pays_in_full else habits


def _learnt(rules: Rules) -> Habits:
    name, usual = rules.variant.name, PARTNERS if rules.teams else THREE_OR_MORE
    if rules.players == 2 and name in _FOR_TWO:
        return _FOR_TWO[name]
    return _FOR_ANY_NUMBER.get(name, usual)
