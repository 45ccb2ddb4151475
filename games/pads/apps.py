from django.apps import AppConfig


class PadsConfig(AppConfig):
    name = "games.pads"

    def ready(self) -> None:
        from games.models import Pad
        from games.services.codes import CODED_MODELS
        from games.services.people import ownership

        from .holdings import OwnPads

        ownership.register(OwnPads())
        CODED_MODELS.append(Pad)
