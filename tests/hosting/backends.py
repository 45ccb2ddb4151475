"""Throwaway PostgreSQL and Redis servers on loopback, which a test may stop and start."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests.servers import missing, wait_for

ANNOUNCEMENTS = "dominoes__group__rooms"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def program(name, package):
    # Debian keeps PostgreSQL's programs, and nginx, off the path.
    path = os.pathsep.join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin"])
    found = shutil.which(name) or shutil.which(name, path=path)
    return found or missing(name, f"on Debian, `apt install {package}`")


class Backend:
    stop_signal = signal.SIGKILL
    user = None

    def __enter__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="dominoes-backend-"))
        self.log = self.folder / "log"
        self.prepare()
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self):
        pass

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, user=self.user
            )
        wait_for(self._up, 60)
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def _up(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(OSError, psycopg.OperationalError, redis.ConnectionError):
            return self.answers()


class Postgres(Backend):
    stop_signal = signal.SIGQUIT  # As abrupt as a crash: the next start recovers from the log.
    # PostgreSQL refuses to run as root.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __init__(self, *, fsync=False):
        self.initdb = program("initdb", "postgresql")
        self.server = program("postgres", "postgresql")
        self.fsync = fsync
        self.numbers = count()

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=dominoes", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        command = [self.initdb, *options, "--no-locale", "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        fsync = [] if self.fsync else ["-F"]
        return [
            self.server,
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
            *fsync,
        ]

    def answers(self):
        with psycopg.connect(self.url()):
            return True

    def url(self, database="postgres"):
        return f"postgresql://dominoes@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The address of an empty database."""
        name = f"games_{next(self.numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer(Backend):
    """Pools by session in front of a PostgreSQL, as docs/hosting.md asks."""

    user = Postgres.user

    def __init__(self, postgres):
        self.server = program("pgbouncer", "pgbouncer")
        self.postgres = postgres

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "users.txt").write_text('"dominoes" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = trust\nauth_file = users.txt\npool_mode = session\n"
        )

    def command(self):
        return [self.server, "pgbouncer.ini"]

    def answers(self):
        with psycopg.connect(self.pooled(self.postgres.url())):
            return True

    def pooled(self, database):
        """The address of that database through the pooler."""
        return database.replace(f":{self.postgres.port}/", f":{self.port}/")


class Redis(Backend):
    def __init__(self):
        self.server = program("redis-server", "redis-server")

    def command(self):
        addresses = ["--bind", "127.0.0.1", "--port", str(self.port), "--unixsocket", "socket"]
        return [self.server, *addresses, "--save", ""]

    def answers(self):
        with redis.from_url(self.url) as client:
            return client.ping()

    def listeners(self):
        """How many server processes are subscribed to the announcements."""
        with redis.from_url(self.url) as client:
            return sum(n for _, n in client.pubsub_numsub(ANNOUNCEMENTS))

    def subscription(self):
        listener = redis.from_url(self.url).pubsub(ignore_subscribe_messages=True)
        listener.subscribe(ANNOUNCEMENTS)
        return listener

    @property
    def unix_url(self):
        return f"unix://{self.folder}/socket"

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"
