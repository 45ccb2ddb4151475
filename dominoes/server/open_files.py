"""How many connections the system lets one process hold."""

import sys
from contextlib import suppress

OPEN_FILES = 65_536
# On Windows Daphne waits with select(), which raises when it is given more than 512 sockets.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else None


def allow_many_sockets() -> None:
    """Raise the limit on open files. The usual one allows only about a hundred tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
