from random import Random

import pytest

from games.engine import Deal
from games.services import rounds
from tests.tables import Person


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    random = Random(1)
    monkeypatch.setattr(rounds, "shuffle", lambda rules: Deal.shuffled(rules, random))
    monkeypatch.setattr("games.services.due.Random", lambda: random)


@pytest.fixture
def ann(db):
    return Person("Ann")


@pytest.fixture
def bo(db):
    return Person("Bo")


@pytest.fixture
def cy(db):
    return Person("Cy")
