"""The backups that are saved in the data folder before each upgrade of SQLite."""

import filecmp
from pathlib import Path

from django.utils import timezone

from dominoes import files

from .saving import save

KEPT = 3

_NAME = "before-upgrade-{}.gz"
_ANY = _NAME.format("????-??-??-??????")


def save_before_upgrade(folder: Path) -> Path:
    """Save a backup in the folder, and delete all but the last few. Returns its path.

    Call it with the database's lock held.
    """
    for draft in folder.glob(f".{_ANY}.*"):  # Left by a process that was killed.
        draft.unlink()
    path = folder / _NAME.format(f"{timezone.now():%Y-%m-%d-%H%M%S}")
    with files.replacing(path) as file:
        save(file)
    others = sorted(set(folder.glob(_ANY)) - {path}, reverse=True)
    # An upgrade that keeps failing saves the same backup each time, which must push out no other.
    for other in others:
        if filecmp.cmp(other, path, shallow=False):
            path.unlink()
            return other
    for other in others[KEPT - 1 :]:
        other.unlink()
    return path
