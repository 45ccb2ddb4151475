import pytest
from django.core.cache import cache
from hypothesis import settings

from games.services import rounds
from tests.positions import deal_of

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_limits():
    cache.clear()


@pytest.fixture
def stack_deck(monkeypatch):
    """Fix the hands, and the start of the boneyard, of every round dealt from now on."""

    def stack(*hands, boneyard=""):
        monkeypatch.setattr(
            rounds, "shuffle", lambda rules: deal_of(rules, *hands, boneyard=boneyard)
        )

    return stack
