"""Loading a night from the database, and caching it for all the phones that watch it."""

from itertools import groupby

from django.db.models import Count, Sum

from games.models import Decision, Entrant, Night, Place, Table
from games.models.nights import BY_THE_ORGANISER, time_up
from games.snapshots.copies import Copies
from games.snapshots.facts import Ruling
from games.snapshots.loading import copied, field_names

from .facts import Bye, EntrantFacts, NightFacts, NightTable, PlaceFacts, TableFacts

NIGHTS_KEPT = 50
# Tables count their own changes, so that a game never waits for its night's lock.
TABLES_STAMP = Sum("tables__version", default=0), Count("tables__room")

_latest = Copies[NightFacts](NIGHTS_KEPT)


def stamp_of(code: str) -> str:
    """A night's cache key: it changes with anything that its pages show, and starts "<round>.".

    Raises Night.DoesNotExist.
    """
    stamps = Night.objects.values_list("round", "version").annotate(*TABLES_STAMP)
    return ".".join(map(str, stamps.get(code=code)))


def load_night(code: str) -> NightFacts:
    """The night as it is now. Raises Night.DoesNotExist."""
    stamp = stamp_of(code)
    if (known := _latest.get(code)) and known.stamp == stamp:
        return known
    night = read_night(code)
    _latest.keep(code, night)
    return night


def read_night(code: str) -> NightFacts:
    """Read the night's rows, with or without its lock. Raises Night.DoesNotExist."""
    # The stamp comes first, so that nothing read is older than it. Entrants come after tables, so
    # that no table names an entrant who was not read.
    stamp = stamp_of(code)
    night = Night.objects.select_related("season").get(code=code)
    tables = _read_tables(night)
    return NightFacts(
        **copied(night, NightFacts),
        stamp=stamp,
        season_code=night.season.code if night.season else None,
        rules=night.rules,
        entrants=_read_entrants(night),
        tables=tuple(table for table in tables if table.decision != Decision.BYE),
        byes=tuple(
            Bye(table.round, place.entrant_id)
            for table in tables
            for place in table.places
            if table.decision == Decision.BYE and place.entrant_id
        ),
    )


def read_table(room_id: int) -> NightTable | None:
    """The night's table that this room belongs to, if any."""
    columns = ("id", "night__code", "round", "number", time_up(), "decision")
    rows = Table.objects.filter(room=room_id).order_by().values_list(*columns)
    for pk, code, round_, number, time_up_at, decision in rows:
        return NightTable(
            id=pk,
            night_code=code,
            round=round_,
            number=number,
            time_up_at=time_up_at,
            ruling=_read_ruling(pk) if decision in BY_THE_ORGANISER else None,
            void=decision == Decision.VOID,
        )
    return None


def _read_ruling(table_id: int) -> Ruling:
    places = Place.objects.filter(table=table_id).values_list("score", "won")
    scores, won = zip(*places, strict=True)
    return Ruling(scores, won)


def _read_entrants(night: Night) -> dict[int, EntrantFacts]:
    columns = ("id", "player", "name", "absence", "chosen", "former_players")
    rows = Entrant.objects.filter(night=night).values_list(*columns)
    return {
        pk: EntrantFacts(pk, player, name, absence, chosen, frozenset(r[5] for r in its if r[5]))
        for (pk, player, name, absence, chosen), its in groupby(rows, lambda row: row[:5])
    }


def _read_tables(night: Night) -> tuple[TableFacts, ...]:
    names = ("id", "round", "number", "room__code", "time_called_at", "decision")
    of_table = [*(f"table__{name}" for name in names), "table__plain_difference", "time_up"]
    places = Place.objects.filter(table__night=night, table__round__lte=night.round)
    places = places.order_by("table__round", "table__number", "seat")
    rows = places.annotate(time_up=time_up("table__")).values_list(
        *of_table, *field_names(PlaceFacts)
    )
    tables = []
    for facts, its in groupby(rows, lambda row: row[: len(of_table)]):
        pk, round_, number, code, called_at, decision, plain_difference, time_up_at = facts
        tables.append(
            TableFacts(
                id=pk,
                round=round_,
                number=number,
                room_code=code,
                time_up_at=time_up_at,
                time_called=called_at is not None,
                decision=decision or ("" if code or night.real_tiles else Decision.VOID),
                plain_difference=plain_difference,
                places=tuple(PlaceFacts(*row[len(of_table) :]) for row in its),
            )
        )
    return tuple(tables)
