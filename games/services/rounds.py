"""Storing a round: its deal, each move, and the scores that end it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from django.db.models import F
from django.utils import timezone

from games.engine import Action, Deal, Position, Rules, write_tiles
from games.models import Hand, Move, Round, Score, Seat, Status
from games.snapshots import Snapshot

from .changes import Change


def shuffle(rules: Rules) -> Deal:
    return Deal.shuffled(rules, secrets.SystemRandom())


def deal(change: Change) -> None:
    """Deal the game's next round, or its first."""
    room, last = change.room, change.snapshot.position
    tiles, salt = shuffle(room.rules), secrets.token_hex(16)
    round_ = Round.objects.create(
        game_id=room.game_id,
        number=room.round.number + 1 if room.round else 1,
        leader=last.outcome.winner if last and last.outcome else None,
        boneyard=write_tiles(tiles.boneyard),
        salt=salt,
        fingerprint=tiles.fingerprint(salt),
    )
    Hand.objects.bulk_create(
        Hand(round=round_, seat=seat.index, banked=seat.score, dealt=write_tiles(hand))
        for seat, hand in zip(room.seats, tiles.hands, strict=True)
    )
    Seat.objects.filter(game=room.game_id, ready=True).update(ready=False)
    change.wrote(moved=True)


def move(change: Change, action: Action, chooser: str) -> None:
    """The one path of every move, whoever chose it. Raises IllegalAction."""
    room, position = change.room, change.position.apply(action)
    assert room.round
    event = position.events[-1]
    Move.objects.create(
        round_id=room.round.id,
        number=len(position.events),
        seat=event.seat,
        action=str(action),
        points=event.points,
        chooser=chooser,
    )
    round_ = replace(room.round, choosers=(*room.round.choosers, chooser))
    change.wrote(Snapshot(replace(room, round=round_), position), moved=True)
    if position.outcome:
        _end_round(change, round_.id, position)


def end_game(change: Change, status: Status, winners: Sequence[int] = ()) -> None:
    seats = Seat.objects.filter(game=change.room.game_id)
    seats.update(ready=False, stand_in=False, missed_turns=0)
    seats.filter(index__in=winners).update(won=True)
    change.update_game(status=status, ended_at=timezone.now())
    change.wrote(moved=True)


def _end_round(change: Change, round_id: int, position: Position) -> None:
    room, outcome = change.room, position.outcome
    assert outcome
    for seat, points in enumerate(position.points):
        award = outcome.award if outcome.winner in room.rules.side_of(seat) else 0
        Score.objects.create(
            round_id=round_id,
            seat=seat,
            points=points,
            in_play=points - award,
            total=position.scores[seat],
        )
        Hand.objects.filter(round=round_id, seat=seat).update(left=write_tiles(outcome.hands[seat]))
        Seat.objects.filter(pk=room.seats[seat].id).update(score=F("score") + points)
    change.update_round(end=outcome.end.value, winner=outcome.winner, ended_at=timezone.now())
    if position.winners is not None:
        end_game(change, Status.FINISHED, position.winners)
