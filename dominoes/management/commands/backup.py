import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from dominoes import backups, files
from dominoes.backups.archive import is_backup
from dominoes.server.startup import plain_database_errors


class Command(BaseCommand):
    help = "Copy the whole database to a file. Games can go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file to write, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        name = connection.settings_dict["NAME"]
        if connection.vendor == "sqlite" and not Path(name).exists():
            raise CommandError(f"cannot back up: there is no database at {name}.")
        try:
            with plain_database_errors():
                if file == "-":
                    backups.save(sys.stdout.buffer)
                    sys.stdout.buffer.flush()
                else:
                    self.stdout.write(f"Saved {_save_as(Path(file)):,} rows to {file}.")
        except backups.NoDatabase as error:
            raise CommandError(f"cannot back up: {error}.") from error
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}.") from error


def _save_as(path: Path) -> int:
    """Write a backup to `path`, replacing an earlier one only once it is safely on the disk."""
    _require_replaceable(path)
    with files.replacing(path) as file:
        return backups.save(file)


def _require_replaceable(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as file, suppress(backups.BadBackup):
            if not file.read(1) or is_backup(file):
                return
    if path.exists():
        raise CommandError(f"{path} exists and is not a backup, so it was left alone.")
