"""Creating a round's rooms, games and tables in bulk, in a fixed number of queries.

The night is locked meanwhile, and on SQLite so is every other game.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.utils import timezone

from games.engine import next_start
from games.models import (
    Decision,
    Game,
    Level,
    Member,
    Mode,
    Occasion,
    Place,
    Room,
    Seat,
    SeatChange,
    Status,
    Table,
)
from games.models.names import bot_name
from games.nights.facts import NightFacts
from games.nights.swiss import Seating
from games.services import game_results, rounds
from games.services.codes import unused_codes


def open_tables(night: NightFacts, seatings: Sequence[Seating], no_bye: set[int]) -> list[str]:
    """Store the next round's tables. Returns their rooms' codes, for `due.restart_waits`.

    With real tiles, whoever is at no table has a bye, unless they are in `no_bye`.
    """
    if night.real_tiles:
        _store_tables(night, seatings, [None] * len(seatings))
        seated = (entrant_id for seating in seatings for entrant_id in seating)
        _give_byes(night, but_not={*seated, *no_bye})
        return []
    now, rules = timezone.now(), night.rules
    due_at = now + timedelta(seconds=night.timer or 1)  # In case the caller never gets that far.
    rooms = Room.objects.bulk_create(
        Room(code=code, mode=Mode.ONLINE, occasion=Occasion.NIGHT, timer=night.timer, due_at=due_at)
        for code in unused_codes(len(seatings))
    )
    games = Game.objects.bulk_create(
        Game(room=room, number=1, status=Status.PLAYING, started_at=now, **Game.columns_for(rules))
        for room in rooms
    )
    _seat_everyone(night, games, seatings)
    game_results.store(*(game.pk for game in games))
    start = next_start(rules, None)
    rounds.store_deals({game.pk: rounds.shuffle(rules, start.number) for game in games}, start)
    _store_tables(night, seatings, rooms)
    return [room.code for room in rooms]


def _store_tables(
    night: NightFacts, seatings: Sequence[Seating], rooms: Sequence[Room | None]
) -> None:
    limit = timezone.now() + timedelta(minutes=night.minutes) if night.minutes else None
    tables = Table.objects.bulk_create(
        Table(night_id=night.id, round=night.round + 1, number=number, room=room, time_up_at=limit)
        for number, room in enumerate(rooms, 1)
    )
    Place.objects.bulk_create(
        Place(table=table, seat=seat, entrant_id=entrant_id)
        for table, seating in zip(tables, seatings, strict=True)
        for seat, entrant_id in enumerate(seating)
    )


def _give_byes(night: NightFacts, but_not: Collection[int | None]) -> None:
    if left_over := [entrant for entrant in night.present if entrant.id not in but_not]:
        table = Table.objects.create(
            night_id=night.id, round=night.round + 1, number=0, decision=Decision.BYE
        )
        Place.objects.bulk_create(
            Place(table=table, seat=seat, entrant_id=entrant.id, won=True)
            for seat, entrant in enumerate(left_over)
        )


def _seat_everyone(night: NightFacts, games: Sequence[Game], seatings: Sequence[Seating]) -> None:
    seats = Seat.objects.bulk_create(
        seat
        for game, seating in zip(games, seatings, strict=True)
        for seat in _seats_for(night, game, seating)
    )
    Member.objects.bulk_create(
        Member(room=seat.game.room, player_id=seat.player_id, name=seat.name, no_show=True)
        for seat in seats
        if seat.player_id
    )
    SeatChange.objects.bulk_create(
        SeatChange(
            seat=seat,
            kind=SeatChange.Kind.SAT,
            player_id=seat.player_id,
            name=seat.name,
            level=seat.level,
            round=0,
            moves=0,
            score=0,
        )
        for seat in seats
    )


def _seats_for(night: NightFacts, game: Game, seating: Seating) -> list[Seat]:
    entrants = [night.entrants.get(entrant_id or 0) for entrant_id in seating]
    names, seats = [entrant.name for entrant in entrants if entrant], []
    for index, entrant in enumerate(entrants):
        if entrant:
            seats.append(
                Seat(game=game, index=index, name=entrant.name, player_id=entrant.player_id)
            )
        else:
            names.append(bot_name(Level.MEDIUM, names))
            seats.append(Seat(game=game, index=index, name=names[-1], level=Level.MEDIUM))
    return seats
