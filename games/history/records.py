"""A stored game as a record. Only finished rounds ever leave the database this way."""

from datetime import datetime
from typing import Any

from django.db.models import Prefetch, QuerySet

from games.engine.records.record import FORMAT
from games.models import Game, Move, Round, SeatChange
from games.snapshots.holders import Holders


def with_rounds(games: QuerySet[Game]) -> QuerySet[Game]:
    """The games with all that `record_of` reads, in a fixed number of queries."""
    actions = Prefetch("moves", Move.objects.only("round_id", "action"))
    finished = Round.objects.filter(ended_at__isnull=False).prefetch_related("hands", actions)
    return games.select_related("room").prefetch_related(
        "seats__changes", Prefetch("rounds", finished, to_attr="finished_rounds")
    )


def record_of(game: Game) -> dict[str, Any]:
    """The record of a game's finished rounds. Raises RulesError if its options are damaged."""
    rounds = getattr(game, "finished_rounds", None)
    if rounds is None:
        return record_of(with_rounds(Game.objects.all()).get(pk=game.pk))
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
        "rounds": [_round(round_) for round_ in rounds],
    }


def iso_date(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None


def _round(round_: Round) -> dict[str, Any]:
    return {
        "hands": [hand.dealt.split() for hand in round_.hands.all()],
        "boneyard": round_.boneyard.split(),
        "actions": [move.action for move in round_.moves.all()],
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
