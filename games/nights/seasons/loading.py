"""Adding up a season from its nights' tables, in a fixed number of queries.

Nothing is stored for it, so it follows every correction.
"""

from collections import defaultdict
from itertools import groupby

from games.models import Decision, Entrant, Night, Place, Season
from games.models.nights import person
from games.nights.loading import TABLES_STAMP
from games.nights.swiss import SeatResult, standings_of
from games.snapshots.copies import Copies

from .facts import Regular, SeasonFacts

SEASONS_KEPT = 20

_latest = Copies[SeasonFacts](SEASONS_KEPT)


def load_season(code: str) -> SeasonFacts:
    """The season as it is now. Raises Season.DoesNotExist."""
    nights = Night.objects.filter(season__code=code).order_by("pk")
    stamp = tuple(nights.values_list("pk", "version").annotate(*TABLES_STAMP))
    if (known := _latest.get(code)) and known.stamp == stamp:
        return known
    season = _read_season(code, stamp, list(nights))
    _latest.keep(code, season)
    return season


def _read_season(code: str, stamp: tuple[object, ...], nights: list[Night]) -> SeasonFacts:
    if not (nights and (season_id := nights[0].season_id)):
        raise Season.DoesNotExist
    places = Place.objects.filter(table__night__season=season_id)
    counted = places.exclude(table__decision__in=("", Decision.VOID)).order_by("table", "seat")
    of_table = "table", "table__night", "table__round", "table__decision", "table__plain_difference"
    rows = list(counted.values_list(*of_table, "entrant", "score", "won", "gave_up"))
    entrants = Entrant.objects.filter(night__season=season_id).order_by("night", "pk")
    entries = list(entrants.values_list("pk", person(), "name"))
    people = {entrant_id: who for entrant_id, who, _ in entries}

    games, byes = [], []
    rounds = defaultdict(set)
    for (_, night_id, number, decision, plain), its in groupby(rows, lambda row: row[:5]):
        seats = [
            SeatResult(people.get(entrant_id), score, won, gave_up and not plain)
            for *_, entrant_id, score, won, gave_up in its
        ]
        for who in filter(None, (seat.person for seat in seats)):
            rounds[who].add((night_id, number))
            if decision == Decision.BYE:
                byes.append(who)
        if decision != Decision.BYE:
            games.append(seats)

    regulars = {who: Regular(who, name, frozenset(rounds[who])) for _, who, name in entries}
    ranked = [regular.id for regular in regulars.values() if regular.rounds]
    standings = standings_of(nights[-1].rules, ranked, games, byes)
    return SeasonFacts(season_id, code, stamp, nights, regulars, standings)
