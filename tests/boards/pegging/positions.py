"""Rounds of Fives and Threes for its tests."""

from random import Random

from games.engine import Rules
from tests import positions

TABLES = [
    Rules(players, "fives-threes", teams=teams)
    for players, teams in [(2, False), (3, False), (4, False), (4, True)]
]


def position(*hands, **options):
    return positions.position(*hands, variant="fives-threes", **options)


def late_rounds(each):
    """Every position of so many random rounds at each table, in which the target is in reach."""
    random = Random(0)
    for rules in TABLES * each:
        by_side = [random.randrange(45, 61) for _ in rules.sides]
        scores = tuple(by_side[rules.side_number(seat)] for seat in rules.seats)
        yield list(positions.random_round(rules, random, scores))
