"""Run pytest with these arguments on a throwaway PostgreSQL."""

import os
import subprocess
import sys

import pytest

from tests.hosting.backends import Postgres


def main():
    try:
        postgres = Postgres()
    except (pytest.skip.Exception, pytest.fail.Exception) as absence:
        return absence.msg
    with postgres:
        environment = {**os.environ, "DATABASE_URL": postgres.new_database()}
        return subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]], env=environment)


if __name__ == "__main__":
    sys.exit(main())
