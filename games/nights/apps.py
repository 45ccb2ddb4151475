from django.apps import AppConfig


class NightsConfig(AppConfig):
    name = "games.nights"

    def ready(self) -> None:
        from games.models import Night, Occasion, Season
        from games.pads.services.changes import score_changed
        from games.services.codes import CODED_MODELS
        from games.services.people import ownership
        from games.snapshots import ROOM_KINDS

        from .holdings import OwnNights
        from .real_tiles.pads import copy_to_night
        from .rooms import NightRoom

        ROOM_KINDS[Occasion.NIGHT] = NightRoom()
        ownership.register(OwnNights())
        CODED_MODELS.extend((Night, Season))
        score_changed.connect(copy_to_night)
