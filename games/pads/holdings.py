"""A player's pads: those that they keep, and those that they may write on."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Pad, PadWriter
from games.services.changes import writing
from games.services.housekeeping import UNUSED
from games.services.people.ownership import Chore, Holdings

from .listing import pads_of
from .services import pads, writers

PADS_A_STEP = 20


class OwnPads(Holdings):
    relations = ("Pad.keeper", "PadWriter.player")

    def has_any(self, player_id: int) -> bool:
        return pads_of(player_id).exists()

    def keeps_player(self, since: datetime) -> Q:
        keeps = Exists(Pad.objects.filter(keeper=OuterRef("pk")))
        return Q(keeps) | Q(Exists(PadWriter.objects.filter(player=OuterRef("pk"))))

    def players_of(self, code: str) -> Iterable[int]:
        return Pad.objects.filter(code=code, keeper__isnull=False).values_list("keeper", flat=True)

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        some = list(pads_of(player_id).values_list("code", "keeper")[:PADS_A_STEP])
        for code, keeper_id in some:
            if keeper_id == player_id and heir_id is None:
                pads.delete(code)
            else:
                writers.hand_over(code, player_id, heir_id)
        return len(some) < PADS_A_STEP

    def has_any_to_hand_over(self, player_id: int) -> bool:
        return self.has_any(player_id)

    def blank_player(self, player_id: int) -> None:
        for code in Pad.objects.filter(keeper=player_id).values_list("code", flat=True):
            pads.blank(code)

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        idle = Q(rounds=[], keeper__isnull=False, changed_at__lt=now - UNUSED)
        if settings.KEEP_DAYS:
            idle |= Q(changed_at__lt=now - timedelta(days=settings.KEEP_DAYS))
        found = Pad.objects.filter(idle)
        yield [partial(_delete, found.filter(pk=pk)) for pk in found.values_list("pk", flat=True)]


def _delete(still_idle: QuerySet[Pad]) -> None:
    with writing():
        for pad in still_idle.select_for_update():
            pad.delete()
