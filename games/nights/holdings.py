"""A player's nights: those that they organise or play in."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db.models import Exists, OuterRef, Q

from games.models import Entrant, Night, Table
from games.services.people.ownership import Chore, Holdings

from .listing import nights_of
from .services import removal

NIGHTS_A_STEP = 10
# How long an unstarted night is kept, since its link may be sent out weeks ahead.
UNSTARTED = timedelta(days=60)


class OwnNights(Holdings):
    relations = ("Night.organiser", "Entrant.player", "Entrant.former_players")

    def has_any(self, player_id: int) -> bool:
        return nights_of(player_id).exists()

    def keeps_player(self, since: datetime) -> Q:
        organises = Exists(Night.objects.filter(organiser=OuterRef("pk")))
        return Q(organises) | Q(Exists(Entrant.objects.filter(player=OuterRef("pk"))))

    def names_given(self, wanted: Q) -> Iterable[tuple[int, str]]:
        return Entrant.objects.filter(wanted, player__isnull=False).values_list("player", "name")

    def players_of(self, code: str) -> Iterable[int]:
        nights = Night.objects.filter(code=code, organiser__isnull=False)
        return nights.values_list("organiser", flat=True)

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        nights = removal.nights_naming(player_id)
        codes = list(nights.values_list("code", flat=True)[:NIGHTS_A_STEP])
        for code in codes:
            removal.retire(code, player_id, heir_id)
        return len(codes) < NIGHTS_A_STEP

    def has_any_to_hand_over(self, player_id: int) -> bool:
        return removal.nights_naming(player_id).exists()

    def blank_player(self, player_id: int) -> None:
        theirs = Entrant.objects.filter(Q(player=player_id) | Q(former_players=player_id))
        for night in removal.nights_naming(player_id):
            removal.blank_name(night.code, theirs)

    def blank_name(self, room_code: str, name: str) -> None:
        for night in Night.objects.filter(tables__room__code=room_code):
            removal.blank_name(night.code, Entrant.objects.filter(name=name))

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        if settings.KEEP_DAYS:
            yield _deleting_idle(now - timedelta(days=settings.KEEP_DAYS))
        yield _deleting_idle(now - UNSTARTED, round=0)


def _deleting_idle(since: datetime, **wanted: int) -> list[Chore]:
    played = Table.objects.filter(night=OuterRef("pk"), room__changed_at__gte=since)
    idle = Night.objects.filter(~Exists(played), changed_at__lt=since, **wanted)
    return [partial(removal.delete, idle.filter(pk=pk)) for pk in idle.values_list("pk", flat=True)]
