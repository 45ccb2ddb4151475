"""Our ASGI handler keeps the promises of Django's own."""

import asyncio
import time
from concurrent.futures import Future
from queue import Queue
from threading import Event

import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.signals import request_finished, request_started
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from dominoes import urls as site
from dominoes.server import handler
from dominoes.server.handler import SiteHandler
from games.models import Player
from games.runtime.database_threads import THREADS, in_thread
from games.runtime.waiting import wait_for
from games.services.changes import writing

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

events = []
asked, ended, let_go = Queue(), Event(), Event()
SHORT = 1  # Seconds, for a deadline.


async def parts():
    events.append("streamed")
    yield "body"


def view(request, kind):
    response = StreamingHttpResponse(parts()) if kind == "stream" else HttpResponse("body")
    response._resource_closers.append(lambda: events.append("closed"))
    return response


def waits(request):
    def ask():
        asked.put(answer := Future())
        return answer

    try:
        return HttpResponse(
            request.POST["greeting"] + wait_for(request, ask, int(request.POST["seconds"]))
        )
    except TimeoutError:
        return HttpResponse("no answer")


def saves(request):
    """Makes a player in each of its transactions, and stalls in one until it is let go."""
    try:
        for number in range(int(request.POST["transactions"])):
            with writing():
                Player.objects.create()
                if str(number) == request.POST.get("stalls_in"):
                    let_go.wait(30)
                else:
                    time.sleep(SHORT / 4)
    finally:
        ended.set()
    return HttpResponse("saved")


urlpatterns = [
    *site.urlpatterns,
    path("saves", csrf_exempt(saves)),
    path("waits", csrf_exempt(waits)),
    path("refuses", lambda _: HttpResponse("too fast", status=429)),
    path("<kind>", view),
]


async def sent(address, form=None):
    """A request that has been sent. With a form, it is a POST."""
    scope = {"type": "http", "method": "POST" if form else "GET", "path": address}
    headers = [(b"content-type", b"application/x-www-form-urlencoded")]
    client = ApplicationCommunicator(
        SiteHandler(), {**scope, "headers": headers, "server": ("testserver", 80)}
    )
    await client.send_input({"type": "http.request", "body": form or b""})
    return client


async def answer_to(client):
    head, body = await client.receive_output(30), await client.receive_output(30)
    await client.wait(30)
    return head["status"], body["body"].decode()


@pytest.mark.parametrize(("kind", "between"), [("page", []), ("stream", ["streamed"])])
async def test_a_response_is_closed_and_the_request_signals_are_sent(kind, between):
    def record(signal, sender, **_):
        events.append((signal, sender))

    events.clear()
    request_started.connect(record)
    request_finished.connect(record)
    assert await answer_to(await sent(f"/{kind}")) == (200, "body")
    started, finished = (request_started, SiteHandler), (request_finished, SiteHandler)
    assert events == [started, *between, "closed", finished]


async def test_requests_that_wait_hold_no_thread_and_each_gets_its_own_answer():
    waiting = []
    for _ in range(2 * THREADS):
        client = await sent("/waits", b"greeting=number+&seconds=60")
        waiting.append((client, await asyncio.to_thread(asked.get, timeout=30)))
    assert await answer_to(await sent("/page")) == (200, "body")
    for number, (client, answer) in enumerate(waiting):
        answer.set_result(str(number))
        assert await answer_to(client) == (200, f"number {number}")
    assert asked.empty()


async def test_a_wait_that_runs_out_is_the_views_to_answer():
    assert await answer_to(await sent("/waits", b"greeting=&seconds=0")) == (200, "no answer")
    assert not asked.get_nowait().cancelled()  # Another request may be waiting for it too.


async def test_a_refusal_for_asking_too_fast_is_held_back():
    await answer_to(await sent("/page"))  # The first request is slow for other reasons.
    began = time.monotonic()
    assert await answer_to(await sent("/refuses")) == (429, "too fast")
    assert time.monotonic() - began >= handler.PAUSE_BEFORE_429


@pytest.fixture
def short_deadline(monkeypatch):
    monkeypatch.setattr(handler, "DEADLINE", SHORT)
    ended.clear()
    let_go.clear()
    yield
    let_go.set()


async def test_a_request_that_is_answered_503_saves_nothing_when_it_wakes(short_deadline):
    status, page = await answer_to(await sent("/saves", b"transactions=1&stalls_in=0"))
    assert (status, "could not save that" in page) == (503, True)
    let_go.set()
    assert await asyncio.to_thread(ended.wait, 30)
    assert await in_thread(Player.objects.count) == 0


async def test_a_request_that_finds_no_thread_in_time_is_never_run(short_deadline):
    busy = asyncio.gather(*(in_thread(let_go.wait, seconds=60) for _ in range(THREADS)))
    status, _ = await answer_to(await sent("/saves", b"transactions=1"))
    let_go.set()
    await busy
    assert (status, await in_thread(Player.objects.count), ended.is_set()) == (503, 0, False)


async def test_a_request_that_has_begun_to_save_may_outlast_its_deadline(short_deadline):
    assert await answer_to(await sent("/saves", b"transactions=5")) == (200, "saved")
    assert await in_thread(Player.objects.count) == 5
