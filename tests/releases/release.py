"""The files that a release left, in a folder of its own beside this one.

    make.py           played the games, and wrote the rest
    cast.json         the rooms and nights, each browser's cookies, and the admin's account
    database.xz       the SQLite file, as the server left it
    backup.gz         `dominoes backup` of that file
    postgresql.xz     a dump of PostgreSQL, once the release had restored that backup
    shown.json        what the release showed: see survey.py
    records.json.xz   the rest of that: the records, as players and as the admin downloaded them
    corrections.json  what we now show differently on purpose

Only the last is ever edited. It is a list of `{"why": "...", "now": {place: value}}`, where a place
is written as a failing test prints it: `"history > Dee: fives bots stopped, entry 1 > totals"`.
"""

import gzip
import json
import lzma
import re
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from pathlib import Path

import psycopg

STEP = " > "


class Release:
    """Hands out copies whose every date is moved by whole days, so that they are a day or two old.

    Otherwise the tests would change with the calendar: a server clears lobbies after a week.
    """

    def __init__(self, folder):
        self.folder = folder
        cast = (folder / "cast.json").read_bytes()
        made_at = datetime.fromisoformat(json.loads(cast)["made_at"])
        self.days = (datetime.now(UTC) - made_at).days - 1
        self.cast = json.loads(self._redated(cast))

    @classmethod
    def all(cls):
        """The newest first."""
        casts = sorted(Path(__file__).parent.glob("*/cast.json"), reverse=True)
        return [cls(cast.parent) for cast in casts]

    @cached_property
    def migrations(self):
        with gzip.open(self.folder / "backup.gz") as lines:
            return {tuple(each) for each in json.loads(next(lines))["migrations"]}

    @cached_property
    def shown(self):
        shown = json.loads(self._redated((self.folder / "shown.json").read_bytes()))
        shown |= json.loads(self._redated(self._unpacked("records.json.xz")))
        for correction in json.loads((self.folder / "corrections.json").read_bytes()):
            for place, value in correction["now"].items():
                _correct(shown, place.split(STEP), value)
        return shown

    @cached_property
    def records(self):
        """The downloaded records, with no date moved and nothing corrected."""
        return json.loads(self._unpacked("records.json.xz"))["records"]

    def copy_database(self, path):
        path.write_bytes(self._unpacked("database.xz"))
        dated = (
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND c.type IN ('date', 'datetime')"
        )
        with closing(sqlite3.connect(path)) as database, database:
            for table, column in database.execute(dated).fetchall():
                moved = f"date(substr({column}, 1, 10), '{self.days} days') || substr({column}, 11)"
                # By way of a mark, or a unique date would meet one that has yet to move.
                database.execute(f"UPDATE {table} SET {column} = '*' || {moved}")
                database.execute(f"UPDATE {table} SET {column} = substr({column}, 2)")

    def copy_backup(self, path):
        lines = gzip.decompress((self.folder / "backup.gz").read_bytes())
        path.write_bytes(gzip.compress(self._redated(lines)))

    def copy_postgresql(self, url):
        with psycopg.connect(url) as database:
            database.execute(self._redated(self._unpacked("postgresql.xz")))

    def _unpacked(self, name):
        return lzma.decompress((self.folder / name).read_bytes())

    def _redated(self, content):
        def moved(day):
            return str(date.fromisoformat(day[0].decode()) + timedelta(self.days)).encode()

        return re.sub(rb"""\d{4}-\d\d-\d\d(?=[T ]\d\d:\d\d|["'])""", moved, content)


def differences(then, now, place):
    """A line for each fact that is not as it was. A later release may add keys to an object."""
    if isinstance(then, dict) and isinstance(now, dict):
        pairs = [(key, then[key], now.get(key, "(missing)")) for key in then]
    elif _are_objects(then) and _are_objects(now) and len(then) == len(now):
        pairs = [(index, *pair) for index, pair in enumerate(zip(then, now, strict=True))]
    else:
        return [] if then == now else [f"{place}: was {json.dumps(then)}, is {json.dumps(now)}"]
    return [line for key, *pair in pairs for line in differences(*pair, f"{place}{STEP}{key}")]


def _are_objects(value):
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _correct(facts, steps, value):
    key = int(steps[0]) if isinstance(facts, list) else steps[0]
    if steps[1:]:
        _correct(facts[key], steps[1:], value)
    else:
        assert facts[key] != value, f"the correction of {key} changes nothing"
        facts[key] = value
