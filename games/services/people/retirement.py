"""Removing a player: because they asked to be forgotten, or have become another.

A long history takes many transactions. So the player is first retired, in one, which cuts them off
from every browser. What they own then follows a little at a time, from any process and across
restarts, and their row goes last.
"""

from django.utils import timezone

from games.models import Player
from games.services.changes import writing

from . import ownership


def retire(player: Player, heir: Player | None) -> None:
    """Start merging a player into `heir`, or with None forgetting them. Lock both rows first."""
    for holdings in ownership.every_kind():
        holdings.on_retire(player.pk, heir.pk if heir else None)
    Player.objects.filter(pk=player.pk).update(
        name="", face="", settings={}, retired_at=timezone.now(), heir=heir
    )


def unfinished() -> list[int]:
    retired = Player.objects.filter(retired_at__isnull=False).order_by("retired_at")
    return list(retired.values_list("pk", flat=True))


def take_step(player_id: int) -> bool:
    """Hand over a few of a retired player's things. True once the player has gone."""
    player = Player.objects.filter(pk=player_id, retired_at__isnull=False).first()
    if player is None:
        return True
    steps = (each.hand_over_some(player_id, player.heir_id) for each in ownership.every_kind())
    return all(steps) and _delete_player(player_id)


def _delete_player(player_id: int) -> bool:
    """Delete the row. False if a request from before they retired has given them something more.

    One that commits after this lock is taken fails on its foreign key, and is refused.
    """
    with writing():
        player = Player.objects.filter(pk=player_id)
        list(player.select_for_update())
        if any(each.has_any_to_hand_over(player_id) for each in ownership.every_kind()):
            return False
        player.delete()
    return True
