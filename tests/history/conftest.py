from random import Random

import pytest

from games.engine import Deal
from games.services import rounds


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    random = Random(1)
    monkeypatch.setattr(rounds, "shuffle", lambda rules: Deal.shuffled(rules, random))
    monkeypatch.setattr("games.services.due.Random", lambda: random)
