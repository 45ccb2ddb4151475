"""Removing a retired player or a name from nights, and deleting nights."""

from contextlib import suppress

from django.db.models import Q, QuerySet

from games.models import Absence, Entrant, Night, Player, Room, Season
from games.nights.facts import NightFacts
from games.services import rooms
from games.services.changes import writing

from . import entries, names, phones, regulars, table_pads
from .changes import changing_night


def nights_naming(player_id: int) -> QuerySet[Night]:
    """The nights that refer to the player: as organiser, deputy, entrant or old phone."""
    entered = Entrant.objects.filter(player=player_id).values("night")
    moved = Entrant.objects.filter(former_players=player_id).values("night")
    runs = Q(organiser=player_id) | Q(deputy=player_id)
    return Night.objects.filter(runs | Q(pk__in=entered) | Q(pk__in=moved))


def entries_naming(player_id: int) -> QuerySet[Entrant]:
    """The entrants who have been on the player's phone, with their seasons' other entries."""
    moved = Entrant.objects.filter(former_players=player_id).values("pk")
    return regulars.with_other_nights(Entrant.objects.filter(Q(player=player_id) | Q(pk__in=moved)))


def mark_for_forgetting(player_id: int) -> None:
    """Have `retire` also find the nights of a season that they played on another phone, or none."""
    others = entries_naming(player_id).exclude(player=player_id).values_list("pk", flat=True)
    moves = Entrant.former_players.through
    rows = [moves(entrant_id=entrant_id, player_id=player_id) for entrant_id in others]
    moves.objects.bulk_create(rows, ignore_conflicts=True)


def retire(code: str, player_id: int, heir_id: int | None) -> None:
    """Give the player's part in a night to their heir, or with None forget it."""
    with suppress(Night.DoesNotExist), changing_night(code, in_use=False) as night:
        if heir_id:
            _merge(night, player_id, heir_id)
        else:
            _forget(night, player_id)


def blank_names(entrants: QuerySet[Entrant]) -> None:
    for entrant_id, code in list(entrants.values_list("pk", "night__code")):
        with suppress(Night.DoesNotExist), changing_night(code, in_use=False) as night:
            if entrant := night.entrants.get(entrant_id):
                names.blank(night, entrant)


def blank_title(code: str) -> None:
    with suppress(Night.DoesNotExist), changing_night(code, in_use=False) as night:
        Night.objects.filter(pk=night.id).update(title="")


def delete(nights: QuerySet[Night]) -> None:
    """Delete nights and their games without reading them, so that a damaged one goes too.

    A season goes with its last night.
    """
    with writing():
        seasons = {night.pk: night.season_id for night in nights.select_for_update()}
        rooms.delete(Room.objects.filter(table__night__in=seasons))
        table_pads.delete(seasons)
        Night.objects.filter(pk__in=seasons).delete()
        Season.objects.filter(pk__in=seasons.values(), nights=None).delete()


def delete_games(nights: QuerySet[Night]) -> None:
    """Delete the nights' games, and keep their results."""
    with writing():
        ids = [night.pk for night in nights.select_for_update()]
        rooms.delete(Room.objects.filter(table__night__in=ids))


def _merge(night: NightFacts, old_id: int, new_id: int) -> None:
    own = Night.objects.filter(pk=night.id)
    own.filter(organiser=old_id).update(organiser=new_id)
    own.filter(deputy=old_id).update(deputy=new_id)
    own.filter(organiser=new_id, deputy=new_id).update(deputy=None)
    old, new = night.entrant_of(old_id), night.entrant_of(new_id)
    if old and new:
        # One person plays at one table. The entry that is still in, and has played, is kept.
        spare = min(old, new, key=lambda each: (not each.absence, each.id in night.ever_seated))
        entries.take_out(night, spare, Absence.LEFT)
        for row in Entrant.objects.filter(pk=spare.id):  # With no phone, it can be put back in.
            row.player = Player.objects.create()
            row.save()
            row.former_players.add(new_id)
    Entrant.objects.filter(night=night.id, player=old_id).update(player=new_id)
    for row in Entrant.objects.filter(night=night.id, former_players=old_id):
        row.former_players.remove(old_id)
        row.former_players.add(new_id)


def _forget(night: NightFacts, player_id: int) -> None:
    entrant = night.entrant_of(player_id)
    if entrant and phones.is_borrowing(night, entrant):  # The phone's owner may be the one asking.
        phones.set_phone(night, entrant, Player.objects.create().pk)
    elif entrant:
        entries.take_out(night, entrant, Absence.LEFT)
        Entrant.objects.filter(pk=entrant.id).update(player=None)
    for entrant in night.entrants.values():
        if player_id in entrant.phones:
            names.blank(night, entrant)
    for moved in Entrant.objects.filter(night=night.id, former_players=player_id):
        moved.former_players.remove(player_id)
    row = Night.objects.filter(pk=night.id)
    row.filter(deputy=player_id).update(deputy=None)
    if night.organiser_id == player_id:
        # The deputy takes over. A title may hold the organiser's name.
        row.update(organiser=night.deputy_id, deputy=None, deputy_token="", title="")
        if night.deputy_id:
            return
        if night.round:  # Nobody else can start a round, so this one is the last.
            row.update(rounds_of_games=night.round)
    if night.organiser_id in (player_id, None):
        others = Entrant.objects.filter(night=night.id, player__isnull=False)
        if not (night.round and others.exists()):
            delete(row)
