"""However PostgreSQL ends or cancels a transaction, it is an outage. A command has no time-out."""

import pytest
from django.db import OperationalError, ProgrammingError, connections
from django.db.utils import ConnectionHandler

from dominoes import environment
from games.services.changes import writing
from tests.hosting import stored
from tests.servers import dominoes, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]


@pytest.fixture
def cursor(postgres, monkeypatch, tmp_path, django_db_blocker):
    """Of a connection to PostgreSQL, which is this thread's default one for the test."""
    monkeypatch.setenv("DATABASE_URL", postgres.url())
    session = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    usual, connections["default"] = connections["default"], session
    with django_db_blocker.unblock():
        yield session.cursor()
        session.close()
    connections["default"] = usual


@pytest.mark.parametrize("statements", [["SELECT 1"], []], ids=["a query", "the commit"])
def test_a_transaction_that_timed_out_is_an_outage(cursor, postgres, statements):
    alive = f"SELECT 1 FROM pg_stat_activity WHERE pid = {cursor.connection.info.backend_pid}"

    def idle_too_long():
        with writing():
            cursor.execute("SET idle_in_transaction_session_timeout = 1")
            wait_for(lambda: not stored.query(postgres.url(), alive))
            for statement in statements:
                cursor.execute(statement)

    with pytest.raises(OperationalError):
        idle_too_long()


@pytest.mark.parametrize(
    "statements",
    [
        "SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(9)",
        "SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(9)",
        "SET statement_timeout = 50; SELECT pg_sleep(9)",
        "SET TRANSACTION READ ONLY; CREATE TABLE moves ()",
    ],
)
def test_a_statement_that_was_stopped_is_an_outage(cursor, statements):
    with pytest.raises(OperationalError), writing():
        cursor.execute(statements)


def test_a_mistake_of_ours_is_no_outage(cursor):
    with pytest.raises(ProgrammingError), writing():
        cursor.execute("SELECT * FROM nowhere")


def printed_by(script, postgres, folder):
    result = dominoes(folder, "shell", "-v0", "-c", script, DATABASE_URL=postgres.url())
    assert result.returncode == 0, result.stderr
    return result.stdout.decode().split()


SHOW_TIME_OUTS = """
import asyncio
from django.db import connection
from games.runtime.database_threads import in_thread

def show():
    with connection.cursor() as cursor:
        for name in "lock_timeout", "idle_in_transaction_session_timeout":
            print(cursor.execute(f"SHOW {name}").fetchone()[0])

show()
asyncio.run(in_thread(show, seconds=60))
"""


def test_only_a_servers_threads_have_time_outs(postgres, tmp_path):
    assert printed_by(SHOW_TIME_OUTS, postgres, tmp_path) == ["0", "0", "1s", "5s"]


OUTLAST_EVERY_THREAD = """
import asyncio
from django.db import connection
from games.runtime.database_threads import THREADS, in_thread

def ask(query):
    with connection.cursor() as cursor:
        return cursor.execute(query).fetchone()[0]

async def main():
    stuck = [in_thread(ask, "SELECT pg_sleep(100)", seconds=2) for _ in range(THREADS)]
    print(*{type(error).__name__ for error in await asyncio.gather(*stuck, return_exceptions=True)})
    print(await in_thread(ask, "SELECT 1", seconds=30))

asyncio.run(main())
"""


def test_a_query_that_outlasts_its_deadline_gives_its_thread_back(postgres, tmp_path):
    assert printed_by(OUTLAST_EVERY_THREAD, postgres, tmp_path) == ["DeadlinePassed", "1"]
