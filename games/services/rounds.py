"""Storing a round: its deal, each move, and the scores that end it."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from django.utils import timezone

from games.engine import Action, Deal, Position, RoundStart, Rules, next_start, write_tiles
from games.models import Chooser, Hand, Move, Round, Score, Seat, Status
from games.snapshots import Snapshot
from games.snapshots.holders import Holder

from . import seating
from .changes import Change
from .endings import end_game, end_if_time_is_up
from .storage import quick_writes


def shuffle(rules: Rules, round_number: int) -> Deal:
    return Deal.shuffled(rules, secrets.SystemRandom(), round_number)


def deal(change: Change, tiles: Deal | None = None) -> None:
    """Deal the game's next round, or its first: these tiles, or else a fresh shuffle."""
    room = change.room
    start = next_start(room.rules, change.snapshot.position)
    shown_seat = room.round.shown_seat if room.round and room.held_by_leaver else None
    store_deals({room.game_id: tiles or shuffle(room.rules, start.number)}, start, shown_seat)
    Seat.objects.filter(game=room.game_id, ready=True).update(ready=False)
    change.wrote(moved=True)


def store_deals(
    deals: Mapping[int, Deal], start: RoundStart, shown_seat: int | None = None
) -> None:
    """Store a new round for each game, by the game's id."""
    salts = {game_id: secrets.token_hex(16) for game_id in deals}
    dealt = Round.objects.bulk_create(
        Round(
            game_id=game_id,
            number=start.number,
            leader=start.leader,
            rounds_won=start.rounds_won,
            shown_seat=shown_seat,
            boneyard=write_tiles(tiles.boneyard),
            salt=salts[game_id],
            fingerprint=tiles.fingerprint(salts[game_id]),
        )
        for game_id, tiles in deals.items()
    )
    Hand.objects.bulk_create(
        Hand(round=round_, seat=seat, banked=start.scores[seat], dealt=write_tiles(hand))
        for round_ in dealt
        for seat, hand in enumerate(deals[round_.game_id].hands)
    )


def move(change: Change, action: Action, chooser: str) -> None:
    """Apply and store a move. Every move goes through here. Raises IllegalAction."""
    room, position = change.room, change.position.apply(action)
    assert room.round
    quick_writes.insert(
        Move,
        round=room.round.id,
        number=len(position.events),
        seat=position.events[-1].seat,
        action=str(action),
        chooser=chooser,
        made_at=timezone.now(),
    )
    round_ = replace(room.round, choosers=(*room.round.choosers, chooser))
    after = Snapshot(replace(room, round=round_), position)
    change.wrote(after, moved=True, by_bot=chooser != Chooser.PERSON)
    _store_scores(change)
    if position.outcome:
        _end_round(change, round_.id, position)


def undo_to(change: Change, kept: int) -> None:
    """Delete all but the round's first `kept` moves, and put the scores back."""
    assert change.room.round
    Move.objects.filter(round=change.room.round.id, number__gt=kept).delete()
    change.wrote(moved=True)
    _store_scores(change)


def _store_scores(change: Change) -> None:
    for seat, score in zip(change.room.seats, change.position.scores, strict=True):
        if seat.score != score:
            change.update_seat(seat, score=score)


def _end_round(change: Change, round_id: int, position: Position) -> None:
    outcome = position.outcome
    assert outcome
    Score.objects.bulk_create(scores_of(position, round_id))
    for seat, hand in enumerate(outcome.hands):
        Hand.objects.filter(round=round_id, seat=seat).update(left=write_tiles(hand))
    ended = {"end": outcome.end.value, "winner": outcome.winner, "ended_at": timezone.now()}
    Round.objects.filter(pk=round_id).update(**ended)
    change.wrote(_as_ended(change.snapshot))
    seating.end_sitting_out(change)
    if position.winners is not None:
        end_game(change, Status.FINISHED, position.winners)
    else:
        end_if_time_is_up(change)


def _as_ended(snapshot: Snapshot) -> Snapshot:
    """The snapshot with its round marked as ended, built without reading the room again."""
    room = snapshot.room
    assert room.round
    seats = room.seats if room.policy.seats_change_hands else ()
    holders = tuple(Holder(s.index, s.name, s.level, s.player_id) for s in seats)
    ended = replace(room.round, ended=True, finishers=holders)
    return replace(snapshot, room=replace(room, round=ended))


def scores_of(position: Position, round_id: int) -> list[Score]:
    """The unsaved Score rows of a finished round."""
    by_reason = [Counter[str]() for _ in position.rules.seats]
    for item in position.scored:
        for seat in position.rules.side_of(item.seat):
            by_reason[seat][item.reason] += item.points
    return [
        Score(round_id=round_id, seat=seat, points=points, total=total, by_reason=by_reason[seat])
        for seat, (points, total) in enumerate(zip(position.points, position.scores, strict=True))
    ]
