"""The `dominoes` command, which is also `manage.py`."""

import gc
import io
import os
import sys

# With Python's own 700, collecting took a tenth of a command's start, and a full collection
# stopped 200 tables for over 100 ms every 8 seconds.
OBJECTS_A_COLLECTION = 7000


def main() -> None:
    gc.set_threshold(OBJECTS_A_COLLECTION)
    # Imported here because each bot worker re-imports this module, and needs no Django.
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows it is cp1252, which lacks the letters of many a folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dominoes.settings")
    try:
        # Django would swallow a bad setting here, and report an unknown command instead.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line()
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would try the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except ImproperlyConfigured as error:
        sys.exit(f"dominoes: {error}")
