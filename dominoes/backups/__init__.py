"""A copy of the whole database that is the same for SQLite and PostgreSQL."""

from .archive import BadBackup
from .before_upgrade import save_before_upgrade
from .restoring import NotEmpty, restore
from .saving import NoDatabase, save
