"""Timing whatever any test client asks for."""

import time
from contextlib import contextmanager
from unittest.mock import patch

from django.contrib import messages
from django.test import Client

_times = [None]


@contextmanager
def timing(times):
    """Add each request's ms of CPU to `times`, by its method and route. None may be refused."""
    request = Client.request

    def timed(client, **environment):
        with clocked() as name:
            response = request(client, **environment)
            name.append(f"{environment['REQUEST_METHOD']} /{response.resolver_match.route}")
            name += [environment["HTTP_X_CASE"]] if "HTTP_X_CASE" in environment else []
        said = getattr(response.wsgi_request._messages, "_queued_messages", [])
        assert response.status_code < 400, (name, response.status_code)
        assert all(each.level < messages.ERROR for each in said), (name, said)
        return response

    _times.append(times)
    with patch.object(Client, "request", timed):
        yield
    _times.pop()


@contextmanager
def clocked(*name):
    """Time the block, under the words that are in the list that it yields by its end."""
    name, began = list(name), time.process_time()
    yield name
    _times[-1][" ".join(name)].append(1000 * (time.process_time() - began))


def case(name):
    """Arguments for a request that is timed apart from the others to its route."""
    return {"headers": {"X-Case": f"({name})"}}
