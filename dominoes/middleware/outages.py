"""While the database is away or full, a request gets a 503 and the log gets one line."""

import logging

from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.services.refusals import Refusal
from games.web.views.errors import refusal_page, server_error

logger = logging.getLogger(__name__)


class OutageMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """The server's handler sets `failed_with` on a copy of a request that ran out of time."""
        error = getattr(request, "failed_with", None)
        return self.process_exception(request, error) if error else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # psycopg calls it an internal error when PostgreSQL is read-only, or ends an idle session.
        if not isinstance(error, InterfaceError | InternalError | OperationalError):
            return None
        logger.error("A request could not use the database: %s", str(error).partition("\n")[0])
        saving = request.method == "POST"
        response = refusal_page(request, Refusal.NOT_SAVED) if saving else server_error(request)
        response.status_code, response["Retry-After"] = 503, "5"
        return response
