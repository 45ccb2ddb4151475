"""The folder that holds the database, the secret key and the collected static files."""

import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile

from django.core.exceptions import ImproperlyConfigured


def prepare(folder: Path) -> None:
    """Make the folder if it is missing, and prove that it can be written to."""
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
    """The key kept in the folder, made on first use."""
    path = folder / "secret_key"
    if not path.exists():
        prepare(folder)
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            # A link appears whole or not at all, and of two processes only the first makes it.
            path.hardlink_to(draft.name)
    return path.read_text().strip()
