"""Whole rounds stored by the real move path, but in one change each, which is far quicker."""

from random import Random

from games import snapshots
from games.models import Chooser
from games.services import rooms, rounds
from games.services.changes import changing


def play_round(code, random=None):
    random = random or Random(0)
    with changing(code) as change:
        while seat := change.snapshot.seat_to_act:
            rounds.move(change, random.choice(change.position.legal), seat.level or Chooser.PERSON)
    return change.snapshot


def go_on(code):
    """Everyone asks for the next round, or for a rematch."""
    room = snapshots.load(code).room
    for seat in room.people:
        rooms.ready(code, seat.player_id, room.version)


def play_game(code, random=None):
    while not (snapshot := play_round(code, random)).room.over:
        go_on(code)
    return snapshot
