from django.apps import AppConfig


class GamesConfig(AppConfig):
    """The core: rooms, games and players. Each feature is an app of its own, listed after it."""

    name = "games"

    def ready(self) -> None:
        from .services.people import ownership
        from .services.people.own_identity import OwnIdentity
        from .services.people.own_rooms import OwnRooms

        ownership.register(OwnIdentity())
        ownership.register(OwnRooms())
