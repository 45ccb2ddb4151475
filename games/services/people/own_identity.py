"""A player's name, devices and links, and the players who are being merged into them."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef

from games.models import Device, DeviceLink, Player
from games.services.changes import writing

from .ownership import Chore, Holdings


class OwnIdentity(Holdings):
    relations = ("Device.player", "DeviceLink.player", "Player.heir")

    def has_any(self, player_id: int) -> bool:
        return Player.objects.filter(heir=player_id).exists()  # Their games are still on the way.

    def keeps_player(self, since: datetime) -> Exists:
        return Exists(Player.objects.filter(heir=OuterRef("pk")))

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        """Delete the player's devices and links. An heir with no name takes the player's."""
        if heir_id:
            name = Player.objects.get(pk=player_id).name
            Player.objects.filter(pk=heir_id, name="").update(name=name)
        Device.objects.filter(player=player_id).delete()
        DeviceLink.objects.filter(player=player_id).delete()
        Player.objects.filter(heir=player_id).update(heir=heir_id)

    def blank_player(self, player_id: int) -> None:
        with writing():
            Player.objects.filter(pk=player_id).update(name="")

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        def delete_expired_links() -> None:
            with writing():
                DeviceLink.objects.filter(expires_at__lt=now).delete()

        yield [delete_expired_links]
