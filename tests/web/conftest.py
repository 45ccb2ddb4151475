from random import Random

import pytest

from games.services import rooms, rounds
from tests.positions import random_round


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
