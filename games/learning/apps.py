from django.apps import AppConfig


class LearningConfig(AppConfig):
    name = "games.learning"

    def ready(self) -> None:
        from games.reviews.services import seat_reviewed
        from games.services.people import ownership

        from .holdings import OwnProgress
        from .services import gather_mistakes

        ownership.register(OwnProgress())
        seat_reviewed.connect(gather_mistakes)
