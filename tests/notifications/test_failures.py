"""A push service that refuses, fails, hangs or redirects."""

import asyncio
import time

import pytest
from asgiref.sync import async_to_sync
from django.utils.http import http_date

from games.models import Notification, Subscription
from games.notifications import worker
from games.notifications.protocol import posting
from games.notifications.services import deliveries, outbox
from tests.notifications.games import another_device, tell
from tests.notifications.push_service import HANG
from tests.servers import wait_for


@pytest.fixture
def inbox(bo, subscribe):
    return subscribe(bo)


@pytest.fixture
def room(ann, bo, inbox):
    return tell(bo, ann)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_deleted_with_its_messages(inbox, room, send, status):
    inbox.answers = [(status, {})]
    send()
    assert len(inbox.take()) == 1
    assert not Subscription.objects.exists()
    assert not Notification.objects.exists()


def test_a_subscription_renewed_while_the_old_one_is_refused_gets_the_message(
    bo, room, subscribe, send, pass_time
):
    pass_time(seconds=6)
    on_its_way = deliveries.claim([], [])
    renewed = subscribe(bo)
    deliveries.settle(on_its_way, posting.Answer(410))
    send(seconds=0)
    assert len(renewed.take()) == 1


@pytest.mark.parametrize("as_date", [False, True])
def test_a_busy_service_is_left_alone_for_as_long_as_it_asks(inbox, room, send, as_date):
    inbox.answers = [(429, {"Retry-After": http_date(time.time() + 600) if as_date else "600"})]
    send()
    send(minutes=9)
    assert len(inbox.calls) == 1
    send(minutes=2)
    send(hours=1)
    assert len(inbox.take()) == 2


def test_the_wait_doubles_while_a_service_fails(inbox, room, send):
    inbox.answers = [(503, {}), (429, {"Retry-After": "soon"})]
    calls = []
    for seconds in (6, 14, 2, 29, 2, 3600):
        send(seconds=seconds)
        calls.append(len(inbox.calls))
    assert calls == [1, 1, 2, 2, 3, 3]


def test_a_message_is_given_up_in_the_end(inbox, room, send):
    inbox.answers = [(500, {})] * 2
    Notification.objects.update(failures=deliveries.MOST_FAILURES)
    send()
    send(days=2)
    assert len(inbox.calls) == 1
    assert Subscription.objects.get().outcome == "Refused with 500"


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(inbox, room, other_service, send, status):
    inbox.answers = [(status, {"Location": other_service.inbox().endpoint})]
    send()
    send(days=1)
    assert len(inbox.calls) == 1
    assert other_service.connections == 0


def test_a_refusal_is_logged_without_the_endpoint(inbox, room, send, caplog):
    inbox.answers = [(403, {})]
    send()
    assert caplog.messages == [f"{inbox.service.origin} refused a notification with 403"]


def test_a_service_that_the_host_no_longer_allows_is_not_called(service, room, send, settings):
    settings.PUSH_SERVICES = []
    send()
    assert service.connections == 0


def test_a_hang_is_cut_off_and_the_message_sent_again(inbox, room, send, monkeypatch):
    inbox.answers = [HANG]
    with monkeypatch.context() as impatient:
        impatient.setattr(posting, "PATIENCE", 0.3)
        send()
    assert Subscription.objects.get().outcome == "Failed (TimeoutError)"
    send(seconds=16)
    assert Subscription.objects.get().outcome == "Accepted"


def test_a_hanging_service_holds_up_no_other(
    ann, bo, service, other_service, subscribe, sender, settings, monkeypatch, pass_time
):
    monkeypatch.setattr(worker, "MOST_FOR_A_SERVICE", 2)
    settings.PUSH_SERVICES += [other_service.origin]
    hanging = [subscribe(another_device(bo)) for _ in range(3)]
    for inbox in hanging:
        inbox.answers = [HANG]
    tell(bo, ann)
    tell(bo, ann)
    pass_time(seconds=1)
    anns = subscribe(ann, other_service)
    tell(ann, bo)
    pass_time(seconds=6)

    async def calls_while_it_hangs():
        await sender.start_what_is_due()
        await asyncio.to_thread(wait_for, lambda: anns.calls and service.connections >= 2)
        await asyncio.to_thread(wait_for, lambda: sum(len(each.calls) for each in hanging) >= 2)
        await sender.start_what_is_due()
        waiting = [each.pk for each in sender.sending.values() if each.service == service.origin]
        service.released.set()
        await asyncio.wait(sender.sending)
        return waiting

    waiting = async_to_sync(calls_while_it_hangs)()
    assert len(waiting) == len(set(waiting)) == 2
    assert len(anns.take()) == 1


def test_a_message_whose_sender_died_is_sent_when_its_lease_ends(inbox, room, send, pass_time):
    pass_time(seconds=6)
    assert deliveries.claim([], [])
    send(seconds=19)
    assert inbox.calls == []
    send(seconds=2)
    assert len(inbox.take()) == 1


def test_news_that_comes_while_a_message_is_on_its_way_is_kept(bo, inbox, room, send, pass_time):
    pass_time(seconds=6)
    on_its_way = deliveries.claim([], [])
    outbox.invite(bo.id, room.id)
    deliveries.settle(on_its_way, posting.Answer(201))
    send()
    assert len(inbox.take()) == 1
