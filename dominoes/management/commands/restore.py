import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from dominoes import backups, data_folder
from dominoes.server.startup import plain_database_errors


class Command(BaseCommand):
    help = "Load a backup into an empty database, SQLite or PostgreSQL."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file to read, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        data_folder.prepare(settings.DATA_DIR)
        try:
            with plain_database_errors(), _opened(file) as backup:
                rows = backups.restore(backup)
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}.") from error
        except backups.BadBackup as error:
            raise CommandError(f"{file} {error}. Nothing was restored.") from error
        except backups.NotEmpty as error:
            raise CommandError(
                "the database is not empty, so nothing was restored. "
                "Set DOMINOES_DATA_DIR or DATABASE_URL to a new one."
            ) from error
        self.stdout.write(f"Restored {rows:,} rows.")


@contextmanager
def _opened(file: str) -> Iterator[IO[bytes]]:
    if file != "-":
        with Path(file).open("rb") as backup:
            yield backup
        return
    # A backup is read twice, and a pipe cannot be.
    with TemporaryFile(dir=settings.DATA_DIR) as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        yield copy
