from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from dominoes import data_folder


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> None:
        data_folder.prepare(settings.DATA_DIR)  # SQLite makes its file, but not the folder.
        super().execute(*args, **options)
