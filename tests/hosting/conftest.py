"""Lets these tests be coroutines, and shares the slow-starting servers between them."""

import asyncio
import inspect
import threading
from functools import cache

import pytest

from tests.hosting.backends import Postgres, Redis
from tests.servers import Server


@cache
def _loop():
    # A thread of its own: sockets answer pings between tests, and Playwright has the main one.
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _run(coroutine):
    return asyncio.run_coroutine_threadsafe(asyncio.wait_for(coroutine, 240), _loop()).result()


async def _close(things):
    await asyncio.gather(*(thing.close() for thing in things))


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    _run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(scope="session")
def run():
    return _run


@pytest.fixture
def tidy():
    """Hands back the browser or table that it is given, and closes it after the test."""
    opened = []
    yield lambda thing: opened.append(thing) or thing
    _run(_close(opened))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as backend:
        yield backend


@pytest.fixture(scope="session")
def redis():
    with Redis() as backend:
        yield backend


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    """One server on SQLite. It trusts loopback, so that each test can name its own address."""
    with Server(
        tmp_path_factory.mktemp("embedded"), DOMINOES_TRUSTED_PROXIES="127.0.0.1"
    ) as server:
        yield server
