"""A selection of games as a download, streamed a batch at a time."""

import csv
import io
import json
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from games.engine import RulesError, style_of
from games.engine.variants import every_option, player_counts
from games.history.records import RecordedRounds, iso_date, record_of, recorded_rounds
from games.models import Game
from games.render.spreadsheets import BYTE_ORDER_MARK, never_a_formula
from games.runtime.database_threads import LONG_DEADLINE, in_thread

from .listing import listed_games

BATCH = 100

_SEATS = range(max(player_counts()))
_SEAT_COLUMNS = ("name", "level", "score", "won")
# New columns go at the end, so that a spreadsheet made for an older export still finds its own.
_FIRST_COLUMNS = [
    "room", "game", "mode", "status", "players", "variant", "target", "reserve", "opening", "teams",
    "assisted", "rounds", "created_at", "started_at", "ended_at",
]  # fmt: skip
_COLUMNS = [
    *_FIRST_COLUMNS,
    *(f"{column}_{seat}" for seat in _SEATS[:6] for column in _SEAT_COLUMNS),
    "style",
    *(name for name in every_option() if name not in _FIRST_COLUMNS),
    "rounds_planned",  # The option, since `rounds` is how many were dealt.
    *(f"{column}_{seat}" for seat in _SEATS[6:] for column in _SEAT_COLUMNS),
]


def as_csv(games: QuerySet[Game]) -> StreamingHttpResponse:
    heading = BYTE_ORDER_MARK + _csv([_COLUMNS])
    return _download("games.csv", "text/csv", _stream(games, _csv_of, heading))


def as_records(games: QuerySet[Game]) -> StreamingHttpResponse:
    return _download("games.jsonl", "application/jsonl", _stream(games, _records_of))


def _download(name: str, kind: str, content: AsyncIterator[str]) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingHttpResponse(content, content_type=f"{kind}; charset=utf-8", headers=headers)


async def _stream(
    games: QuerySet[Game], write: Callable[[Sequence[int]], str], heading: str = ""
) -> AsyncIterator[str]:
    """Yield the export in batches. It is async because ASGI Django buffers a plain iterator."""
    yield heading
    in_order = games.order_by("pk").values_list("pk", flat=True)
    ids: list[int] = await in_thread(list, in_order, seconds=LONG_DEADLINE)
    for start in range(0, len(ids), BATCH):
        yield await in_thread(write, ids[start : start + BATCH], seconds=LONG_DEADLINE)


def _csv_of(ids: Sequence[int]) -> str:
    return _csv(map(_row, listed_games().filter(pk__in=ids).order_by("pk")))


def _csv(rows: Iterable[Sequence[Any]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet which splits at semicolons cannot start a cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def _row(game: Game) -> list[Any]:
    rules = game.rules
    row = {
        **rules.options(),
        "room": game.room.code,
        "game": game.number,
        "mode": game.room.mode,
        "status": game.status,
        "players": game.players,
        "variant": game.variant,
        "style": style_of(rules),
        "assisted": game.assisted,
        "rounds": len(game.rounds.all()),
        "rounds_planned": rules.rounds,
        "created_at": iso_date(game.created_at),
        "started_at": iso_date(game.started_at),
        "ended_at": iso_date(game.ended_at),
    }
    for seat in game.seats.all():
        values = never_a_formula(seat.name), seat.level, seat.score, seat.won
        row |= zip((f"{name}_{seat.index}" for name in _SEAT_COLUMNS), values, strict=True)
    return list(map(row.get, _COLUMNS))


def _records_of(ids: Sequence[int]) -> str:
    chosen = Game.objects.filter(pk__in=ids).order_by("pk")
    games = chosen.select_related("room").prefetch_related("seats__changes")
    rounds = recorded_rounds(ids)
    return "".join(f"{json.dumps(_record(game, rounds[game.pk]))}\n" for game in games)


def _record(game: Game, rounds: RecordedRounds) -> dict[str, Any]:
    place = {"room": game.room.code, "game": game.number}
    try:
        return place | record_of(game, rounds)
    except RulesError as error:
        return place | {"error": str(error)}
