"""Turning a device's notifications on and off, and the key that they are made with."""

from dataclasses import asdict, dataclass
from typing import Any

from django.conf import settings
from django.db.models import QuerySet

from games.models import Device, PushKey, Subscription
from games.notifications.protocol import encryption
from games.notifications.protocol.endpoints import service_of
from games.notifications.refusals import PushRefusal
from games.services.changes import writing
from games.services.people import players
from games.services.refusals import Refusal, Refused

from . import outbox


@dataclass(frozen=True)
class Details:
    """What a browser says of its subscription and of itself."""

    endpoint: str
    p256dh: str
    auth: str
    site: str
    language: str
    time_zone: str


def site_key() -> str:
    """The site's private key, which is made when it is first needed."""
    key = PushKey.objects.first()
    if key is None:
        with writing():
            new = {"private_key": encryption.new_private_key}
            key, _ = PushKey.objects.get_or_create(id=1, defaults=new)
    return key.private_key


def require_known_service(endpoint: str) -> str:
    """The push service that the endpoint is at. Raises Refused if it is at none."""
    if service := service_of(endpoint, settings.PUSH_SERVICES):
        return service
    raise Refused(PushRefusal.UNKNOWN_SERVICE)


def of_device(token_hash: str) -> QuerySet[Subscription]:
    return Subscription.objects.filter(device__token_hash=token_hash)


def subscribe(player_id: int, token_hash: str, details: Details) -> None:
    """Store the device's subscription, in place of any that it had."""
    values = {**asdict(details), "service": require_known_service(details.endpoint)}
    if of_device(token_hash).filter(**values).exists():
        return
    with writing():
        players.lock(player_id)
        device = Device.objects.filter(token_hash=token_hash, player=player_id).first()
        if device is None:
            raise Refused(Refusal.PLAYER_GONE)
        # A browser that has lost its cookie is a new device, and may have its old endpoint.
        Subscription.objects.filter(endpoint=details.endpoint).exclude(device=device).delete()
        subscription, is_new = Subscription.objects.update_or_create(values, device=device)
        if is_new:
            outbox.add_reminders(subscription.pk, player_id)


def unsubscribe(token_hash: str) -> None:
    with writing():
        of_device(token_hash).delete()


def set_language(device: str, language: str, **_: Any) -> None:
    """Have a device's notifications follow its new language. It receives `language_chosen`."""
    if of_device(device).exists():
        with writing():
            of_device(device).update(language=language)


def remind_linked_device(device: str, player_id: int, **_: Any) -> None:
    """Give a device the reminders of the player whom it has become. It receives `device_joined`."""
    if subscription := of_device(device).first():
        with writing():
            outbox.add_reminders(subscription.pk, player_id)
