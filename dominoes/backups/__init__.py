"""A copy of the whole database that is the same for SQLite and PostgreSQL."""

from .archive import BadBackup
from .restoring import NotEmpty, restore
from .saving import NoDatabase, save

__all__ = ["BadBackup", "NoDatabase", "NotEmpty", "restore", "save"]
