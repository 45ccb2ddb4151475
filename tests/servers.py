"""Real server processes for tests, on loopback."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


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


class Server:
    """`dominoes serve` on a free port, which it keeps when it is started again."""

    def __init__(self, folder, *flags, **environment):
        self.folder, self.flags, self.port = Path(folder), flags, 0
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / f"server-{id(self)}.log"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not re.match("DOMINOES_|DJANGO_|DATABASE_URL|REDIS_URL", name)
        }
        self.environment = {**inherited, "DOMINOES_DATA_DIR": str(folder), **environment}

    def start(self):
        command = [sys.executable, ROOT / "manage.py", "serve", f"--port={self.port}", *self.flags]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        self.port = int(wait_for(self._announced, 60)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def _announced(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"is at http://[\d.]+:(\d+)/", self.log.read_text())

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
