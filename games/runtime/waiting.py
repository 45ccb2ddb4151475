"""Lets a view wait for a worker's answer without holding a database thread.

The view's thread is given back at the wait. The server's handler awaits the answer, and then runs
the view again on the same request. So what a view does before it waits must be safe to repeat.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

T = TypeVar("T")


class Suspended(BaseException):
    """Leaves a view that must wait. Django would turn an ordinary exception into a 500 page."""

    def __init__(self, answer: Future[Any], seconds: float) -> None:
        self.answer, self.seconds = answer, seconds

    async def wait(self) -> None:
        answer = asyncio.wrap_future(self.answer)
        answer.add_done_callback(lambda done: done.cancelled() or done.exception())  # Or it logs.
        await asyncio.wait([answer], timeout=self.seconds)


def wait_for(request: HttpRequest, ask: Callable[[], Future[T]], seconds: float) -> T:
    """The result of the future that `ask` returns. A request can wait once.

    Raises TimeoutError after `seconds`, or whatever the future raised.
    """
    if not isinstance(request, ASGIRequest):  # Django's test client has no loop to wait on.
        return ask().result(seconds)
    if not has_waited(request):
        answer = vars(request)["waited_for"] = ask()
        raise Suspended(answer, seconds)
    return vars(request)["waited_for"].result(timeout=0)  # type: ignore[no-any-return]


def has_waited(request: HttpRequest) -> bool:
    """Whether this is the view's second run."""
    return hasattr(request, "waited_for")
