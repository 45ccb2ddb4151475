"""Django's ASGI handler, made to run a whole request in one visit to a database thread.

The stock handler starts a thread and a database connection for each request, and hops to that
thread and back for each middleware.
"""

import asyncio
from http import HTTPStatus
from io import BytesIO
from typing import Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponseBase

from games.runtime.database_threads import DEADLINE, LONG_DEADLINE, in_thread
from games.runtime.waiting import Suspended, has_waited
from games.services.storage.deadlines import DeadlinePassed

# Seconds. Refused at once, a visitor who asks again at once still fills the process: other tables'
# moves took 7.6 times as long in the benchmark `neighbours`, whose target is 2.
PAUSE_BEFORE_429 = 0.5


class SiteHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with await self.read_body(receive) as body:
                request, refusal = self.create_request(scope, body)
                response = await self._answer(request) if request else refusal
        except RequestAborted:
            return
        assert response is not None
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            await asyncio.sleep(PAUSE_BEFORE_429)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await in_thread(response.close)

    async def _answer(self, request: ASGIRequest) -> HttpResponseBase:
        seconds = LONG_DEADLINE if request.path_info.startswith("/admin/") else DEADLINE
        try:
            try:
                return await in_thread(self._respond, request, seconds=seconds)
            except Suspended as suspended:
                await suspended.wait()
            return await in_thread(self._respond, request, seconds=seconds)
        except DeadlinePassed as error:
            # Its thread may still be using the request. The page that says 503 needs no database.
            copy = ASGIRequest(request.scope, BytesIO())
            copy.failed_with = error  # type: ignore[attr-defined]
            return await asyncio.to_thread(self._respond, copy)

    def _respond(self, request: ASGIRequest) -> HttpResponseBase:
        if not has_waited(request):
            signals.request_started.send(type(self), scope=request.scope)
        response = self.get_response(request)
        response._handler_class = type(self)  # type: ignore[attr-defined]  # The signal's sender.
        if not response.streaming:
            # Its content is in memory, so closing it here saves a second visit. Closing sends
            # `request_finished`, whose receivers must run on the thread that did the work.
            response.close()
        return response
