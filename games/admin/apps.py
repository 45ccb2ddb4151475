from typing import Any

from django.apps import AppConfig, apps
from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.db.models.signals import post_migrate

REVIEWERS = "Reviewers"


class GamesAdminConfig(AdminConfig):
    """Replaces Django's admin in INSTALLED_APPS, and registers our ModelAdmins."""

    default_site = "games.admin.site.GamesAdminSite"

    def ready(self) -> None:
        from django.contrib.auth.models import Group, User

        from games.models import Game, Player

        from .accounts import GroupAdmin, UserAdmin
        from .games import GameAdmin
        from .players import PlayerAdmin

        super().ready()
        admin.site.unregister([User, Group])
        admin.site.register(User, UserAdmin)
        admin.site.register(Group, GroupAdmin)
        admin.site.register(Game, GameAdmin)
        admin.site.register(Player, PlayerAdmin)
        post_migrate.connect(_provide_reviewers, sender=apps.get_app_config("games"))


def _provide_reviewers(app_config: AppConfig, **options: Any) -> None:
    from django.contrib.auth.management import create_permissions
    from django.contrib.auth.models import Group, Permission

    # Django's own receiver makes the permissions only after this one has run.
    create_permissions(app_config, **options)
    viewing = Permission.objects.filter(
        content_type__app_label=app_config.label,
        codename__in=["view_game", "view_night", "view_pad", "view_player", "view_season"],
    )
    if viewing:
        Group.objects.get_or_create(name=REVIEWERS)[0].permissions.add(*viewing)
