"""Storing each player's result in a game, in the transaction that decides it.

A result follows from its game's rows alone. So whatever changes a game's status, its winners or
who has sat in it calls `store`, and what a feature says of a game is first written on the game.
"""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from games.engine import style_of
from games.engine.sides import side_of
from games.models import Category, Game, GameResult, Level, Mode, Result, Score, SeatChange, Status
from games.models.games import Scoring
from games.models.results import DECIDED
from games.snapshots.holders import LEAVING, SITTING, Holders

Kind = SeatChange.Kind

_KEY = ("game", "player")
_COLUMNS = [each.name for each in GameResult._meta.fields if each.name not in ("id", *_KEY)]


def store(*game_ids: int) -> None:
    """Bring the results of these games up to date, in a fixed number of queries."""
    _store(Game.objects.filter(pk__in=game_ids))


def store_afresh(room_id: int) -> None:
    """Replace the results of a room's games, once its seat changes belong to other players."""
    GameResult.objects.filter(game__room=room_id).delete()
    _store(Game.objects.filter(room=room_id))


def mark_as_practice(*room_ids: int) -> None:
    """Count these rooms' games apart from their players' other games."""
    _update(Game.objects.filter(room__in=room_ids), practice=True)


def overrule(game_id: int, scores: Sequence[int], won: Sequence[bool]) -> None:
    """Give an ended game a result from outside it, by seat.

    A player whose own result differs from that one is then overruled.
    """
    ruling = {"scores": list(scores), "won": list(won)}
    _update(Game.objects.filter(pk=game_id), ruling=ruling, voided=False)


def void(game_id: int) -> None:
    """Take back any ruling on an ended game, and count its own result, if any, for nobody."""
    game = Game.objects.filter(pk=game_id)
    _update(game, ruling=None, voided=game.exclude(status=Status.STOPPED).exists())


def _update(games: QuerySet[Game], **columns: object) -> None:
    if games.update(**columns):
        _store(games)


def _store(games: QuerySet[Game]) -> None:
    # Locked, because linking makes a game practice without locking its room.
    locked = games.select_for_update(of=["self"], no_key=True).order_by("pk")
    results = []
    for game in locked.select_related("room").prefetch_related("seats__changes", "rounds__scores"):
        changes = [change for change in Holders(game).changes if change.kind in SITTING + LEAVING]
        players = dict.fromkeys(change.player_id for change in changes)
        results += [_result(game, changes, player_id) for player_id in players if player_id]
    GameResult.objects.bulk_create(
        results, update_conflicts=True, unique_fields=_KEY, update_fields=_COLUMNS
    )


def _result(game: Game, changes: list[SeatChange], player_id: int) -> GameResult:
    assert game.started_at  # Nobody sits in a game before that.
    own = [change for change in changes if change.player_id == player_id]
    result, change = _as_played(game, own)
    if result in DECIDED and (game.voided or (game.ruling and _as_ruled(game, change) != result)):
        result = Result.OVERRULED
    side = side_of(change.seat.index, game.teams)
    rules = game.rules
    scoring = Scoring.of(rules)
    counted = _scores_while_seated(game, own) if result in DECIDED else []
    points = [score.points for score in counted]
    return GameResult(
        game=game,
        player_id=player_id,
        seat_change=change,
        seat=change.seat.index,
        side=side[0],
        result=result,
        started_at=game.started_at,
        decided_at=change.made_at if change.kind == Kind.GAVE_UP else game.ended_at,
        category=Category.of(game.assisted, game.practice),
        mode=game.room.mode,
        variant=style_of(rules) or game.variant,
        level=_strongest_opponent(changes, side),
        scoring=scoring,
        rounds=len(counted),
        rounds_won=sum(score.round.winner in rules.side_of(score.seat) for score in counted),
        points=sum(points),
        best_round=(min if scoring == Scoring.LOW else max)(points, default=None),
    )


def _as_played(game: Game, own: list[SeatChange]) -> tuple[Result, SeatChange]:
    """A player's result in the game itself, and the one of their changes that it follows from."""
    last_in_seat = {change.seat_id: change for change in own}
    held = [change for change in last_in_seat.values() if change.kind in SITTING]
    # Two seats are held online only if their players have since become one.
    shared = len(last_in_seat if game.room.mode == Mode.SHARED else held) > 1
    change = held[0] if held else own[-1]
    if not (shared or held):
        return (Result.LOST if change.kind == Kind.GAVE_UP else Result.REPLACED), change
    if game.status in (Status.PLAYING, Status.STOPPED):
        return Result(game.status), change
    if shared:
        return Result.SHARED, change
    if change.seat.won:
        return Result.WON, change
    return (Result.LOST if any(seat.won for seat in game.seats.all()) else Result.TIED), change


def _as_ruled(game: Any, change: SeatChange) -> Result:
    """The player's result by the game's ruling. A tie does not undo giving up."""
    won = game.ruling["won"]
    if won[change.seat.index]:
        return Result.WON
    return Result.LOST if any(won) or change.kind == Kind.GAVE_UP else Result.TIED


def _strongest_opponent(changes: list[SeatChange], side: Sequence[int]) -> str:
    """The strongest opposing bot's level, or "" if any opponent was a person at the start."""
    levels = {c.level for c in changes if c.kind == Kind.SAT and c.seat.index not in side}
    return next((level for level in ("", *reversed(Level.values)) if level in levels), "")


def _scores_while_seated(game: Game, own: list[SeatChange]) -> list[Score]:
    """The player's score in each round that ended while they held a seat."""
    scores = (score for round_ in game.rounds.all() for score in round_.scores.all())
    return [score for score in scores if _was_seated(own, score)]


def _was_seated(own: list[SeatChange], score: Score) -> bool:
    ended_at = score.round.ended_at
    earlier = [c for c in own if c.seat.index == score.seat and ended_at and c.made_at <= ended_at]
    return bool(earlier) and earlier[-1].kind in SITTING
