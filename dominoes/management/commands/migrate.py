from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from dominoes import data_folder
from dominoes.server import startup


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> None:
        data_folder.prepare(settings.DATA_DIR)  # Django's checks open the database.
        with startup.plain_database_errors():
            super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:  # These change nothing.
            startup.refuse_later_release()
            super().handle(*args, **options)
        else:
            with startup.migrating(self.stdout):
                super().handle(*args, **options)
