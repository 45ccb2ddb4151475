"""Opening a night, and starting each of its rounds."""

from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games import swiss
from games.engine import Rules
from games.models import Entrant, Level, Night, Occasion, Pairing, Place, Room, Table
from games.models.codes import new_code
from games.models.nights import MOST_ROUNDS
from games.services import players, rooms
from games.services.changes import changing, writing
from games.services.refusals import Refusal, require
from games.snapshots.night_loading import read_night
from games.snapshots.nights import NightFacts

from . import results
from .changes import organising


class Plan(NamedTuple):
    title: str
    rules: Rules
    pairing: str
    rounds_of_games: int
    minutes: int = 0
    timer: int = 0


class StillPlaying(Exception):
    """The next round would cut some tables short, and the organiser has not agreed to that."""


def open_night(player_id: int, plan: Plan, form_key: UUID | None = None) -> str:
    """Make a night and return its code. The same `form_key` again gives the same night."""
    swiss.prepare()  # Now, rather than while a room full of players waits.
    with writing():
        players.lock(player_id)
        if form_key and (made := Night.objects.filter(organiser=player_id, form_key=form_key)):
            return made[0].code
        columns = plan._asdict()
        rules = columns.pop("rules")
        return Night.objects.create(
            code=_unused_code(),
            organiser_id=player_id,
            form_key=form_key,
            players=rules.players,
            options=rules.options(),
            **columns,
        ).code


def set_rounds(code: str, player_id: int | None, rounds_of_games: int | None) -> None:
    """End the night sooner or later than was planned, even once it is over."""
    with organising(code, player_id) as night:
        require(rounds_of_games in range(1, MOST_ROUNDS + 1), Refusal.MALFORMED)
        require(rounds_of_games in range(night.round, MOST_ROUNDS + 1), Refusal.ROUND_STARTED)
        Night.objects.filter(pk=night.id).update(rounds_of_games=rounds_of_games)


def start_round(
    code: str, player_id: int | None, number: int | None = None, *, cut_short: bool = False
) -> None:
    """Pair the next round and deal its games. If round `number` has started, do nothing.

    Raises StillPlaying, unless tables that have not finished may be `cut_short`.
    """
    swiss.prepare()
    with organising(code, player_id) as night:
        if number is not None and night.round and number <= night.round:
            return
        require(number is None or number <= night.round + 1, Refusal.MALFORMED)
        require(night.has_rounds_left, Refusal.NO_ROUNDS_LEFT)
        too_few = Refusal.TOO_FEW_LEFT if night.round else Refusal.TOO_FEW_ENTRANTS
        require(len(night.present) >= night.fewest_to_start, too_few)
        require(night.rules.known, Refusal.DAMAGED)
        if night.tables_playing and not cut_short:
            raise StillPlaying
        for table in night.tables_playing:
            results.cut_short(night, table)
        _fix_remaining_pairs(night)
        night = read_night(code)
        seatings = _paired(night)
        time_up_at = timezone.now() + timedelta(minutes=night.minutes) if night.minutes else None
        for table_number, seating in enumerate(seatings, 1):
            _open_table(night, table_number, seating, time_up_at)
        Night.objects.filter(pk=night.id).update(round=night.round + 1)


def _fix_remaining_pairs(night: NightFacts) -> None:
    """Pair off those who have not chosen each other: as one of them asked, or else as they came."""
    loose = {entrant.id: entrant for entrant in night.unpartnered}
    asked = [(entrant.id, entrant.chosen_id or 0) for entrant in loose.values()]
    in_order = [(one, other) for one in loose for other in loose if one < other]
    for one, other in (*asked, *in_order):
        if one in loose and other in loose:
            del loose[one], loose[other]
            Entrant.objects.filter(pk=one).update(chosen=other)
            Entrant.objects.filter(pk=other).update(chosen=one)


def _paired(night: NightFacts) -> list[swiss.Seating]:
    wins = {
        row.person: row.won for row in night.standings if not night.entrants[row.person].absence
    }
    earlier = [tuple(place.entrant_id for place in table.places) for table in night.tables]
    pairs: list[swiss.Seating] | None = None
    if night.pairing == Pairing.PAIRS:
        partners = ((entrant, night.partner_of(entrant)) for entrant in night.present)
        pairs = [
            (one.id, other.id if other else None)
            for one, other in partners
            if other is None or one.id < other.id
        ]
    rounds_after = night.rounds_of_games - night.round - 1
    return swiss.pair_round(night.rules, wins, earlier, Random(), pairs, rounds_after)


def _open_table(
    night: NightFacts, number: int, seating: swiss.Seating, time_up_at: datetime | None
) -> None:
    entrants = [night.entrants.get(entrant_id or 0) for entrant_id in seating]
    holders = [
        {"name": each.name, "player_id": each.player_id} if each else {"level": Level.MEDIUM}
        for each in entrants
    ]
    room = rooms.create_seated(night.rules, holders, night.timer, Occasion.NIGHT)
    table = Table.objects.create(
        night_id=night.id, round=night.round + 1, number=number, room=room, time_up_at=time_up_at
    )
    Place.objects.bulk_create(
        Place(table=table, seat=seat, entrant_id=entrant_id)
        for seat, entrant_id in enumerate(seating)
    )
    with changing(room.code) as change:
        rooms.begin(change)


def _unused_code() -> str:
    """A code that no night or room has, since the home page's code box takes both."""
    while True:
        code = new_code()
        if not (
            Night.objects.filter(code=code).exists() or Room.objects.filter(code=code).exists()
        ):
            return code
