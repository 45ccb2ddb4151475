"""The ASGI application: static files, pages and sockets, with the clock and the hub behind them."""

import asyncio
import os
from contextvars import Context
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dominoes.settings")
django.setup()

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.conf import settings  # noqa: E402
from django.urls import re_path  # noqa: E402
from servestatic import ServeStaticASGI  # noqa: E402

from games.daily.deals import run_daily_deals  # noqa: E402
from games.nights.consumer import NightConsumer  # noqa: E402
from games.nights.watch import night_watch  # noqa: E402
from games.notifications.worker import Sender  # noqa: E402
from games.reviews.worker import run_reviews  # noqa: E402
from games.runtime.chores import run_housekeeping, run_retirements  # noqa: E402
from games.runtime.clock import Clock  # noqa: E402
from games.runtime.hub import hub  # noqa: E402
from games.web.consumer import TableConsumer, renew_permits  # noqa: E402

from . import static_files  # noqa: E402
from .server import proxies  # noqa: E402
from .server.handler import SiteHandler  # noqa: E402

settings.SECRET_KEY  # noqa: B018  # It is lazy, and a fault in it must stop start-up, not each page.
static_files.collect(settings.STATIC_ROOT)
_pages = ServeStaticASGI(
    SiteHandler(),
    settings.STATIC_ROOT,
    settings.STATIC_URL,
    immutable_file_test="",
    allow_all_origins=False,
)
_sockets: list[Any] = [
    re_path(r"^ws/n/(?P<code>\w+)/$", NightConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^(?:ws/g/(?P<code>\w+)/$)?", TableConsumer.as_asgi()),  # type: ignore[arg-type]
]
_router = ProtocolTypeRouter({"http": _pages, "websocket": URLRouter(_sockets)})
_background: list[asyncio.Task[None]] = []


def start_background() -> None:
    """Start the clock, the hub and the other background tasks on the running loop, once."""
    if not _background:
        # A task that inherited a request's context would die with that request.
        chores = run_housekeeping, run_retirements, run_daily_deals, run_reviews, Sender().run
        for loop in (Clock().run, hub.run, night_watch.run, renew_permits, *chores):
            _background.append(asyncio.create_task(loop(), context=Context()))


async def application(scope: Any, receive: Any, send: Any) -> None:
    start_background()  # Not every server sends lifespan events.
    await _router(proxies.as_sent(scope), receive, send)
