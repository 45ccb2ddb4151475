"""A player's name, face, key, devices and links, and the players who are being merged into them."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef, Q

from games.models import Device, DeviceLink, KeyOffer, Player, PlayerKey
from games.services.changes import writing

from .ownership import Chore, Holdings


class OwnIdentity(Holdings):
    relations = (
        "Device.player",
        "DeviceLink.player",
        "PlayerKey.player",
        "KeyOffer.player",
        "Player.heir",
    )

    def has_any(self, player_id: int) -> bool:
        return Player.objects.filter(heir=player_id).exists()  # Their games are still on the way.

    def keeps_player(self, since: datetime) -> Q:
        """Keep those with a key, a face, a link, linked devices, or a device in use."""
        own = {"player": OuterRef("pk")}
        linked = Device.objects.filter(player=OuterRef("player")).exclude(pk=OuterRef("pk"))
        return (
            ~Q(face="")
            | Exists(PlayerKey.objects.filter(**own))
            | Exists(DeviceLink.objects.filter(**own))
            | Exists(Device.objects.filter(Q(used_at__gte=since) | Exists(linked), **own))
            | Exists(Player.objects.filter(heir=OuterRef("pk")))
        )

    def names_given(self, wanted: Q) -> Iterable[tuple[int, str]]:
        return Player.objects.filter(wanted).values_list("pk", "name")

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        """Delete the player's devices, links and key. An heir takes the name or face it lacks."""
        if heir_id:
            player, heir = Player.objects.get(pk=player_id), Player.objects.filter(pk=heir_id)
            heir.filter(name="").update(name=player.name)
            heir.filter(face="").update(face=player.face)
        for model in (Device, DeviceLink, PlayerKey, KeyOffer):
            model.objects.filter(player=player_id).delete()
        Player.objects.filter(heir=player_id).update(heir=heir_id)

    def blank_player(self, player_id: int) -> None:
        with writing():
            Player.objects.filter(pk=player_id).update(name="")

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        def delete_expired_links() -> None:
            with writing():
                DeviceLink.objects.filter(expires_at__lt=now).delete()

        yield [delete_expired_links]
