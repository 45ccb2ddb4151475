"""A stored game as a record. Only finished rounds ever leave the database this way."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any

from games.engine.records.record import FORMAT
from games.models import Game, Hand, Move, Round, SeatChange
from games.snapshots.holders import Holders

RecordedRounds = list[dict[str, Any]]


def recorded_rounds(game_ids: Collection[int]) -> dict[int, RecordedRounds]:
    """Each game's finished rounds, as its record has them, in three queries."""
    finished = Round.objects.filter(game__in=game_ids, ended_at__isnull=False)
    rounds, by_game = {}, defaultdict(list)
    for round_ in finished:
        rounds[round_.pk] = _round(round_)
        by_game[round_.game_id].append(rounds[round_.pk])
    # As values, since a model for each move makes a large export slow, and hoards memory.
    for round_id, dealt in Hand.objects.filter(round__in=rounds).values_list("round", "dealt"):
        rounds[round_id]["hands"].append(dealt.split())
    for round_id, action in Move.objects.filter(round__in=rounds).values_list("round", "action"):
        rounds[round_id]["actions"].append(action)
    return by_game


def record_of(game: Game, rounds: RecordedRounds | None = None) -> dict[str, Any]:
    """The record of a game's finished rounds. Raises RulesError if its options are damaged."""
    holders = Holders(game)
    return {
        "format": FORMAT,
        "rules": game.checked_rules().options(),
        "players": [seat.name for seat in holders.seats],
        "mode": game.room.mode,
        "status": game.status,
        "assisted": game.assisted,
        "winners": [seat.index for seat in holders.seats if seat.won],
        "started_at": iso_date(game.started_at),
        "ended_at": iso_date(game.ended_at),
        "seat_changes": [_seat_change(change) for change in holders.changes],
        "rounds": recorded_rounds([game.pk])[game.pk] if rounds is None else rounds,
    }


def iso_date(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None


def _round(round_: Round) -> dict[str, Any]:
    return {
        "hands": [],
        "boneyard": round_.boneyard.split(),
        "actions": [],
        "salt": round_.salt,
        "fingerprint": round_.fingerprint,
        "dealt_at": iso_date(round_.dealt_at),
        "ended_at": iso_date(round_.ended_at),
    }


def _seat_change(change: SeatChange) -> dict[str, Any]:
    return {
        "seat": change.seat.index,
        "kind": change.kind,
        "name": change.name,
        "level": change.level or None,
        "round": change.round,
        "moves": change.moves,
    }
