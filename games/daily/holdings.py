"""A player's tries at daily deals."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef

from games.models import DailyTry, Status
from games.models.daily import has_ended
from games.services import game_results, moderation
from games.services.changes import writing
from games.services.people.ownership import Chore, Holdings

from .history import outranked, scored_tries


class OwnTries(Holdings):
    relations = ("DailyTry.player",)

    def has_any(self, player_id: int) -> bool:
        return DailyTry.objects.filter(player=player_id).exists()

    def keeps_player(self, since: datetime) -> Exists:
        """Keep players with a scored try, since results and streaks outlast their games."""
        return Exists(DailyTry.objects.filter(player=OuterRef("pk"), scored=True))

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        """Move the tries to the heir, or delete them.

        If both tried a deal, one becomes practice.
        """
        theirs = DailyTry.objects.filter(player=player_id)
        if heir_id is None:
            theirs.delete()
            return
        # Locked, so that none is finished between being ranked and being dropped.
        spare = outranked(scored_tries(player_id, heir_id).select_for_update())
        DailyTry.objects.filter(pk__in=[each.pk for each in spare]).update(scored=False)
        theirs.update(player=heir_id)
        game_results.mark_as_practice(*(each.room_id for each in spare if each.room_id))

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        """Stop the spare tries that linking leaves, which would show a deal still being scored."""
        spare = DailyTry.objects.filter(player=heir_id or 0, scored=False, status=Status.PLAYING)
        for code, day in spare.exclude(room=None).values_list("room__code", "deal__date"):
            if not has_ended(day):
                moderation.end_game(code, 1)
        return True

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        yield [_delete_practice_with_no_game]


def _delete_practice_with_no_game() -> None:
    with writing():
        DailyTry.objects.filter(scored=False, room=None).delete()
