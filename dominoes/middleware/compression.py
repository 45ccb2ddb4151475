from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class PageGZipMiddleware(GZipMiddleware):
    """Compresses whole pages only: a table alone is small, and every move would pay for it."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "HX-Request" in request.headers or "html" not in response.get("Content-Type", ""):
            return response
        return super().process_response(request, response)
