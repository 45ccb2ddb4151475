"""Positions of Chickenfoot for tests."""

from functools import cache
from random import Random

from games.engine import Rules
from tests.positions import position, random_round

OPENED = "9-5 on 9-9,9-2 on 9-9,9-3 on 9-9,9-8 on 9-9"


def opened(mine, theirs, then="", **options):
    """Two hands, after the opening double has its toes 5, 2, 3 and 8. Seat 0 is then to act."""
    hands = f"9-5 9-3 {mine}", f"9-2 9-8 {theirs}"
    return position(*hands, actions=f"{OPENED},{then}", variant="chickenfoot", **options)


@cache
def random_rounds():
    """Every position of two rounds for each number of players, one with each cost of 0-0."""
    random = Random(4)
    return [
        list(random_round(Rules(players, "chickenfoot", blank=blank), random))
        for players in range(2, 9)
        for blank in (0, 50)
    ]
