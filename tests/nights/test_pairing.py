"""Swiss pairing on its own, held against a search of every possible round."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.engine import Rules
from games.nights.swiss import SeatResult, pair_round, standings_of

RULES = {
    "twos": Rules(2),
    "fours": Rules(4),
    "pairs": Rules(4, teams=True),
    "changing": Rules(4, teams=True),
}


class Simulated:
    """People are numbered from 1. In fixed pairs, 1 plays with 2, 3 with 4, and so on."""

    def __init__(self, kind, size, seed=0):
        self.kind, self.rules, self.random = kind, RULES[kind], Random(seed)
        self.wins = dict.fromkeys(range(1, size + 1), 0)
        self.present, self.tables = set(self.wins), []
        self.partnered, self.opposed, self.with_bots = Counter(), Counter(), Counter()

    def sides(self):
        if self.kind != "pairs":
            return [(person,) for person in sorted(self.present)]
        pairs = {(person + 1) // 2: [] for person in self.present}
        for person in sorted(self.present):
            pairs[(person + 1) // 2].append(person)
        return [(*pair, None)[:2] for pair in pairs.values()]

    def pair(self, rounds_after=0):
        best_first = sorted(self.present, key=lambda person: (-self.wins[person], person))
        wins = {person: self.wins[person] for person in best_first}
        pairs = self.sides() if self.kind == "pairs" else None
        return pair_round(self.rules, wins, self.tables, self.random, pairs, rounds_after)

    def play(self, tables):
        self.tables += tables
        for table in tables:
            self.with_bots.update(filter(None, table) if None in table else ())
            for seat in self.random.choice(self.rules.sides):
                self.wins[table[seat]] = self.wins.get(table[seat], 0) + 1
            for (a, one), (b, other) in combinations(enumerate(table), 2):
                counts = self.partnered if b in self.rules.side_of(a) else self.opposed
                counts[frozenset((one, other))] += 1
        self.wins.pop(None, None)

    def come_and_go(self):
        for _ in range(self.random.randrange(3)):
            if len(self.present) > 2:
                self.present.remove(self.random.choice(sorted(self.present)))
        for _ in range(min(self.random.randrange(3), 64 - len(self.present))):
            self.present.add(latecomer := max(self.wins) + 1)
            self.wins[latecomer] = 0

    def repeats(self, counts):
        return sum(times - 1 for two, times in counts.items() if None not in two)


def ways_to_pair(things):
    if not things:
        yield []
    for other in things[1:]:
        for rest in ways_to_pair([each for each in things[1:] if each != other]):
            yield [(things[0], other), *rest]


def check_a_whole_night(kind, size, seed, rounds):
    night = Simulated(kind, size, seed)
    for later in reversed(range(rounds)):
        tables = night.pair(later)
        assert sorted(filter(None, sum(tables, ()))) == sorted(night.present)
        assert {len(table) for table in tables} == {night.rules.players}
        if kind == "pairs":
            sides = {frozenset(table[n::2]) for table in tables for n in (0, 1)}
            assert sides - {frozenset([None])} == set(map(frozenset, night.sides()))
        else:
            assert len(tables) == -(-len(night.present) // night.rules.players)
            assert sum(None in table for table in tables) <= 1
        night.play(tables)
        night.come_and_go()


@settings(max_examples=15)
@given(st.sampled_from(list(RULES)), st.integers(4, 24), st.integers(0, 999), st.integers(1, 5))
@example("changing", 64, 0, 2)
def test_everyone_plays_once_a_round_as_people_come_and_go(kind, size, seed, rounds):
    check_a_whole_night(kind, size, seed, rounds)


@pytest.mark.slow
@pytest.mark.parametrize("kind", RULES)
def test_everyone_plays_once_a_round_at_every_size(kind):
    for size in range(4, 65):
        check_a_whole_night(kind, size, size, 2)


@given(st.sampled_from(["twos", "pairs", "changing"]), st.integers(4, 9), st.integers(0, 999))
@pytest.mark.slow
def test_nobody_meets_again_if_any_round_could_avoid_it(kind, size, seed):
    night = Simulated(kind, size, seed)
    met = night.partnered if kind == "changing" else night.opposed

    def is_fresh(one, other):
        return not any(met[frozenset((a, b))] for a in one for b in other if a and b)

    for _ in range(6):
        tables, before = night.pair(), night.repeats(met)
        # Whose turn it is to have a bot comes first, and is tested below.
        if kind == "changing":
            twos = [table[n::2] for table in tables for n in (0, 1)]
            alone = {person for two in twos if None in two for person in two}
        else:
            unopposed = (t for t in tables if not any(t[0::2]) or not any(t[1::2]))
            alone = {person for table in unopposed for person in table}
        sides = [side for side in night.sides() if side[0] not in alone]
        avoidable = any(all(is_fresh(*two) for two in way) for way in ways_to_pair(sides))
        night.play(tables)
        assert night.repeats(met) == before or not avoidable
        night.come_and_go()


@pytest.mark.parametrize(
    ("kind", "size", "rounds"),
    [("twos", 4, 3), ("twos", 5, 5), ("twos", 6, 5), ("twos", 8, 7), ("twos", 10, 9),
     ("pairs", 12, 5), ("changing", 4, 3), ("changing", 5, 5), ("changing", 8, 7)],
)  # fmt: skip
@pytest.mark.slow
def test_a_small_field_can_play_everyone_before_anyone_twice(kind, size, rounds):
    for seed in range(3):
        night = Simulated(kind, size, seed)
        for later in reversed(range(rounds)):
            night.play(night.pair(later))
        assert night.repeats(night.partnered if kind == "changing" else night.opposed) == 0


@pytest.mark.parametrize("kind", ["fours", "changing"])
def test_tables_of_four_bring_new_opponents(kind):
    night = Simulated(kind, 24)
    for later in reversed(range(4)):
        night.play(night.pair(later))
    assert (night.repeats(night.opposed), night.repeats(night.partnered)) == (0, 0)


@pytest.mark.parametrize(
    ("kind", "size"),
    [("twos", 5), ("twos", 9), ("pairs", 10), ("fours", 5), ("fours", 6), ("fours", 11),
     ("changing", 5), ("changing", 10)],
)  # fmt: skip
def test_bots_come_to_everyone_once_before_anyone_twice(kind, size):
    night = Simulated(kind, size)
    for later in reversed(range(6)):
        night.play(night.pair(later))
        turns = [night.with_bots[person] for person in night.present]
        assert max(turns) - min(turns) <= 1


@pytest.mark.parametrize(
    ("kind", "size"),
    [("twos", 5), ("twos", 7), ("pairs", 10), ("fours", 5), ("fours", 7), ("changing", 5),
     ("changing", 6)],
)  # fmt: skip
@pytest.mark.parametrize("seed", range(4))
def test_bots_go_to_the_lowest_placed_of_those_who_have_had_them_least(kind, size, seed):
    night = Simulated(kind, size, seed)
    night.play(night.pair(3))
    for later in reversed(range(3)):
        tables = night.pair(later)
        [given] = [set(table) - {None} for table in tables if None in table]
        order = sorted(night.present, key=lambda p: (night.with_bots[p], night.wins[p], -p))
        assert given == set(order[: len(given)])
        night.play(tables)


def test_with_three_over_a_bot_partners_everyone_once_before_anyone_twice():
    night = Simulated("changing", 7)
    for later in reversed(range(7)):
        night.play(night.pair(later))
    short = [table for table in night.tables if None in table]
    assert {table[table.index(None) - 2] for table in short} == night.present


@pytest.mark.parametrize(("kind", "size"), [("twos", 16), ("pairs", 32)])
def test_like_records_meet_until_one_side_is_unbeaten(kind, size):
    night = Simulated(kind, size)
    for later in reversed(range(4)):
        tables = night.pair(later)
        assert all(len({night.wins[person] for person in table}) == 1 for table in tables)
        assert night.wins[tables[0][0]] == max(night.wins.values())
        night.play(tables)
    assert list(night.wins.values()).count(4) == size // 16


def test_changing_partners_seats_winners_with_winners():
    night = Simulated("changing", 32)
    night.play(night.pair())
    assert all(len({night.wins[person] for person in table}) == 1 for table in night.pair())


def game(*seats):
    return [SeatResult(*seat) for seat in seats]


def test_standings_go_by_wins_then_difference_then_points_and_share_a_rank():
    games = [
        game((1, 100, True), (2, 90, False)),
        game((3, 110, True), (4, 100, False)),
        game((5, 101, True), (None, 0, False)),
        game((6, 40, False), (7, 40, False)),
    ]
    assert standings_of(Rules(), range(1, 8), games) == [
        (1, 5, 1, 1, 101, 101),
        (2, 3, 1, 1, 10, 110),
        (3, 1, 1, 1, 10, 100),
        (4, 6, 1, 0, 0, 40),
        (4, 7, 1, 0, 0, 40),
        (6, 4, 1, 0, -10, 100),
        (7, 2, 1, 0, -10, 90),
    ]


def test_where_low_is_good_fewer_points_are_ahead():
    games = [game((1, 30, True), (2, 50, False)), game((3, 10, True), (4, 30, False))]
    ranked = standings_of(Rules(2, "train"), [1, 2, 3, 4], games)
    assert [(row.person, row.difference) for row in ranked] == [
        (3, 20),
        (1, 20),
        (4, -20),
        (2, -20),
    ]


def test_among_four_the_difference_is_to_the_best_of_the_others():
    games = [game((1, 60, False), (2, 104, True), (3, 90, False), (4, 0, False))]
    ranked = standings_of(Rules(4), [1, 2, 3, 4], games)
    assert [row.difference for row in ranked] == [14, -14, -44, -104]
