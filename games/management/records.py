"""What the commands that take a record share."""

import sys
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import Match, RecordError, replay
from games.history.files import check_fingerprints, read_record
from games.models.names import clean_name


class CheckedRecord(NamedTuple):
    """A record that has been replayed, and whose fingerprints have been checked."""

    record: dict[str, Any]
    match: Match
    fingerprinted: list[bool]  # For each round.

    @property
    def names(self) -> list[str]:
        # A name from a file could hold codes that drive the terminal.
        return [clean_name(name) or f"Player {n}" for n, name in enumerate(self.match.players, 1)]


class RecordCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("FILE", help="a record.json, or - for standard input")

    def read(self, name: str) -> CheckedRecord:
        try:
            with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
                record = read_record(file)
            match = replay(record)
            return CheckedRecord(record, match, check_fingerprints(record, match))
        except OSError as error:
            raise CommandError(f"{name}: {error.strerror}") from error
        except RecordError as error:
            raise CommandError(f"{name}: {error}") from error

    def print(self, text: str) -> None:
        """Write a line, escaping any letters that the terminal cannot encode."""
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        escaped = text.replace("−", "-").encode(encoding, "backslashreplace")
        self.stdout.write(escaped.decode(encoding))
