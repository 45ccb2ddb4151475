"""Whole rounds stored by the real move path, but in one change each, which is far quicker."""

from random import Random

from games import snapshots
from games.engine import replay
from games.models import Chooser
from games.services import rooms, rounds
from games.services.changes import changing
from tests.cases import WORKED, record_in
from tests.tables import against_bots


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


def case_record(name):
    """Of the worked example whose name starts so."""
    return record_in(next(case for case in WORKED if case["name"].startswith(name)))


def play_case(name, person, monkeypatch):
    """The room of the worked example whose name starts so, with its last round played out."""
    match = replay(case_record(name))
    monkeypatch.setattr(rounds, "shuffle", lambda rules, number: match.rounds[number - 1].deal)
    code = against_bots(person, players=match.rules.players, **match.rules.options())
    for last in match.rounds:
        if last.start.number > 1:
            go_on(code)
        with changing(code) as change:
            for event in last.events:
                rounds.move(change, event.action, Chooser.PERSON)
    play_round(code)
    return code
