import gc
from datetime import timedelta
from random import Random

import pytest
from django.core.cache import cache
from django.utils import timezone, translation
from hypothesis import settings

from games.engine import Deal
from games.services import due, rooms, rounds
from games.services.storage import outages
from tests.positions import deal_of, random_round
from tests.reviews.reviewing import review_in_place
from tests.tables import Person

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the garbage collector from going through the thousands of tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_limits_and_language():
    cache.clear()
    translation.deactivate()


@pytest.fixture(autouse=True)
def _no_earlier_outage(monkeypatch):
    monkeypatch.setattr(outages, "_failed_at", {})


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Seeds the deals and bots of this process. Calling it puts a stacked deck away."""
    random = Random(1)

    def seed():
        monkeypatch.setattr(rounds, "shuffle", lambda rules, n: Deal.shuffled(rules, random, n))

    monkeypatch.setattr(due, "Random", lambda: random)
    seed()
    return seed


@pytest.fixture
def stack_deck(monkeypatch, seeded_deals):
    """Fix the hands, and the start of the boneyard, of every round dealt from now on."""

    def stack(*hands, boneyard=""):
        monkeypatch.setattr(
            rounds, "shuffle", lambda rules, _: deal_of(rules, *hands, boneyard=boneyard)
        )

    return stack


@pytest.fixture
def ann(db):
    return Person("Ann")


@pytest.fixture
def bo(db):
    return Person("Bo")


@pytest.fixture
def cy(db):
    return Person("Cy")


@pytest.fixture
def pass_time(monkeypatch):
    """Stop the clock that much later, as in `pass_time(days=8)`."""

    def wait(**length):
        later = timezone.now() + timedelta(**length)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return wait


@pytest.fixture
def play_until(monkeypatch):
    """Plays a room's first round up to the first seeded position that is as wanted."""

    def play(open_room, rules, wanted):
        played = (now for seed in range(3000) for now in random_round(rules, Random(seed)))
        now = next(filter(wanted, played))
        monkeypatch.setattr(rounds, "shuffle", lambda *_: now.deal)
        code = open_room()
        with rooms.changing(code) as change:
            for event in now.events:
                rounds.move(change, event.action, change.room.seats[event.seat].level or "person")
        return code, now

    return play


@pytest.fixture
def quick_reviews(monkeypatch):
    review_in_place(monkeypatch)
