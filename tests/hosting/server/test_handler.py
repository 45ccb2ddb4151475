"""Our ASGI handler keeps the promises of Django's own."""

import asyncio
from concurrent.futures import Future
from queue import Queue

import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.signals import request_finished, request_started
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from dominoes.server.handler import SiteHandler
from games.runtime.database_threads import THREADS
from games.runtime.waiting import wait_for

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

events = []
asked = Queue()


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


urlpatterns = [path("waits", csrf_exempt(waits)), path("<kind>", view)]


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
