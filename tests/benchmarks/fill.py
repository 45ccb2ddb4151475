"""Fills the database with whole, legal games, quickly.

One batch is played by the engine. The database then copies it, under new players, codes and dates.
"""

from contextlib import contextmanager
from datetime import timedelta
from random import Random

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max
from django.utils import timezone

from games.engine import VARIANTS, Deal, Position, Rules, write_tiles
from games.engine.options import TARGET
from games.models import (
    Chooser,
    Game,
    GameResult,
    Hand,
    Level,
    Mode,
    Move,
    Player,
    Room,
    Round,
    Score,
    Seat,
    SeatChange,
    Status,
)
from games.models.codes import new_code
from games.models.names import CASTS
from games.services import game_results
from games.services.rounds import scores_of

BATCH = 50
TO_A_TARGET = [name for name, variant in VARIANTS.items() if TARGET in variant.options]
BETWEEN_BATCHES = timedelta(days=1) / 5
LENGTH = timedelta(minutes=12)
NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")
TABLES = (Player, Room, Game, Seat, SeatChange, Round, Hand, Move, Score, GameResult)


def fill(games: int) -> None:
    """Add this many ended games, 250 a day up to now, with a new player for every five."""
    batches, odd = divmod(games, BATCH)
    random, last = Random(0), timezone.now() - LENGTH
    with transaction.atomic():
        if batches:
            starts = [last - BETWEEN_BATCHES * n for n in reversed(range(batches))]
            with copied(TABLES, starts[1:]):
                _store_batch(BATCH, starts[0], random)
        if odd:
            _store_batch(odd, last, random)


@transaction.atomic
def give_games(player_id, game_ids):
    """Put the player in the first seat of each game, and in every other seat of its holder."""
    for first in Seat.objects.filter(game__in=game_ids, index=0).select_related("game"):
        seats = Seat.objects.filter(game=first.game_id, player=first.player_id)
        SeatChange.objects.filter(seat__in=seats).update(player=player_id)
        seats.update(player=player_id)
        Room.objects.filter(pk=first.game.room_id).update(host=player_id)
        game_results.store_afresh(first.game.room_id)


@transaction.atomic
def gather_friends(player_id):
    """Have the player's games be with the same few people, where each batch had its own."""
    friends = {name: Player.objects.create(name=name).pk for name in NAMES}
    games = GameResult.objects.filter(player=player_id).values("game")
    seats = Seat.objects.filter(game__in=games, level="")
    for name, friend_id in friends.items():
        theirs = list(seats.filter(name__startswith=name).values_list("pk", flat=True))
        for rows in Seat.objects.filter(pk__in=theirs), SeatChange.objects.filter(seat__in=theirs):
            rows.update(name=name)
            rows.exclude(player=player_id).update(player=friend_id)
    for room_id in seats.values_list("game__room", flat=True).filter(index=1):
        game_results.store_afresh(room_id)


def _store_batch(games, start, random):
    people = Player.objects.bulk_create(Player(name=name, created_at=start) for name in NAMES)
    for _ in range(games):
        _store_game(people, start, random)


def _store_game(people, start, random):
    players = random.choice((2, 2, 2, 3, 4))
    rules = Rules(
        players,
        random.choice(("draw", *TO_A_TARGET)),
        target=random.choice((None, 50, 50, 100)),
        teams=players == 4 and random.random() < 0.5,
    )
    mode = random.choice((Mode.BOTS, Mode.BOTS, Mode.ONLINE, Mode.SHARED))
    status = random.choices((Status.FINISHED, Status.GIVEN_UP, Status.STOPPED), (8, 1, 1))[0]
    rounds = _play(rules, random)
    if status != Status.FINISHED:
        rounds.pop()
    holders = _holders(mode, random.sample(people, players), random.choice(Level.values))
    room = Room.objects.create(
        code=new_code(), mode=mode, host=holders[0]["player"], created_at=start, changed_at=start
    )
    game = Game.objects.create(
        room=room,
        number=1,
        status=status,
        assisted=mode != Mode.ONLINE and random.random() < 0.15,
        created_at=start,
        started_at=start,
        ended_at=start + LENGTH,
        **Game.columns_for(rules),
    )
    _store_seats(game, holders, rounds)
    for number, position in enumerate(rounds, 1):
        _store_round(game, number, position, holders, f"{random.getrandbits(128):032x}")
    game_results.store(game.pk)


def _play(rules, random):
    rounds, position = [], Position.dealt(rules, Deal.shuffled(rules, random))
    while True:
        while position.legal:
            position = position.apply(random.choice(position.legal))
        rounds.append(position)
        if position.winners is not None:
            return rounds
        position = position.next_round(Deal.shuffled(rules, random))


