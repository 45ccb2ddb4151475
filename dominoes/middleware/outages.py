"""While the database is away or full, a request gets a 503 and the log gets one line."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.services.refusals import Refusal
from games.web.views.errors import refusal_page, server_error

logger = logging.getLogger(__name__)


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, InterfaceError | OperationalError):
            return None
        logger.error("A request could not use the database: %s", str(error).partition("\n")[0])
        saving = request.method == "POST"
        response = refusal_page(request, Refusal.NOT_SAVED) if saving else server_error(request)
        response.status_code, response["Retry-After"] = 503, "5"
        return response
