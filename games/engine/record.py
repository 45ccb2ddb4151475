"""Reading and writing the record, the JSON form of a game."""

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .actions import parse_action
from .deal import Deal
from .errors import RecordError
from .match import Match
from .position import Position
from .rules import OPTIONS, PLAYERS, Rules
from .tiles import Tile, Tiles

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
        rules = _read_rules(record.get("rules", {}), len(players))
    with _at("record"):
        entries = _list_under(record, "rounds")
    rounds: list[Position] = []
    for number, entry in enumerate(entries, 1):
        rounds.append(_read_round(entry, f"round {number}", rules, rounds[-1] if rounds else None))
    return Match(rules, players, tuple(rounds))


def write_record(match: Match) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": match.rules.options(),
        "players": list(match.players),
        "rounds": [
            {
                "hands": [list(map(str, hand)) for hand in position.deal.hands],
                "boneyard": list(map(str, position.deal.boneyard)),
                "actions": [str(event.action) for event in position.events],
            }
            for position in match.rounds
        ],
    }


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
    if isinstance(names, list) and len(names) in PLAYERS and all(type(n) is str for n in names):
        return tuple(names)
    raise ValueError("must be a list of two to four strings")


def _read_rules(options: Any, players: int) -> Rules:
    if not isinstance(options, dict):
        raise ValueError("must be an object")
    for option in options:
        if option not in OPTIONS:
            raise ValueError(f"unknown option {reprlib.repr(option)}")
    return Rules(players, **options)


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
        deal.check(rules)
        actions = _list_under(entry, "actions")
    position = last.next_round(deal) if last else Position.start(rules, deal)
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
