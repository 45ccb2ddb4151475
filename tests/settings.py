"""The site's own settings, on a throwaway data folder. Set DATABASE_URL to test on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

os.environ["DOMINOES_DATA_DIR"] = tempfile.mkdtemp(prefix="dominoes-tests-")
atexit.register(shutil.rmtree, os.environ["DOMINOES_DATA_DIR"], ignore_errors=True)

from dominoes.settings import *  # noqa: E402, F403
from dominoes.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file rather than memory, so that threads race as they do in a server.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
