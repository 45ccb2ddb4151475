"""A player's nights: those that they organise or play in."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Entrant, Night, Table
from games.services.people.ownership import Chore, Holdings

from .listing import nights_of
from .services import regulars, removal

NIGHTS_A_STEP = 10
# How long an unstarted night is kept, since its link may be sent out weeks ahead.
UNSTARTED = timedelta(days=60)


class OwnNights(Holdings):
    relations = ("Night.organiser", "Night.deputy", "Entrant.player", "Entrant.former_players")

    def has_any(self, player_id: int) -> bool:
        return nights_of(player_id).exists()

    def keeps_player(self, since: datetime) -> Q:
        organises = Exists(
            Night.objects.filter(Q(organiser=OuterRef("pk")) | Q(deputy=OuterRef("pk")))
        )
        plays = Exists(Entrant.objects.filter(player=OuterRef("pk")))
        # Forget me and Same again both need the phones that an entrant has left.
        moved = Exists(Entrant.former_players.through.objects.filter(player=OuterRef("pk")))
        return Q(organises) | Q(plays) | Q(moved)

    def names_given(self, wanted: Q) -> Iterable[tuple[int, str]]:
        return Entrant.objects.filter(wanted, player__isnull=False).values_list("player", "name")

    def players_of(self, code: str) -> Iterable[int]:
        nights = Night.objects.filter(Q(code=code) | Q(season__code=code), organiser__isnull=False)
        return nights.order_by("-pk").values_list("organiser", flat=True)[:1]

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        if heir_id is None:
            removal.mark_for_forgetting(player_id)

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        nights = removal.nights_naming(player_id)
        codes = list(nights.values_list("code", flat=True)[:NIGHTS_A_STEP])
        for code in codes:
            removal.retire(code, player_id, heir_id)
        return len(codes) < NIGHTS_A_STEP

    def has_any_to_hand_over(self, player_id: int) -> bool:
        return removal.nights_naming(player_id).exists()

    def blank_player(self, player_id: int) -> None:
        removal.blank_names(removal.entries_naming(player_id))

    def blank_name(self, room_code: str, name: str) -> None:
        named = Entrant.objects.filter(night__tables__room__code=room_code, name=name)
        removal.blank_names(regulars.with_other_nights(named))

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        if settings.KEEP_DAYS:
            since = now - timedelta(days=settings.KEEP_DAYS)
            idle = Night.objects.filter(_is_idle(since))
            still_meets = Night.objects.filter(~_is_idle(since), season=OuterRef("season"))
            yield _for_each(removal.delete, idle.filter(~Exists(still_meets)))
            dealt = Table.objects.filter(night=OuterRef("pk"), room__isnull=False)
            yield _for_each(removal.delete_games, idle.filter(Exists(dealt)))
        yield _for_each(removal.delete, Night.objects.filter(_is_idle(now - UNSTARTED), round=0))


def _is_idle(since: datetime) -> Q:
    played = Table.objects.filter(night=OuterRef("pk"), room__changed_at__gte=since)
    return Q(~Exists(played), changed_at__lt=since)


def _for_each(clear: Callable[[QuerySet[Night]], None], nights: QuerySet[Night]) -> list[Chore]:
    return [partial(clear, nights.filter(pk=pk)) for pk in nights.values_list("pk", flat=True)]
