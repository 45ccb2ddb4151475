"""Runs a release's own code, so that its `make.py` can play games on it, and saves what is left."""

import json
import lzma
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.hosting.backends import Postgres, program
from tests.releases.survey import survey
from tests.releases.visitors import Admin, Party, Visitor
from tests.servers import Server, environment_for

ADMIN = {"username": "keeper", "password": "only-for-these-fixtures"}


class Checkout:
    """A clone of a release in which `uv sync` has been run."""

    def __init__(self, path):
        self.path = Path(path).resolve()
        self.program = (self.path / ".venv/bin/python", self.path / "manage.py")
        self.ahead, self.faking = timedelta(), {}

    def now(self):
        return datetime.now(UTC) + self.ahead

    def set_clock(self, moment):
        """Make it that time now, for whatever is started from here on. It needs libfaketime."""
        self.ahead = moment - datetime.now(UTC)
        self.faking = {
            "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
            "FAKETIME": f"{self.ahead.total_seconds():+.0f}",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "NO_FAKE_STAT": "1",
        }

    def run(self, folder, *arguments, stdin=None, **settings):
        environment = environment_for(folder, **settings, **self.faking)
        command = [*self.program, *arguments]
        return subprocess.check_output(command, env=environment, cwd=folder, input=stdin)

    def server(self, folder):
        return Server(folder, program=self.program, DOMINOES_RATE_LIMITS="off", **self.faking)


class Club:
    """The browsers, rooms and nights that a `make.py` has used, by name."""

    def __init__(self, checkout, server):
        self.checkout, self.server = checkout, server
        self.port, self.random = server.port, Random(0)
        self.admin = Admin(self.port, **ADMIN)
        self.browsers, self.rooms, self.nights = {}, {}, {}

    def __getitem__(self, name):
        return self.browsers.setdefault(name, Visitor(self.port))

    def restart_at(self, moment):
        self.server.kill()
        self.checkout.set_clock(moment)
        self.server.environment |= self.checkout.faking
        self.server.start()

    def open(self, mode, host, *guests, **options):
        fields = {"mode": mode, "name": host, "pace": "instant", **options}
        code = self[host].post("/games/", **fields).headers["Location"].split("/")[2]
        for guest in guests:
            self[guest].do(code, "join", name=guest)
        return Party(code, [self[name] for name in (host, *guests)], self.random)

    def keep(self, label, stage, party, viewers=None, **more):
        """Name a room. Looking at it, as each of its `viewers`, must set nothing in motion."""
        names = {browser: name for name, browser in self.browsers.items()}
        people = [names[person] for person in party.people]
        viewers = people if viewers is None else viewers
        room = {"code": party.code, "stage": stage, "people": people, "viewers": viewers}
        self.rooms[label] = room | more


def make(target, play, start=None):
    """Fill the folder `target`. `play` takes a Club; the server is killed as it returns.

    With `start`, the release's clock begins at that time.
    """
    checkout = Checkout(sys.argv[1])
    if start:
        checkout.set_clock(start)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cast = _play(checkout, folder, play)
        (target / "backup.gz").write_bytes(backup := checkout.run(folder, "backup", "-"))
        assert not list(folder.glob("*-wal")), "the database is not all in its file"
        _pack(target / "database.xz", (folder / "dominoes.sqlite3").read_bytes())
        _pack(target / "postgresql.xz", _postgresql_dump(checkout, folder, backup))
        with checkout.server(folder) as server:
            shown = survey(server.port, cast)
        shown["summaries"] = {
            game: json.loads(checkout.run(folder, "replay", "-", "--json", stdin=_json(record)))
            for game, record in shown["records"].items()
        }
    records = {topic: shown.pop(topic) for topic in ("records", "admin_records")}
    _pack(target / "records.json.xz", _json(records))
    (target / "shown.json").write_bytes(_json(shown, levels=2) + b"\n")
    (target / "cast.json").write_bytes(_json(cast, levels=2) + b"\n")
    (target / "corrections.json").write_text("[]\n")


def _play(checkout, folder, play):
    with checkout.server(folder) as server:
        account = (f"--username={ADMIN['username']}", "--email=", "--no-input")
        password = {"DJANGO_SUPERUSER_PASSWORD": ADMIN["password"]}
        checkout.run(folder, "createsuperuser", *account, **password)
        play(club := Club(checkout, server))
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=checkout.path, text=True)
    return {
        "commit": commit.strip(),
        "made_at": checkout.now().isoformat(timespec="seconds"),
        "admin": ADMIN,
        "browsers": {
            name: {key: value for key, value in browser.cookies.items() if key != "messages"}
            for name, browser in club.browsers.items()
        },
        "rooms": club.rooms,
        "nights": club.nights,
    }


def _postgresql_dump(checkout, folder, backup):
    """Plain SQL, without the lines that only psql or one version of PostgreSQL understands."""
    with Postgres() as postgres:
        url = postgres.new_database()
        checkout.run(folder, "restore", "-", stdin=backup, DATABASE_URL=url)
        options = ["--no-owner", "--rows-per-insert=1000", "--encoding=UTF8"]
        dump = subprocess.check_output([program("pg_dump", "postgresql"), *options, url])
    lines = dump.splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith((b"\\", b"--", b"SET ")))


def _pack(path, content):
    path.write_bytes(lzma.compress(content))


def _json(value, levels=0, indent=b"\n"):
    """Objects are spread over lines for this many levels, so that a room or a game is one line."""
    if not (levels and isinstance(value, dict)):
        return json.dumps(value, ensure_ascii=False).encode()
    inner = indent + b"  "
    lines = (_json(key) + b": " + _json(each, levels - 1, inner) for key, each in value.items())
    return b"{" + inner + (b"," + inner).join(lines) + indent + b"}"
