"""Pairing a round at which no computer fills a table, so whoever is left over has a bye."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from games.engine import Rules

from .meetings import Seating
from .pairing import Group, pair_round


def pair_with_byes(
    rules: Rules,
    wins: Mapping[int, int],
    earlier: Sequence[Seating],
    byes: Sequence[int],
    random: Random,
    pairs: Sequence[Group] | None = None,
    rounds_after: int = 0,
) -> list[Seating]:
    """As `pair_round`, with full tables only. Anyone who is at none has a bye.

    `byes` has a person once for each bye so far. The next go to those who have had fewest, and of
    them to the lowest placed.
    """
    if pairs is None and rules.players == 4:
        lowest_first = list(wins)[::-1] if earlier else random.sample(list(wins), len(wins))
        left_over = sorted(lowest_first, key=Counter(byes).__getitem__)[: len(wins) % 4]
        seated = {person: won for person, won in wins.items() if person not in left_over}
        return pair_round(rules, seated, earlier, random, None, rounds_after)
    # With two sides a table, a bye is paired as a game against bots, so it is planned ahead too.
    against_bots = [(person, *[None] * (rules.players - 1)) for person in byes]
    whole = None if pairs is None else [pair for pair in pairs if None not in pair]
    tables = pair_round(rules, wins, [*earlier, *against_bots], random, whole, rounds_after)
    return [table for table in tables if None not in table]
