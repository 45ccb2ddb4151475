"""A Swiss round. In order of weight: bots go round fairly, nobody meets twice, like meets like.

Two sides a table is a matching, which is solved exactly. Four who change company is not, so it is
two matchings, people into twos and twos into tables, and then whatever swaps of two people help.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from random import Random

from games.engine import Rules

from .matching import LARGEST_PLANNED, Costs, in_twos, library
from .meetings import Meetings, Seating

Party = tuple[int | None, ...]  # Those who are seated together. None is a bot.

FRESH_STARTS = 8  # For a small field, whose swaps get stuck most easily.
_A_WIN_APART = 10_000  # More than any difference in rank.


def prepare() -> None:
    """Do what makes a process's first pairing slow, before any lock is taken."""
    library()


def pair_round(
    rules: Rules,
    wins: Mapping[int, int],
    earlier: Sequence[Seating],
    random: Random,
    pairs: Sequence[Party] | None = None,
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


def _people(party: Party) -> list[int]:
    return [person for person in party if person is not None]


def _opposite(one: Party, other: Party) -> Seating:
    return tuple(person for two in zip(one, other, strict=True) for person in two)


def _sum(costs: Sequence[Costs]) -> Costs:
    return tuple(map(sum, zip(*costs, strict=True)))


class _Field:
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

    def facing(self, sides: Sequence[Party]) -> list[Seating]:
        """Each side against another, or if they are odd, one against bots."""
        bots: list[Party] = [(None,) * len(sides[0])] * (len(sides) % 2)

        def costs(one: Party, other: Party) -> Costs:
            if not _people(other):  # They come last.
                return self._turns_with_bots(one), 0, self._from_the_bottom(one)
            return 0, self._repeats(one, other), self._gap(one, other)

        def is_repeat(one: Party, other: Party) -> bool:
            return any(self.met.opponents[two] for two in product(_people(one), other))

        twos = in_twos([*sides, *bots], costs, is_repeat, self.rounds_after)
        return [_opposite(*two) for two in twos]

    def in_fours(self) -> list[Seating]:
        """Any bots are all at one table, so that the fewest people have them."""
        tables = self._improved(self._as_tables(self._twos()))
        for _ in range(FRESH_STARTS if len(self.ranks) <= LARGEST_PLANNED else 0):
            if not self._total(tables)[-2]:
                break
            tables = min(tables, self._improved(self._shuffled(tables)), key=self._total)
        return tables

    def _twos(self) -> list[Party]:
        """Partners, or for those who play alone, half of a table."""
        met = self.met.partners if self.teams else self.met.opponents
        bots = [None] * (0, 1, 2, 1)[len(self.ranks) % 4]

        def costs(one: int | None, other: int | None) -> Costs:
            if one is None:  # Two people at a table play against each other.
                return 1, 0, 0, 0
            if other is None:
                turns = met[one, None] if self.teams else self.met.with_bots[one]
                return 0, turns, 0, self._from_the_bottom((one,))
            return 0, 0, met[one, other] ** 2, self._gap((one,), (other,))

        later = self.rounds_after if self.teams else 0
        return list(in_twos([*self.ranks, *bots], costs, lambda *two: met[two] > 0, later))

    def _as_tables(self, twos: list[Party]) -> list[Seating]:
        short = [two for two in twos if None in two]
        if len(self.ranks) % 4 in (1, 2):
            rest = [two for two in twos if None not in two]
            return [*self._matched(rest), _opposite(*[*short, (None, None)][:2])]
        return self._matched(twos)

    def _matched(self, twos: list[Party]) -> list[Seating]:
        def costs(one: Party, other: Party) -> Costs:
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
                    if one[seat] is None or other[other_seat] is None:
                        continue
                    one[seat], other[other_seat] = other[other_seat], one[seat]
                    after = self._costs(tuple(one)), self._costs(tuple(other))
                    if _sum(after) < _sum((costs[a], costs[b])):
                        tables[a], tables[b] = tuple(one), tuple(other)
                        (costs[a], costs[b]), improving = after, True
        return tables

    def _shuffled(self, tables: list[Seating]) -> list[Seating]:
        people = self.random.sample(list(self.ranks), len(self.ranks))
        return [tuple(each if each is None else people.pop() for each in t) for t in tables]

    def _total(self, tables: list[Seating]) -> Costs:
        return _sum([self._costs(table) for table in tables])

    def _costs(self, table: Seating) -> Costs:
        """Of a table of four. Partners sit two seats apart."""
        met, people = self.met, _people(table)
        bot_partners = partners = opponents = 0
        for (seat, one), (other_seat, other) in combinations(enumerate(table), 2):
            if not (self.teams and other_seat == seat + 2):
                opponents += 0 if one is None or other is None else met.opponents[one, other] ** 2
            elif one is not None and other is not None:
                partners += met.partners[one, other] ** 2
            elif one != other:
                bot_partners += met.partners[one, other]
        with_bots = sum(met.with_bots[person] for person in people) if len(people) < 4 else 0
        wins, ranks = [self.wins[each] for each in people], [self.ranks[each] for each in people]
        spread = (max(wins) - min(wins)) ** 2 * _A_WIN_APART + max(ranks) - min(ranks)
        return bot_partners, partners, with_bots, opponents, spread

    def _turns_with_bots(self, side: Party) -> int:
        return max(self.met.with_bots[person] for person in _people(side))

    def _from_the_bottom(self, side: Party) -> int:
        """Bots rank below everyone, with no wins."""
        best = self._best_of(side)
        return self.wins[best] ** 2 * _A_WIN_APART + len(self.ranks) - self.ranks[best]

    def _repeats(self, one: Party, other: Party) -> int:
        return sum(self.met.opponents[two] ** 2 for two in product(_people(one), _people(other)))

    def _gap(self, one: Party, other: Party) -> int:
        a, b = self._best_of(one), self._best_of(other)
        wins, ranks = self.wins[a] - self.wins[b], self.ranks[a] - self.ranks[b]
        return wins**2 * _A_WIN_APART + abs(ranks)

    def _best_of(self, side: Party) -> int:
        return min(_people(side), key=self.ranks.__getitem__)
