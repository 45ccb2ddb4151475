from django.apps import AppConfig


class DaysConfig(AppConfig):
    name = "games.days"

    def ready(self) -> None:
        from games.models import Occasion
        from games.services.people import ownership
        from games.snapshots import ROOM_KINDS

        from .holdings import OwnNotesAndInvitations
        from .rooms import DaysRoom

        ROOM_KINDS[Occasion.DAYS] = DaysRoom()
        ownership.register(OwnNotesAndInvitations())
