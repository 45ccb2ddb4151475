"""Real server processes for tests, on loopback."""

import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

ROOT = Path(__file__).parent.parent
MANAGE = (sys.executable, ROOT / "manage.py")
QUICK_START = (sys.executable, "-P", ROOT / "tests" / "quick_start.py")


def missing(what, hint):
    """Skip for a newcomer who lacks something; in CI, fail."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed: {hint}")


def wait_for(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s: {condition}"
        time.sleep(0.02)
    return value


def environment_for(folder, **settings):
    """This process's environment, with no setting of ours but these."""
    # Without bytecode, each of the many processes would spend seconds compiling Django.
    ours = re.compile("DOMINOES_|DJANGO_|DATABASE_URL|REDIS_URL|PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not ours.match(name)}
    return {**inherited, "DOMINOES_DATA_DIR": str(folder), **settings}


def dominoes(folder, *arguments, stdin=None, **settings):
    """Run a command to its end. What it printed is in bytes."""
    environment = environment_for(folder, **settings)
    command = [*MANAGE, *map(str, arguments)]
    return subprocess.run(command, env=environment, input=stdin, capture_output=True, timeout=120)


def only_line(result):
    """The one line that a failed command printed."""
    assert result.returncode == 1
    (line,) = (result.stdout + result.stderr).decode().splitlines()
    return line


@cache
def _migrated():
    """An empty SQLite database. Making one is most of the work of starting a new server."""
    with TemporaryDirectory() as folder:
        dominoes(folder, "migrate").check_returncode()
        with closing(sqlite3.connect(Path(folder) / "dominoes.sqlite3")) as database:
            return database.serialize()


class Server:
    """`dominoes serve` on a free port, which it keeps when it is started again."""

    def __init__(self, folder, *flags, program=QUICK_START, **environment):
        self.folder, self.flags, self.program, self.port = Path(folder), flags, program, 0
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / f"server-{id(self)}.log"
        self.environment = environment_for(folder, **environment)

    def start(self):
        return self.launch().ready()

    def launch(self):
        is_new = not self.sqlite.exists() and "DATABASE_URL" not in self.environment
        if is_new and self.program is QUICK_START:
            self.sqlite.touch(0o600)
            self.sqlite.write_bytes(_migrated())
        command = [*self.program, "serve", f"--port={self.port}", *self.flags]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        return self

    def ready(self):
        try:
            self.port = int(wait_for(self._announced, 90)[1])
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def sqlite(self):
        return self.folder / "dominoes.sqlite3"

    def _announced(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"is at http://[\d.]+:(\d+)/", self.log.read_text())

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
