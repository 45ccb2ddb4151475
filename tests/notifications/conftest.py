import asyncio

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from games.notifications import worker
from tests.notifications.push_service import PushService
from tests.tables import HANDS


@pytest.fixture(autouse=True)
def _ann_leads(stack_deck):
    stack_deck(*HANDS)


@pytest.fixture
def service(settings):
    """The only push service that is allowed."""
    with PushService() as running:
        settings.PUSH_SERVICES = [running.origin]
        yield running


@pytest.fixture
def other_service():
    with PushService() as running:
        yield running


@pytest.fixture
def subscribe(service):
    def new_inbox(person, at=service):
        inbox = at.inbox()
        assert person.client.post("/push/", inbox.fields).status_code == 204
        return inbox

    return new_inbox


@pytest.fixture
def sender(monkeypatch):
    """A sender whose database work is done in the test's own transaction."""
    monkeypatch.setattr(worker, "in_thread", lambda work, *args: sync_to_async(work)(*args))
    return worker.Sender()


@pytest.fixture
def send(sender, pass_time):
    """Let time pass, by default just enough for a new message, and send all that is then due."""

    async def empty_the_outbox():
        await sender.start_what_is_due()
        while sender.sending:
            await asyncio.wait(sender.sending)
            await sender.start_what_is_due()

    def send_after(**length):
        pass_time(**(length or {"seconds": 6}))
        async_to_sync(empty_the_outbox)()

    return send_after
