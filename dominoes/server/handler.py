"""Django's ASGI handler, made to run a whole request in one visit to a database thread.

The stock handler starts a thread and a database connection for each request, and hops to that
thread and back for each middleware.
"""

import asyncio
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from games.runtime.database_threads import in_thread

from . import request_queues

Answer = tuple[HttpResponseBase, int | None]  # With the player whom it is for.


class SiteHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with await self.read_body(receive) as body:
                response, player_id = await self._respond_in_turn(scope, body, receive)
        except RequestAborted:
            return
        if player_id:
            request_queues.remember(scope, player_id)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await in_thread(response.close)

    async def _respond_in_turn(self, scope: Any, body: IO[bytes], receive: Any) -> Answer:
        if (queues := request_queues.queues_for(scope)) is None:
            return await in_thread(self._respond, scope, body)
        hung_up = asyncio.ensure_future(receive())
        try:
            async with queues.turn(scope):
                if hung_up.done() and scope["method"] == "GET":
                    raise RequestAborted  # They reloaded while it waited.
                return await queues.share.run(self._respond, scope, body)
        finally:
            hung_up.cancel()

    def _respond(self, scope: Any, body: IO[bytes]) -> Answer:
        signals.request_started.send(type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        response._handler_class = type(self)  # type: ignore[attr-defined]  # The signal's sender.
        if not response.streaming:
            # Its content is in memory, so closing it here saves a second visit. Closing sends
            # `request_finished`, whose receivers must run on the thread that did the work.
            response.close()
        visitor = getattr(request, "visitor", None)
        return response, visitor.known_player_id if visitor else None
