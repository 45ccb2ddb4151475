from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from games.models import Room
from games.services.changes import writing


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with writing():  # A locked SQLite can be read, but takes no moves.
            Room.objects.exists()
    except Error:
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
