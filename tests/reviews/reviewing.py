"""Working reviews out in the test's own process."""

import re
from concurrent.futures import Future
from html import unescape

from asgiref.sync import async_to_sync, sync_to_async

from games.reviews import worker as runtime
from games.reviews.analysis import valuation


class PoolInPlace:
    def ask(self, question, *args):
        answer = Future()
        answer.set_result(question(*args))
        return answer


def review_in_place(monkeypatch):
    monkeypatch.setattr(valuation, "EFFORT", 0.1)
    monkeypatch.setattr(runtime, "review_pool", PoolInPlace())
    monkeypatch.setattr(runtime, "in_thread", lambda work, *args: sync_to_async(work)(*args))


take_step = async_to_sync(runtime.take_step)


def work():
    while take_step():
        pass


def reviewed(person, code, query=""):
    person.get(code, f"review/{query}")
    work()
    return page_at(person, f"/g/{code}/review/{query}")


def page_at(person, address, status=200):
    response = person.client.get(unescape(address))
    assert response.status_code == status
    return re.sub(r"\s+", " ", response.content.decode())
