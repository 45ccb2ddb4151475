from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from dominoes.server import startup


class Command(createsuperuser.Command):
    help = "Make an admin's account, setting up the database first if need be."
    requires_migrations_checks = False
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        startup.migrate(self.stdout)
        super().handle(*args, **options)
