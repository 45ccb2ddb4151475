"""The backup file: gzipped lines of JSON, read and written a batch of rows at a time.

    {"dominoes-backup": 1, "migrations": [["games", "0001_initial"], ...]}
    {"model": "games.Move", "fields": ["id", ...], "rows": [[1, ...], ...]}
    {"total": 1234}

The migrations say what shape the rows have, which is what lets a later release open the file.
It is read unpacked too, since some browsers unpack what they download.
"""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import IO, Any, NamedTuple

KIND = "dominoes-backup"
FORMAT = 1
LONGEST_LINE = 32 * 1024 * 1024

Migrations = set[tuple[str, str]]


class BadBackup(Exception):
    """The file cannot be restored. The message completes "the file ..."."""


class Batch(NamedTuple):
    model: str
    fields: Sequence[str]
    rows: Sequence[Sequence[Any]]


def write(file: IO[bytes], migrations: Migrations, batches: Iterable[Batch]) -> int:
    """Write a backup of these batches, and return the number of rows."""
    total = 0
    # With no time in its header, two backups of the same rows are the same bytes.
    with gzip.GzipFile("", "wb", compresslevel=5, fileobj=file, mtime=0) as packed:
        packed.write(_line({KIND: FORMAT, "migrations": sorted(migrations)}))
        for batch in batches:
            packed.write(_line(batch._asdict()))
            total += len(batch.rows)
        packed.write(_line({"total": total}))
    return total


def read(file: IO[bytes]) -> tuple[Migrations, Iterator[Batch]]:
    """A backup's migrations and batches. Raises BadBackup, as does reading the batches."""
    if not is_backup(file):
        raise BadBackup("is not a backup of Dominoes")
    lines = _lines(file)
    match next(lines, None):
        case {"dominoes-backup": int(version)} if version > FORMAT:
            raise BadBackup("was made by a later release: upgrade first")
        case {"dominoes-backup": 1, "migrations": list(applied)} if all(map(_is_pair, applied)):
            return {(app, name) for app, name in applied}, _batches(lines)
    raise BadBackup("is not a backup of Dominoes")


def is_backup(file: IO[bytes]) -> bool:
    """Whether it starts as a backup of any release does. Raises BadBackup if that is unreadable."""
    with _unpacked(file) as text:
        return bool(re.match(rb'\{\s*"%s"' % KIND.encode(), text.read(64)))


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry, separators=(",", ":"), default=_plain).encode() + b"\n"


def _plain(value: object) -> str:
    return value.isoformat() if isinstance(value, date) else str(value)


def _lines(file: IO[bytes]) -> Iterator[Any]:
    with _unpacked(file) as text:
        while line := text.readline(LONGEST_LINE):
            yield json.loads(line)


@contextmanager
def _unpacked(file: IO[bytes]) -> Iterator[IO[bytes] | gzip.GzipFile]:
    """The file's text from its start. What goes wrong in reading it becomes BadBackup."""
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    try:
        yield gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    except EOFError as error:
        raise BadBackup("is cut short") from error
    except (gzip.BadGzipFile, zlib.error, ValueError, RecursionError) as error:
        raise BadBackup("is damaged") from error


def _batches(lines: Iterator[Any]) -> Iterator[Batch]:
    total = 0
    for line in lines:
        match line:
            case {"model": str(model), "fields": list(fields), "rows": list(rows)}:
                total += len(rows)
                yield Batch(model, fields, rows)
            # Reading on to the end is what makes gzip compare its checksum.
            case {"total": stated} if stated == total and next(lines, None) is None:
                return
            case _:
                raise BadBackup("is damaged")
    raise BadBackup("is cut short")


def _is_pair(entry: Any) -> bool:
    return isinstance(entry, list) and [type(part) for part in entry] == [str, str]
