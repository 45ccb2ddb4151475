"""Putting a chosen position into a running server's latest round, as if it had been played."""

import sqlite3
from contextlib import closing
from random import Random

from games.engine import Play, write_tiles
from tests.positions import random_round

ROUND = """SELECT games_round.id, salt FROM games_round JOIN games_game ON game_id = games_game.id
JOIN games_room ON room_id = games_room.id WHERE code = ? ORDER BY games_round.id DESC LIMIT 1"""


def stage(screen, position):
    """Replace the deal and moves of the screen's game, and wait until the screen shows them."""
    path, deal = screen.server.folder / "dominoes.sqlite3", position.deal
    with closing(sqlite3.connect(path, timeout=20, isolation_level=None)) as database:
        run = database.execute
        run("BEGIN IMMEDIATE")
        [(round_id, salt)] = run(ROUND, [screen.code])
        run(
            "UPDATE games_round SET leader = ?, boneyard = ?, fingerprint = ? WHERE id = ?",
            [position.start.leader, write_tiles(deal.boneyard), deal.fingerprint(salt), round_id],
        )
        for seat, hand in enumerate(deal.hands):
            run(
                "UPDATE games_hand SET dealt = ?, banked = ? WHERE round_id = ? AND seat = ?",
                [write_tiles(hand), position.start.scores[seat], round_id, seat],
            )
        run("DELETE FROM games_move WHERE round_id = ?", [round_id])
        for number, (seat, action, _) in enumerate(position.events, 1):
            run(
                "INSERT INTO games_move (round_id, number, seat, action, chooser, made_at)"
                " VALUES (?, ?, ?, ?, ?, datetime())",
                [round_id, number, seat, str(action), "medium" if seat else "person"],
            )
        for seat, score in enumerate(position.scores):
            run(
                'UPDATE games_seat SET score = ? WHERE "index" = ?'
                " AND game_id = (SELECT game_id FROM games_round WHERE id = ?)",
                [score, seat, round_id],
            )
        run(
            "UPDATE games_room SET version = version + 1, moved_version = version + 1,"
            " due_at = NULL WHERE code = ?",
            [screen.code],
        )
        run("COMMIT")
    screen.page.reload()
    return screen


def amend(screen, statement, *values):
    """Run SQL on the screen's game, with {room} and {game} for their ids, and show the result."""
    room = f"(SELECT id FROM games_room WHERE code = '{screen.code}')"
    game = f"(SELECT max(id) FROM games_game WHERE room_id = {room})"
    with closing(sqlite3.connect(screen.server.sqlite, timeout=20)) as database, database:
        assert database.execute(statement.format(room=room, game=game), values).rowcount
        database.execute(f"UPDATE games_room SET version = version + 1 WHERE id = {room}")
    screen.page.reload()
    return screen


def add_daily_past(screen):
    """Give the player of the screen's daily try a streak, a missed day before it, and rivals."""
    with closing(sqlite3.connect(screen.server.sqlite, timeout=20)) as database, database:
        run = database.execute
        [(player, today)] = run(
            "SELECT player_id, deal_id FROM games_dailytry JOIN games_room ON room_id ="
            " games_room.id WHERE code = ?",
            [screen.code],
        )
        tries = [(None, today, gap) for gap in (25, 3, 0, -4, -4, -12, -60, None)]
        for ago, gap in [(1, 12), (2, -108), (3, 0), (4, -7), (6, None)]:
            [(day,)] = run(
                "SELECT date(date, ?) FROM games_dailydeal WHERE id = ?", [f"-{ago} days", today]
            )
            tiles = "player_hand, opponent_hand, boneyard, par, medium, easy"
            run(
                f"INSERT OR IGNORE INTO games_dailydeal (date, {tiles})"
                f" SELECT ?, {tiles} FROM games_dailydeal WHERE id = ?",
                [day, today],
            )
            [(deal,)] = run("SELECT id FROM games_dailydeal WHERE date = ?", [day])
            tries.append((player, deal, gap))
        for who, deal, gap in tries:
            run(
                "INSERT INTO games_dailytry (player_id, deal_id, scored, status, margin,"
                " started_at) SELECT ?, id, 1, ?, par + ?, datetime() FROM games_dailydeal"
                " WHERE id = ?",
                [who, "given-up" if gap is None else "finished", gap, deal],
            )


def find(rules, wanted, first_seed=0, scores=None):
    """The first position in seeded random play, with seat 0 to act, that is as wanted."""
    rounds = (random_round(rules, Random(seed), scores) for seed in range(first_seed, 5000))
    return next(now for each in rounds for now in each if now.turn == 0 and wanted(now))


def with_mistakes(screen, rules, **fields):
    """Finish a game of one round, which seat 0 has played at random and so played badly."""

    def goes_out(now):
        is_last = len(now.hands[0]) == 1 and isinstance(now.legal[0], Play)
        return is_last and len(now.board.laid) > 14

    screen.start(variant=rules.variant.name, players=rules.players, target="single", **fields)
    stage(screen, find(rules, goes_out, first_seed=8)).play_round()
    screen.reach("game-over")
    return screen


def has_a_real_choice(now):
    return any(len(now.board.choices(tile)) > 1 for tile in now.hands[0])


def ends_with(reason):
    """For `find`: whatever the seat does next ends the round, and scores for this reason."""

    def is_wanted(now):
        outcomes = (now.apply(action).outcome for action in now.legal)
        return all(end and reason in [item.reason for item in end.scored] for end in outcomes)

    return is_wanted
