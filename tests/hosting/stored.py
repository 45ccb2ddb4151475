"""What a server's database holds, read with plain SQL and checked against what players saw."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing

import psycopg

from games.engine import parse_action, replay


def connect(database):
    """`database` is a PostgreSQL address or the path of an SQLite file."""
    if str(database).startswith("postgresql:"):
        return psycopg.connect(database, autocommit=True)
    return closing(sqlite3.connect(database, timeout=30, isolation_level=None))


def query(database, sql):
    with connect(database) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else []


def matches(database):
    """Every started game of every room, by code, each having passed `replay`."""
    with connect(database) as connection:
        # One moment, although bots may be moving.
        isolation = " ISOLATION LEVEL REPEATABLE READ" * isinstance(connection, psycopg.Connection)
        connection.execute(f"BEGIN{isolation}")
        records = _records(lambda sql: connection.execute(sql).fetchall())
    return {code: [replay(record) for record in games] for code, games in records.items()}


def assert_as_acknowledged(database, tables):
    stored = matches(database)
    for table in tables:
        moves = [
            (event.seat, event.action)
            for match in stored[table.code]
            for position in match.rounds
            for event in position.events
            if event.seat < len(table.browsers)
        ]
        assert _explains(table.attempts, moves), (table.attempts, moves)


def _explains(attempts, moves):
    """Whether the moves are the acknowledged attempts, once each, and maybe some in doubt."""
    explained = {0}
    for attempt in attempts:
        move = (attempt.seat, parse_action(attempt.action))
        further = {count + 1 for count in explained if moves[count : count + 1] == [move]}
        if attempt.acknowledged:
            explained = further
        elif attempt.in_doubt:
            explained |= further
    return len(moves) in explained


def _records(select):
    hands = _grouped(select("SELECT round_id, dealt FROM games_hand ORDER BY seat"))
    actions = _grouped(select("SELECT round_id, action FROM games_move ORDER BY number"))
    rounds = _grouped(
        (game, {"hands": [*map(str.split, hands[id_])], "boneyard": yard.split(), "actions": moves})
        for game, id_, yard in select("SELECT game_id, id, boneyard FROM games_round ORDER BY id")
        for moves in [actions[id_]]
    )
    games = select(
        "SELECT code, g.id, players, variant, teams, CAST(options AS TEXT) FROM games_game g"
        " JOIN games_room r ON r.id = room_id ORDER BY number"
    )
    return _grouped(
        (code, _record(players, options, rounds[id_]))
        for code, id_, players, *options in games
        if rounds[id_]
    )


def _record(players, options, rounds):
    variant, teams, others = options
    rules = {"variant": variant, "teams": bool(teams), **json.loads(others)}
    return {"format": 1, "rules": rules, "players": [""] * players, "rounds": rounds}


def _grouped(pairs):
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
