"""Our ASGI handler keeps the promises of Django's own."""

import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.signals import request_finished, request_started
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path

from dominoes.server.handler import SiteHandler

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

events = []


async def parts():
    events.append("streamed")
    yield "body"


def view(request, kind):
    response = StreamingHttpResponse(parts()) if kind == "stream" else HttpResponse("body")
    response._resource_closers.append(lambda: events.append("closed"))
    return response


urlpatterns = [path("<kind>", view)]


@pytest.mark.parametrize(("kind", "between"), [("page", []), ("stream", ["streamed"])])
async def test_a_response_is_closed_and_the_request_signals_are_sent(kind, between):
    def record(signal, sender, **_):
        events.append((signal, sender))

    events.clear()
    request_started.connect(record)
    request_finished.connect(record)
    scope = {"type": "http", "method": "GET", "path": f"/{kind}", "server": ("testserver", 80)}
    client = ApplicationCommunicator(SiteHandler(), scope)
    await client.send_input({"type": "http.request"})
    sent = [await client.receive_output(30), await client.receive_output(30)]
    await client.wait(30)
    assert (sent[0]["status"], sent[1]["body"]) == (200, b"body")
    started, finished = (request_started, SiteHandler), (request_finished, SiteHandler)
    assert events == [started, *between, "closed", finished]
