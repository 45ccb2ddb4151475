"""Rooms set up through the services, each with the moves that are then timed over HTTP."""

from itertools import count
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from games import snapshots
from games.engine import Deal, Play, Position, Rules
from games.services import play, rooms, rounds
from tests.tables import Person, online

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
TRAINS = Rules(8, "train", rounds=4, chain=True)
TRIANGLES = Rules(2, variant="triangles", target=500)


class Script(NamedTuple):
    code: str
    tokens: list[str]  # By seat.
    moves: list[tuple[int, str]]


def whole_round(seed, number=1, players=4):
    """A round of Draw. A seed gives the same deal, leader and moves in any round."""
    rules = Rules(players, target=500)
    deal, last = _played_out(rules, seed)
    # The winner of a round leads the next, so the same round can be played again and again.
    while last.outcome.winner != last.events[0].seat or max(last.scores) * 9 >= rules.target:
        seed += 1000
        deal, last = _played_out(rules, seed)
    moves = _moves(last)
    with patch.object(rounds, "shuffle", lambda *_: deal):
        code, people = _seated(rules)
        for _ in range(number - 1):
            version = _make(code, people, moves)
            for person in people:
                rooms.ready(code, person.id, version)
    assert snapshots.load(code).room.round.number == number
    return Script(code, [person.token for person in people], moves)


def round_of_trains(seed):
    deal, last = _played_out(TRAINS, seed)
    with patch.object(rounds, "shuffle", lambda *_: deal):
        code, people = _seated(TRAINS)
    return Script(code, [person.token for person in people], _moves(last))


def late_triangles():
    """A deal, and a position from it whose last move is made with 40 tiles laid and 12 held."""
    for seed in count():
        random = Random(seed)
        deal = Deal.shuffled(TRIANGLES, random)
        position = Position.dealt(TRIANGLES, deal)
        while not position.outcome:
            view, action = position.view(position.turn), random.choice(position.legal)
            position = position.apply(action)
            late = len(view.board.laid) >= 40 and len(view.hand) >= 12
            if late and isinstance(action, Play) and not position.outcome:
                return deal, position
    raise AssertionError


def last_move(deal, position):
    *before, last = _moves(position)
    with patch.object(rounds, "shuffle", lambda *_: deal):
        code, people = _seated(TRIANGLES)
        _make(code, people, before)
    return Script(code, [person.token for person in people], [last])


def _played_out(rules, seed):
    random = Random(seed)
    deal = Deal.shuffled(rules, random)
    position = Position.dealt(rules, deal)
    while not position.outcome:
        position = position.apply(random.choice(position.legal))
    return deal, position


def _moves(position):
    return [(event.seat, str(event.action)) for event in position.events]


def _seated(rules):
    people = [Person(name) for name in NAMES[: rules.players]]
    return online(*people, **rules.options()), people


def _make(code, people, moves):
    version = snapshots.load(code).room.version
    for seat, action in moves:
        version = play.act(code, people[seat].id, version, action).room.version
    return version
