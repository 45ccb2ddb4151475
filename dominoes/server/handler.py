"""Django's ASGI handler, made to run a whole request in one visit to a database thread.

The stock handler starts a thread and a database connection for each request, and hops to that
thread and back for each middleware.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from games.runtime.database_threads import in_thread
from games.runtime.waiting import Suspended, has_waited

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
            return await self._answer(in_thread, scope, body)
        hung_up = asyncio.ensure_future(receive())
        try:
            async with queues.turn(scope):
                if hung_up.done() and scope["method"] == "GET":
                    raise RequestAborted  # They reloaded while it waited.
                return await self._answer(queues.share.run, scope, body)
        finally:
            hung_up.cancel()

    async def _answer(
        self, run: Callable[..., Awaitable[Answer]], scope: Any, body: IO[bytes]
    ) -> Answer:
        request, refusal = self.create_request(scope, body)
        if request is None:
            assert refusal is not None
            return refusal, None
        try:
            return await run(self._respond, request)
        except Suspended as suspended:
            await suspended.wait()
        return await run(self._respond, request)

    def _respond(self, request: HttpRequest) -> Answer:
        if not has_waited(request):
            signals.request_started.send(type(self), scope=request.scope)  # type: ignore[attr-defined]
        response = self.get_response(request)
        response._handler_class = type(self)  # type: ignore[attr-defined]  # The signal's sender.
        if not response.streaming:
            # Its content is in memory, so closing it here saves a second visit. Closing sends
            # `request_finished`, whose receivers must run on the thread that did the work.
            response.close()
        visitor = getattr(request, "visitor", None)
        return response, visitor.known_player_id if visitor else None
