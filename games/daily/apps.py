from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        from games.models import Occasion
        from games.services.people import ownership
        from games.snapshots import ROOM_KINDS

        from .holdings import OwnTries
        from .rooms import DailyRoom

        ROOM_KINDS[Occasion.DAILY] = DailyRoom()
        ownership.register(OwnTries())
