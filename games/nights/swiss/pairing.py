"""Pairing a Swiss round. In order of priority: share out the bots, avoid repeats, match equals.

With two sides a table this is a matching, which is solved exactly. Tables of four that mix take two
matchings, people into twos and twos into tables, and then any swaps that help.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from random import Random

from games.engine import Rules

from .matching import LARGEST_PLANNED, Costs, in_twos
from .meetings import Meetings, Seating

Group = tuple[int | None, ...]  # Those who are seated together. None is a bot.

# How many shuffled restarts a small field gets, since its swaps get stuck most easily.
FRESH_STARTS = 8
_A_WIN_APART = 10_000  # More than any difference in rank.


def pair_round(
    rules: Rules,
    wins: Mapping[int, int],
    earlier: Sequence[Seating],
    random: Random,
    pairs: Sequence[Group] | None = None,
    rounds_after: int = 0,
) -> list[Seating]:
    """Seat everyone in `wins`, which is in the order of the standings. The top table is first.

    With `pairs`, partners are fixed, and one who has none is given with None.
    """
    field = _Field(rules, wins, earlier, random, rounds_after)
    if pairs is not None:
        tables = field.facing(pairs)
    elif rules.players == 2:
        tables = field.facing([(person,) for person in field.ranks])
    else:
        tables = field.in_fours()
    tables.sort(key=lambda table: min(field.ranks[person] for person in _people(table)))
    # Some games give the first seat the first lead.
    turns = (random.randrange(rules.players) for _ in tables)
    return [(*table[turn:], *table[:turn]) for table, turn in zip(tables, turns, strict=True)]


def _people(party: Group) -> list[int]:
    return [person for person in party if person is not None]


def _opposite(one: Group, other: Group) -> Seating:
    return tuple(person for two in zip(one, other, strict=True) for person in two)


def _sum(costs: Sequence[Costs]) -> Costs:
    return tuple(map(sum, zip(*costs, strict=True)))


class _Field:
    """The entrants of one round with their history, and the ways to seat them."""

    def __init__(
        self,
        rules: Rules,
        wins: Mapping[int, int],
        earlier: Sequence[Seating],
        random: Random,
        rounds_after: int,
    ) -> None:
        order = list(wins) if earlier else random.sample(list(wins), len(wins))
        self.ranks = {person: rank for rank, person in enumerate(order)}
        self.wins, self.teams, self.random = wins, rules.teams, random
        self.met, self.rounds_after = Meetings(earlier, rules.teams), rounds_after
        self.given_bots = self._given_bots_in_fours()

    def facing(self, sides: Sequence[Group]) -> list[Seating]:
        """Seat each side against another. With an odd number, one side plays bots."""
        bots: list[Group] = [(None,) * len(sides[0])] * (len(sides) % 2)
        given_bots = min(sides, key=self._turn_for_bots)

        def costs(one: Group, other: Group) -> Costs:
            if not _people(other):  # They come last.
                return one != given_bots, 0, 0
            return 0, self._repeats(one, other), self._gap(one, other)

        def is_repeat(one: Group, other: Group) -> bool:
            return any(self.met.opponents[two] for two in product(_people(one), other))

        twos = in_twos([*sides, *bots], costs, is_repeat, self.rounds_after)
        return [_opposite(*two) for two in twos]

    def in_fours(self) -> list[Seating]:
        """Seat people in fours. Any bots share one table, so that the fewest people meet them."""
        tables = self._improved(self._as_tables(self._twos()))
        for _ in range(FRESH_STARTS if len(self.ranks) <= LARGEST_PLANNED else 0):
            if not self._total(tables)[-2]:
                break
            tables = min(tables, self._improved(self._shuffled(tables)), key=self._total)
        return tables

    def _twos(self) -> list[Group]:
        """Match people into twos: partners, or without partners, half of a table."""
        met = self.met.partners if self.teams else self.met.opponents
        bots = [None] * (0, 1, 2, 1)[len(self.ranks) % 4]

        def costs(one: int | None, other: int | None) -> Costs:
            if one is None:  # Two people at a table play against each other.
                return 1, 0, 0, 0
            if other is None:
                return 0, one not in self.given_bots, 0, 0
            parted = (one in self.given_bots) != (other in self.given_bots)
            return 0, parted, met[one, other] ** 2, self._gap((one,), (other,))

        later = self.rounds_after if self.teams else 0
        return list(in_twos([*self.ranks, *bots], costs, lambda *two: met[two] > 0, later))

    def _as_tables(self, twos: list[Group]) -> list[Seating]:
        short = [two for two in twos if not self.given_bots.isdisjoint(two)]
        rest = [two for two in twos if two not in short]
        if short and len(rest) % 2 == 0:
            return [*self._matched(rest), _opposite(*[*short, (None, None)][:2])]
        return self._matched(twos)

    def _matched(self, twos: list[Group]) -> list[Seating]:
        def costs(one: Group, other: Group) -> Costs:
            return self._costs(_opposite(one, other))

        return [_opposite(*two) for two in in_twos(twos, costs, lambda *_: False)]

    def _improved(self, tables: list[Seating]) -> list[Seating]:
        """Swap two people at different tables for as long as that helps."""
        tables, costs = list(tables), [self._costs(table) for table in tables]
        swaps = list(product(combinations(range(len(tables)), 2), range(4), range(4)))
        improving = True
        while improving:
            improving = False
            for (a, b), seat, other_seat in swaps:
                # The matchings have done what can be done for two tables that have no fault.
                if any(costs[a][:-1]) or any(costs[b][:-1]):
                    one, other = list(tables[a]), list(tables[b])
                    if not (self._may_move(one[seat]) and self._may_move(other[other_seat])):
                        continue
                    one[seat], other[other_seat] = other[other_seat], one[seat]
                    after = self._costs(tuple(one)), self._costs(tuple(other))
                    if _sum(after) < _sum((costs[a], costs[b])):
                        tables[a], tables[b] = tuple(one), tuple(other)
                        (costs[a], costs[b]), improving = after, True
        return tables

    def _shuffled(self, tables: list[Seating]) -> list[Seating]:
        people = list(filter(self._may_move, self.ranks))
        self.random.shuffle(people)
        return [tuple(people.pop() if self._may_move(each) else each for each in t) for t in tables]

    def _may_move(self, person: int | None) -> bool:
        return person is not None and person not in self.given_bots

    def _total(self, tables: list[Seating]) -> Costs:
        return _sum([self._costs(table) for table in tables])

    def _costs(self, table: Seating) -> Costs:
        """The costs of seating these four together. Partners sit two seats apart."""
        met, people = self.met, _people(table)
        partners = opponents = 0
        for (seat, one), (other_seat, other) in combinations(enumerate(table), 2):
            if not (self.teams and other_seat == seat + 2):
                opponents += 0 if one is None or other is None else met.opponents[one, other] ** 2
            elif one is not None and other is not None:
                partners += met.partners[one, other] ** 2
        with_bots = sum(met.with_bots[person] for person in people) if len(people) < 4 else 0
        wins, ranks = [self.wins[each] for each in people], [self.ranks[each] for each in people]
        spread = (max(wins) - min(wins)) ** 2 * _A_WIN_APART + max(ranks) - min(ranks)
        return partners, with_bots, opponents, spread

    def _turn_for_bots(self, side: Group) -> tuple[int, int]:
        """A sort key: first those who have had bots least, and of them the lowest placed."""
        turns = max(self.met.with_bots[person] for person in _people(side))
        return turns, -self.ranks[self._best_of(side)]

    def _given_bots_in_fours(self) -> set[int]:
        """Who gets the bots: the people at the short table, or those whom bots partner."""
        spare = len(self.ranks) % 4
        if not self.teams:
            return set(sorted(self.ranks, key=lambda one: self._turn_for_bots((one,)))[:spare])
        order = sorted(self.ranks, key=lambda one: (self.met.partners[one, None], -self.ranks[one]))
        return set(order[: 1 if spare == 3 else spare])

    def _repeats(self, one: Group, other: Group) -> int:
        return sum(self.met.opponents[two] ** 2 for two in product(_people(one), _people(other)))

    def _gap(self, one: Group, other: Group) -> int:
        a, b = self._best_of(one), self._best_of(other)
        wins, ranks = self.wins[a] - self.wins[b], self.ranks[a] - self.ranks[b]
        return wins**2 * _A_WIN_APART + abs(ranks)

    def _best_of(self, side: Group) -> int:
        return min(_people(side), key=self.ranks.__getitem__)
