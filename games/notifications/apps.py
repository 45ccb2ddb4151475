from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from games.services.people import accounts, ownership
        from games.web.views.settings import language_chosen

        from .holdings import OwnNotifications
        from .services import subscriptions

        ownership.register(OwnNotifications())
        language_chosen.connect(subscriptions.set_language)
        accounts.device_joined.connect(subscriptions.remind_linked_device)
