"""However PostgreSQL ends or cancels a session's work, Django reports an outage."""

import pytest
from django.db import OperationalError, ProgrammingError
from django.db.utils import ConnectionHandler

from dominoes import environment
from tests.hosting import stored
from tests.servers import wait_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]


@pytest.fixture
def cursor(postgres, monkeypatch, tmp_path, django_db_blocker):
    monkeypatch.setenv("DATABASE_URL", postgres.url())
    session = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    session.impatient = True
    with django_db_blocker.unblock():
        yield session.cursor()
        session.close()


@pytest.mark.parametrize(
    ("timeout", "then"),
    [
        ("idle_in_transaction_session_timeout", lambda cursor: cursor.execute("SELECT 1")),
        ("idle_in_transaction_session_timeout", lambda cursor: cursor.db.commit()),
        ("idle_session_timeout", lambda cursor: cursor.execute("SELECT 1")),
    ],
)
def test_a_session_that_timed_out_is_an_outage(cursor, postgres, timeout, then):
    alive = f"SELECT 1 FROM pg_stat_activity WHERE pid = {cursor.connection.info.backend_pid}"
    cursor.execute("BEGIN; " * ("transaction" in timeout) + f"SET {timeout} = 1")
    wait_for(lambda: not stored.query(postgres.url(), alive))
    with pytest.raises(OperationalError):
        then(cursor)


@pytest.mark.parametrize(
    "statements",
    [
        "SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(9)",
        "SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(9)",
        "SET statement_timeout = 50; SELECT pg_sleep(9)",
        "BEGIN READ ONLY; CREATE TABLE moves ()",
    ],
)
def test_a_statement_that_was_stopped_is_an_outage(cursor, statements):
    with pytest.raises(OperationalError):
        cursor.execute(statements)


def test_a_mistake_of_ours_is_no_outage(cursor):
    with pytest.raises(ProgrammingError):
        cursor.execute("SELECT * FROM nowhere")
