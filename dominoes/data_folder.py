"""The folder that holds the database, the secret key and the collected static files."""

import secrets
import sqlite3
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile

from django.core.exceptions import ImproperlyConfigured

from . import files


def prepare(folder: Path) -> None:
    """Make the folder if it is missing, and prove that it can be written to.

    One that exists keeps its mode, since it may hold other things. Each secret file has its own.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryFile(dir=folder):
            pass
    except OSError as error:
        raise unwritable(folder, error) from error


def unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"cannot write to the data folder {folder} ({error.strerror}). "
        "Set DOMINOES_DATA_DIR to another."
    )


@cache
def secret_key(folder: Path) -> str:
    """The key kept in the folder. One that is missing or empty is made anew."""
    path = folder / "secret_key"
    try:
        if not _read_key(path):
            prepare(folder)
            with files.lock(path, wait=30):
                if not _read_key(path):  # Another process may have made it meanwhile.
                    with files.replacing(path) as file:
                        file.write(secrets.token_urlsafe(50).encode())
        files.make_private(path)
        return _read_key(path)
    except (OSError, UnicodeError, sqlite3.Error, files.Locked) as error:
        raise ImproperlyConfigured(
            f"cannot keep the secret key in {path} ({getattr(error, 'strerror', error)}). "
            "Mend or delete that file, or set DOMINOES_SECRET_KEY."
        ) from error


def _read_key(path: Path) -> str:
    try:
        return path.read_text().strip("\0").strip()  # A power cut can leave a file of zeros.
    except FileNotFoundError:
        return ""
