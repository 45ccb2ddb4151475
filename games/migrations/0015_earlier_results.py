"""Store the results of the games that are already there.

This is `services/game_results.py` as it stood at this migration, so that it cannot change with it.
Only the engine is imported, which must read the options of every release.
"""

import json
from collections import defaultdict
from functools import cache
from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F

from games.engine import Rules, RulesError, style_of

GAMES_AT_ONCE = 1000
SITTING, LEAVING = ("sat", "took-over"), ("gave-up", "replaced")
DECIDED = ("won", "lost", "drawn")


def mark_practice_and_rulings(apps: Apps, schema_editor: object) -> None:
    games = apps.get_model("games", "Game").objects
    games.filter(room__daily_try__scored=False).update(practice=True)
    games.filter(room__table__decision="void", status__in=("finished", "given-up")).update(
        voided=True
    )
    places = apps.get_model("games", "Place").objects.order_by("seat")
    ruled = places.filter(table__decision__in=("cut-short", "entered"), table__room__isnull=False)
    rulings: dict[int, Any] = defaultdict(lambda: {"scores": [], "won": []})
    for room_id, score, won in ruled.values_list("table__room", "score", "won"):
        rulings[room_id]["scores"].append(score)
        rulings[room_id]["won"].append(won)
    for room_id, ruling in rulings.items():
        games.filter(room=room_id).update(ruling=ruling)


def store_results(apps: Apps, schema_editor: object) -> None:
    games, results = (apps.get_model("games", name) for name in ("Game", "GameResult"))
    ids = iter(games.objects.order_by("pk").values_list("pk", flat=True))
    while batch := list(islice(ids, GAMES_AT_ONCE)):
        span = batch[0], batch[-1]
        changes, scores = _changes(apps, span), _scores(apps, span)
        results.objects.bulk_create(
            results(**_result(game, changes[game.pk], scores[game.pk], player_id))
            for game in games.objects.filter(pk__range=span).annotate(mode=F("room__mode"))
            for player_id in dict.fromkeys(change.player for change in changes[game.pk])
            if player_id
        )


def delete_results(apps: Apps, schema_editor: object) -> None:
    apps.get_model("games", "GameResult").objects.all().delete()


def _changes(apps: Apps, span: tuple[int, int]) -> dict[int, list[Any]]:
    rows = apps.get_model("games", "SeatChange").objects.filter(kind__in=SITTING + LEAVING)
    joined = rows.annotate(game=F("seat__game"), number=F("seat__index"), won=F("seat__won"))
    return _by_game(joined, span, "id", "player", "kind", "level", "made_at", "number", "won")


def _scores(apps: Apps, span: tuple[int, int]) -> dict[int, list[Any]]:
    rows = apps.get_model("games", "Score").objects.filter(round__ended_at__isnull=False)
    joined = rows.annotate(
        game=F("round__game"), winner=F("round__winner"), at=F("round__ended_at")
    )
    return _by_game(joined, span, "seat", "points", "winner", "at")


def _by_game(rows: Any, span: tuple[int, int], *columns: str) -> dict[int, list[Any]]:
    found = defaultdict(list)
    for row in rows.filter(game__range=span).values_list("game", *columns, named=True):
        found[row.game].append(row)
    return found


def _result(game: Any, changes: list[Any], scores: list[Any], player_id: int) -> dict[str, Any]:
    own = [change for change in changes if change.player == player_id]
    result, change = _as_played(game, own, any(each.won for each in changes))
    if result in DECIDED and (game.voided or (game.ruling and _as_ruled(game, change) != result)):
        result = "overruled"
    side = _side_of(game, change.number)
    levels = {each.level for each in changes if each.kind == "sat" and each.number not in side}
    variant, scoring = _read_rules(game.players, game.variant, game.teams, json.dumps(game.options))
    counted = [score for score in scores if result in DECIDED and _was_seated(own, score)]
    points = [score.points for score in counted]
    return {
        "game_id": game.pk,
        "player_id": player_id,
        "seat_change_id": change.id,
        "seat": change.number,
        "side": side[0],
        "result": result,
        "started_at": game.started_at,
        "decided_at": change.made_at if change.kind == "gave-up" else game.ended_at,
        "category": "practice" if game.practice else "assisted" if game.assisted else "unassisted",
        "mode": game.mode,
        "variant": variant,
        "level": next((each for each in ("", "hard", "medium", "easy") if each in levels), ""),
        "scoring": scoring,
        "rounds": len(counted),
        "rounds_won": sum(score.winner in _side_of(game, score.seat) for score in counted),
        "points": sum(points),
        "best_round": (min if scoring == "low" else max)(points, default=None),
    }


def _as_played(game: Any, own: list[Any], has_winner: bool) -> tuple[str, Any]:
    last_in_seat = {change.number: change for change in own}
    held = [change for change in last_in_seat.values() if change.kind in SITTING]
    shared = len(last_in_seat if game.mode == "shared" else held) > 1
    change = held[0] if held else own[-1]
    if not (shared or held):
        return ("lost" if change.kind == "gave-up" else "replaced"), change
    if game.status in ("playing", "stopped"):
        return game.status, change
    if shared:
        return "shared", change
    return ("won" if change.won else "lost" if has_winner else "drawn"), change


def _as_ruled(game: Any, change: Any) -> str:
    won = game.ruling["won"]
    if won[change.number]:
        return "won"
    return "lost" if any(won) or change.kind == "gave-up" else "drawn"


def _side_of(game: Any, seat: int) -> tuple[int, ...]:
    return (seat % 2, seat % 2 + 2) if game.teams else (seat,)


def _was_seated(own: list[Any], score: Any) -> bool:
    earlier = [each for each in own if each.number == score.seat and each.made_at <= score.at]
    return bool(earlier) and earlier[-1].kind in SITTING


@cache
def _read_rules(players: int, variant: str, teams: bool, options: str) -> tuple[str, str]:
    """The game's style, or else its variant; and its scoring. Damaged options give plain ones."""
    try:
        rules = Rules.read(players, json.loads(options) | {"variant": variant, "teams": teams})
    except (RulesError, TypeError):
        return variant, "high"
    scoring = "marks" if rules.marks else "low" if rules.variant.low_wins else "high"
    return style_of(rules) or variant, scoring


class Migration(migrations.Migration):
    dependencies = [("games", "0014_game_results")]

    operations = [
        migrations.RunPython(mark_practice_and_rulings, migrations.RunPython.noop),
        migrations.RunPython(store_results, delete_results),
    ]
