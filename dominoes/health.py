"""The health check, which says whether a move could be saved now."""

from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryFile

from django.contrib.sessions.models import Session
from django.db import Error, ProgrammingError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.models import Room
from games.services.changes import writing

SPARE_BYTES = 256 * 1024  # More than a move or a deal adds to SQLite's log.


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 if a move could be saved, or else 503. `?reading` checks only that reads work."""
    try:
        Room.objects.exists()
        if "reading" not in request.GET:
            _try_saving()
    except (Error, OSError):
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def _try_saving() -> None:
    """Commit a write that leaves nothing behind, and claim some new space on the disk.

    The write alone proves too little: it may fit in space that the database already has.
    """
    with writing():
        Session.objects.create(session_key=token_hex(16), expire_date=timezone.now()).delete()
        if connection.vendor == "postgresql":
            # A role may be forbidden temporary tables, and still save moves.
            with suppress(ProgrammingError), transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("CREATE TEMPORARY TABLE health ON COMMIT DROP AS SELECT 1")
    if connection.vendor == "sqlite":
        with TemporaryFile(dir=Path(connection.settings_dict["NAME"]).resolve().parent) as file:
            file.write(bytes(SPARE_BYTES))
