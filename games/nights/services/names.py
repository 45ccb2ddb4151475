"""Changing an entrant's name, in the standings and in every game of the night."""

from django.db.models import Q

from games.models import Entrant, Member, Player, Room, Seat, SeatChange, Table
from games.models.names import distinct
from games.nights.facts import EntrantFacts, NightFacts
from games.nights.refusals import NightRefusal
from games.services.changes import changing, skip_if_damaged
from games.services.refusals import require

from . import regulars, table_pads
from .changes import changing_night, entrant_in, organising


def correct(code: str, player_id: int | None, entrant_id: int, name: str) -> None:
    with organising(code, player_id) as night:
        entrant = entrant_in(night, entrant_id)
        require(distinct(name, others_names(night, entrant)) == name, NightRefusal.NAME_TAKEN)
        rename(night, entrant, name)
        person_id = regulars.person_of(entrant)
    if night.season_id:
        rename_in_season(night.season_id, person_id, name)


def rename_in_season(season_id: int, person_id: int, name: str) -> None:
    """Rename a person's latest entry, whose name the season shows. A taken name is numbered."""
    entries = regulars.entries_of(season_id, person_id).order_by("-night", "-pk")
    for entrant_id, code in entries.exclude(player=None).values_list("pk", "night__code")[:1]:
        with changing_night(code, in_use=False) as night:
            entrant = entrant_in(night, entrant_id)
            rename(night, entrant, distinct(name, others_names(night, entrant)))


def others_names(night: NightFacts, entrant: EntrantFacts | None) -> list[str]:
    return [other.name for other in night.entrants.values() if other != entrant]


def blank(night: NightFacts, entrant: EntrantFacts) -> None:
    """Remove their name from the night, and from each of their phones that would offer it again."""
    Player.objects.filter(pk__in=entrant.phones, name=entrant.name).update(name="")
    rename(night, entrant, "")


def rename(night: NightFacts, entrant: EntrantFacts, name: str) -> None:
    Entrant.objects.filter(pk=entrant.id).update(name=name)
    table_pads.refresh_names(Table.objects.filter(places__entrant=entrant.id))
    # A phone may have been lent, so their rows are matched by name first and by player second.
    others = {*others_names(night, entrant)} - {""}
    of_their_phones = Q(player__in=entrant.phones) & ~Q(name__in=others)
    theirs = (Q(name__in={entrant.name} - {""}) | of_their_phones) & ~Q(name=name)
    changes = SeatChange.objects.filter(theirs, level="", seat__game__room__table__night=night.id)
    rooms = Room.objects.filter(pk__in=list(changes.values_list("seat__game__room", flat=True)))
    for room in rooms.select_for_update().order_by("pk"):
        Seat.objects.filter(theirs, level="", game__room=room).update(name=name)
        SeatChange.objects.filter(theirs, level="", seat__game__room=room).update(name=name)
        Member.objects.filter(theirs, room=room).update(name=name)
        with skip_if_damaged(room.code), changing(room.code) as change:
            change.wrote()
