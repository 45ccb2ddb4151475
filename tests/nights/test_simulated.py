"""Whole nights, played through the forms and the services, and counted again from their records."""

from collections import Counter
from random import Random

import pytest
from django.core.cache import cache
from django.db import transaction
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.engine import replay
from tests.nights.running import QUICK, Evening

pytestmark = pytest.mark.django_db

KINDS = {
    "twos": {**QUICK, "pairing": "singles"},
    "fours": {**QUICK, "pairing": "singles", "players": 4},
    "pairs": {**QUICK, "pairing": "pairs"},
    "changing": {**QUICK, "pairing": "changing"},
    "low": {"variant": "train", "set": 9, "rounds": 1, "pairing": "singles"},
    "pub": {"variant": "fives-threes", "target": 25, "pairing": "pairs"},
    "tree": {"variant": "chickenfoot", "rounds": 1, "pairing": "singles"},
}


def counted_from_the_records(evening):
    """Each name's games played, games won, difference and points."""
    totals = {}
    for table in evening.night.tables:
        record = evening.organiser.get(table.room_code, "record.json").json()
        match = replay(record)
        summary, rules = match.summary(), match.rules
        assert summary["over"]
        scores, sign = summary["scores"], -1 if rules.variant.low_wins else 1
        bots = {change["seat"] for change in record["seat_changes"] if change["level"]}
        for seat in set(rules.seats) - bots:
            rivals = [sign * scores[s] for s in rules.seats if s not in rules.side_of(seat)]
            game = 1, seat in summary["winners"], sign * scores[seat] - max(rivals), scores[seat]
            so_far = totals.get(name := record["players"][seat], (0, 0, 0, 0))
            totals[name] = tuple(a + b for a, b in zip(so_far, game, strict=True))
    return totals


def check_a_night(kind, size, seed, rounds):
    random = Random(seed)
    evening = Evening(size, rounds_of_games=rounds, **KINDS[kind])
    present = list(evening.people)
    for number in range(1, rounds + 1):
        evening.start()
        seated = Counter(each for t in evening.night.current_tables for each in evening.at(t))
        assert seated - Counter({None: 99}) == Counter(present)
        evening.play(random)
        if number < rounds and random.random() < 0.6:
            leaver = present.pop(random.randrange(len(present)))
            evening.do(evening.about(leaver, "withdraw"))
        if number < rounds and random.random() < 0.6 and len(present) < 64:
            present.append(evening.arrive())
    standings = evening.standings()
    assert evening.night.over
    assert {name: row[1:] for name, row in standings.items()} == counted_from_the_records(evening)
    merits = [(won, difference) for _, _, won, difference, _ in standings.values()]
    assert merits == sorted(merits, reverse=True)


def check_and_undo(*night):
    cache.clear()  # Every example's organiser has the same id, and so the same rate limit.
    with transaction.atomic():
        check_a_night(*night)
        transaction.set_rollback(True)


def test_the_standings_of_a_small_night_equal_its_records():
    check_a_night("twos", 5, 1, 2)


@pytest.mark.slow
@settings(max_examples=5)
@given(st.sampled_from(list(KINDS)[:4]), st.integers(4, 10), st.integers(0, 999), st.integers(2, 3))
@example("low", 4, 1, 1)
@example("pub", 4, 1, 1)
@example("tree", 4, 1, 1)
@example("fours", 7, 1, 2)
@example("changing", 5, 1, 2)
@example("pairs", 64, 1, 1)
def test_the_standings_of_any_night_equal_its_records(kind, size, seed, rounds):
    check_and_undo(kind, size, seed, rounds)
