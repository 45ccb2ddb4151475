"""Opening a night, and starting each of its rounds."""

from contextlib import suppress
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.db import OperationalError
from django.utils import timezone

from games.engine import Rules
from games.models import Night, Pairing
from games.models.nights import MOST_ROUNDS
from games.nights import swiss
from games.nights.facts import NightFacts
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.services import due
from games.services.changes import writing
from games.services.codes import unused_codes
from games.services.people import players
from games.services.refusals import Refusal, require

from . import dealing, entries, results
from .changes import organising


class NightPlan(NamedTuple):
    """The settings that a night is opened with."""

    title: str
    rules: Rules
    pairing: str
    rounds_of_games: int
    minutes: int = 0
    timer: int = 0
    real_tiles: bool = False


class StillPlaying(Exception):
    """The next round would cut some tables short, and the organiser has not agreed to that."""


def open_night(player_id: int, plan: NightPlan, form_key: UUID | None = None) -> str:
    """Make a night and return its code. The same `form_key` again gives the same night."""
    swiss.load_networkx()  # Now, rather than while a room full of players waits.
    with writing():
        players.lock(player_id)
        if form_key and (made := Night.objects.filter(organiser=player_id, form_key=form_key)):
            return made[0].code
        return store_night(plan, organiser_id=player_id, form_key=form_key).code


def store_night(plan: NightPlan, **more: object) -> Night:
    """Store a new night with this plan. `more` has its other columns."""
    columns = plan._asdict() | more
    rules = columns.pop("rules")
    return Night.objects.create(
        code=unused_codes(1)[0], players=rules.players, options=rules.options(), **columns
    )


def set_rounds(code: str, player_id: int | None, rounds_of_games: int | None) -> None:
    """End the night sooner or later than was planned, even once it is over."""
    with organising(code, player_id) as night:
        require(rounds_of_games in range(1, MOST_ROUNDS + 1), Refusal.MALFORMED)
        require(rounds_of_games in range(night.round, MOST_ROUNDS + 1), NightRefusal.ROUND_STARTED)
        Night.objects.filter(pk=night.id).update(rounds_of_games=rounds_of_games)


def start_round(
    code: str, player_id: int | None, number: int | None = None, *, cut_short: bool = False
) -> None:
    """Pair the next round and deal its games. If round `number` has started, do nothing.

    Raises StillPlaying, unless tables that have not finished may be `cut_short`.
    """
    night = read_night(code)
    require(night.is_organiser(player_id), Refusal.NOT_ORGANISER)
    if number is not None and night.round and number <= night.round:
        return
    require(number is None or number <= night.round + 1, Refusal.MALFORMED)
    _require_startable(night)
    if night.tables_playing and not cut_short:
        raise StillPlaying
    # Moves wait for the lock, so all that is slow comes before it or after it.
    if night.real_tiles:
        results.cut_real_tables_short(code, night.round)
    else:
        for table in night.tables_playing:
            results.cut_short(night, table)
    paired = read_night(code)
    seatings = _seatings(paired) if len(paired.present) >= paired.fewest_to_start else []
    with organising(code, player_id) as locked:
        if locked.round != night.round:  # Another tap has started it.
            return
        _require_startable(locked)
        if (locked.entrants, locked.tables) != (paired.entrants, paired.tables):
            seatings = _seatings(locked)
        entries.fix_pairs(_new_pairs(locked))
        codes = dealing.open_tables(locked, seatings, _sitting_out(locked))
        first = {} if night.round else {"started_at": timezone.now()}
        Night.objects.filter(pk=night.id).update(round=night.round + 1, **first)
    with suppress(OperationalError):  # The round has started, and its rooms fall due anyway.
        due.restart_waits(codes)


def _require_startable(night: NightFacts) -> None:
    require(night.has_rounds_left, NightRefusal.NO_ROUNDS_LEFT)
    too_few = NightRefusal.TOO_FEW_LEFT if night.round else NightRefusal.TOO_FEW_ENTRANTS
    if night.round and night.fewest_to_start > 2:
        too_few = NightRefusal.TOO_FEW_FOR_A_TABLE
    require(len(night.present) >= night.fewest_to_start, too_few)
    require(night.rules.known, Refusal.DAMAGED)


def _new_pairs(night: NightFacts) -> list[tuple[int, int]]:
    """Pair the entrants with no partner: first by one-sided requests, then in order of arrival."""
    loose = {entrant.id: entrant for entrant in night.unpartnered}
    asked = [(entrant.id, entrant.chosen_id or 0) for entrant in loose.values()]
    in_order = [(one, other) for one in loose for other in loose if one < other]
    pairs = []
    for one, other in (*asked, *in_order):
        if one in loose and other in loose:
            del loose[one], loose[other]
            pairs.append((one, other))
    return pairs


def _fixed_pairs(night: NightFacts) -> list[swiss.Seating]:
    """The next round's pairs. An odd player is given with None."""
    partners = {one.id: other.id for one in night.present if (other := night.partner_of(one))}
    for pair in _new_pairs(night):
        partners.update((pair, pair[::-1]))
    firsts = (each.id for each in night.present if each.id <= partners.get(each.id, each.id))
    return [(first, partners.get(first)) for first in firsts]


def _sitting_out(night: NightFacts) -> set[int]:
    """An odd player who has had a bye. With one in every round, they could win without playing."""
    paired = {entrant_id for pair in _new_pairs(night) for entrant_id in pair}
    odd = {entrant.id for entrant in night.unpartnered} - paired
    return odd & {bye.entrant_id for bye in night.byes}


def _seatings(night: NightFacts) -> list[swiss.Seating]:
    wins = {
        row.person: row.won for row in night.standings if not night.entrants[row.person].absence
    }
    earlier = [tuple(place.entrant_id for place in table.places) for table in night.tables]
    pairs = _fixed_pairs(night) if night.pairing == Pairing.PAIRS else None
    rounds_after = night.rounds_of_games - night.round - 1
    if night.real_tiles:
        byes = [bye.entrant_id for bye in night.byes]
        return swiss.pair_with_byes(night.rules, wins, earlier, byes, Random(), pairs, rounds_after)
    return swiss.pair_round(night.rules, wins, earlier, Random(), pairs, rounds_after)
