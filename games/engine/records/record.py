"""Reading the record, the JSON form of a game."""

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from games.engine.deal import Deal
from games.engine.errors import RecordError
from games.engine.position import Position, next_start
from games.engine.rules import Rules
from games.engine.tiles import Tile, Tiles
from games.engine.variants import player_counts

from .match import Match
from .notation import parse_action

FORMAT = 1


def replay(record: Any) -> Match:
    """Play a record through. Raises RecordError, naming the place and the cause."""
    if not isinstance(record, dict):
        raise RecordError("record: must be a JSON object")
    if type(record.get("format")) is not int or record["format"] != FORMAT:
        raise RecordError(f"format: must be {FORMAT}, not {reprlib.repr(record.get('format'))}")
    with _at("players"):
        players = _read_players(record.get("players"))
    with _at("rules"):
        rules = Rules.read(len(players), record.get("rules", {}))
    with _at("record"):
        entries = _list_under(record, "rounds")
    rounds: list[Position] = []
    for number, entry in enumerate(entries, 1):
        rounds.append(_read_round(entry, f"round {number}", rules, rounds[-1] if rounds else None))
    return Match(rules, players, tuple(rounds))


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(f"{place}: {error}") from error


def _list_under(entry: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(found := entry.get(key), list):
        raise ValueError(f"{key} must be a list" if key in entry else f"{key} is missing")
    return found


def _read_players(names: Any) -> tuple[str, ...]:
    counts = player_counts()
    if isinstance(names, list) and len(names) in counts and all(type(n) is str for n in names):
        return tuple(names)
    raise ValueError(f"must be a list of {counts[0]} to {counts[-1]} strings")


def _read_round(entry: Any, place: str, rules: Rules, last: Position | None) -> Position:
    with _at(place):
        if last and not last.outcome:
            raise ValueError("the round before it has not ended")
        if last and last.winners is not None:
            raise ValueError("the game has already ended")
        if not isinstance(entry, dict):
            raise ValueError("must be an object")
        hands = tuple(map(_read_tiles, _list_under(entry, "hands")))
        deal = Deal(hands, _read_tiles(_list_under(entry, "boneyard")))
        start = next_start(rules, last)
        deal.check(rules, start.number)
        actions = _list_under(entry, "actions")
    position = Position.dealt(rules, deal, start)
    for number, text in enumerate(actions, 1):
        with _at(f"{place}, action {number} ({reprlib.repr(text)})"):
            if not isinstance(text, str):
                raise ValueError("an action must be a string")
            position = position.apply(parse_action(text))
    return position


def _read_tiles(texts: Any) -> Tiles:
    if not isinstance(texts, list):
        raise ValueError("a hand must be a list")
    return tuple(map(_read_tile, texts))


def _read_tile(text: Any) -> Tile:
    try:
        return Tile.parse(text if isinstance(text, str) else "")
    except ValueError:
        raise ValueError(f"{reprlib.repr(text)} is not a tile") from None