def _holders(mode, people, level):
    if mode == Mode.BOTS:
        bots = [{"name": name, "level": level} for name in CASTS[level][: len(people) - 1]]
        return [{"name": people[0].name, "player": people[0]}, *bots]
    return [{"name": p.name, "player": p if mode == Mode.ONLINE else people[0]} for p in people]


def _store_seats(game, holders, rounds):
    scores = rounds[-1].scores if rounds else (0,) * game.players
    winners = {Status.FINISHED: rounds and rounds[-1].winners, Status.GIVEN_UP: game.rules.sides[1]}
    seats = Seat.objects.bulk_create(
        Seat(game=game, index=n, score=scores[n], won=n in winners.get(game.status, ()), **holder)
        for n, holder in enumerate(holders)
    )
    changes = [
        SeatChange(seat=seat, kind="sat", round=0, moves=0, made_at=game.started_at, **holder)
        for seat, holder in zip(seats, holders, strict=True)
    ]
    if game.status == Status.GIVEN_UP:
        when = {"round": len(rounds) + 1, "moves": 0, "made_at": game.ended_at, "score": scores[0]}
        changes.append(SeatChange(seat=seats[0], kind="gave-up", **when, **holders[0]))
    SeatChange.objects.bulk_create(changes)


def _store_round(game, number, position, holders, salt):
    deal, outcome, seats = position.deal, position.outcome, game.rules.seats
    round_ = Round.objects.create(
        game=game,
        number=number,
        leader=position.start.leader,
        rounds_won=position.start.rounds_won,
        boneyard=write_tiles(deal.boneyard),
        salt=salt,
        fingerprint=deal.fingerprint(salt),
        dealt_at=game.started_at,
        end=outcome.end.value,
        winner=outcome.winner,
        ended_at=game.ended_at,
    )
    Hand.objects.bulk_create(
        Hand(
            round=round_,
            seat=seat,
            banked=position.start.scores[seat],
            dealt=write_tiles(deal.hands[seat]),
            left=write_tiles(outcome.hands[seat]),
        )
        for seat in seats
    )
    Move.objects.bulk_create(
        Move(
            round=round_,
            number=n,
            seat=event.seat,
            action=str(event.action),
            chooser=holders[event.seat].get("level", Chooser.PERSON),
            made_at=game.started_at,
        )
        for n, event in enumerate(position.events, 1)
    )
    Score.objects.bulk_create(scores_of(position, round_.pk))


@contextmanager
def copied(tables, starts):
    """Copy the rows that the block adds to these tables, once for each starting time."""
    before = {model: _last_id(model) for model in tables}
    yield
    added = (model for model in tables if _last_id(model) > before[model])
    spans = {model: _ids_after(model, before[model]) for model in added}
    statements = [_copying(model, spans) for model in spans]
    adapt = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        for copy, start in enumerate(starts, 1):
            values = {"copy": copy, "start": adapt(start), "end": adapt(start + LENGTH)}
            for statement in statements:
                cursor.execute(statement, values)
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _last_id(model):
    return model.objects.aggregate(last=Max("pk"))["last"] or 0


def _ids_after(model, last):
    return range(model.objects.filter(pk__gt=last).earliest("pk").pk, _last_id(model) + 1)


def _copying(model, spans):
    fields, ids = model._meta.concrete_fields, spans[model]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    values = ", ".join(_copied(field, spans) for field in fields)
    table = model._meta.db_table
    return (
        f"INSERT INTO {table} ({columns}) SELECT {values} FROM {table} "
        f"WHERE id BETWEEN {ids[0]} AND {ids[-1]}"
    )


def _copied(field, spans):
    """SQL for the field's value in a copy."""
    column, copy = f'"{field.column}"', "CAST(%(copy)s AS BIGINT)"
    if field.primary_key or field.related_model in spans:
        return f"{column} + {copy} * {len(spans[field.related_model or field.model])}"
    if field.name == "code":
        return f"CAST(10000000 + id + {copy} * {len(spans[Room])} AS TEXT)"
    if field.name == "name":
        numbered = f"name || ' ' || {copy}"
        is_bot = "level <> ''" if hasattr(field.model, "level") else "FALSE"
        return f"CASE WHEN {is_bot} THEN name ELSE {numbered} END"
    if field.get_internal_type() != "DateTimeField":
        return column
    if field.model is SeatChange:
        return "CASE WHEN kind = 'sat' THEN %(start)s ELSE %(end)s END"
    moment = "%(end)s" if field.name in ("ended_at", "decided_at") else "%(start)s"
    return f"CASE WHEN {column} IS NULL THEN {column} ELSE {moment} END"
