"""Django's ASGI handler, made to run a whole request in one visit to a database thread.

The stock handler starts a thread and a database connection for each request, and hops to that
thread and back for each middleware.
"""

from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from games.runtime.database_threads import in_thread


class SiteHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            response = await in_thread(self._respond, scope, body)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await in_thread(response.close)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        response._handler_class = type(self)  # type: ignore[attr-defined]  # The signal's sender.
        if not response.streaming:
            # Its content is in memory, so closing it here saves a second visit. Closing sends
            # `request_finished`, whose receivers must run on the thread that did the work.
            response.close()
        return response
