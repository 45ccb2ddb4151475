from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.services.online import presence
from tests.days.playing import begun, settle
from tests.tables import HANDS


class Clock:
    """It starts on a Monday evening, and gains a microsecond whenever it is read."""

    time = datetime(2031, 3, 3, 18, 30, tzinfo=UTC)

    def read(self):
        self.time += timedelta(microseconds=1)
        return self.time

    def wait(self, code=None, **length):
        """Let this long pass, and the server do what is then due in the room."""
        self.time += timedelta(**length)
        presence.sweep()
        return code and settle(code)


@pytest.fixture(autouse=True)
def clock(db, monkeypatch):
    """Its time is also that of a row that takes `timezone.now` as its default."""
    clock = Clock()

    class Datetime(datetime):
        now = staticmethod(lambda tz: clock.read())

    monkeypatch.setattr(timezone, "datetime", Datetime)
    return clock


@pytest.fixture
def code(stack_deck, ann, bo):
    """Ann is to lead the 6-6 against Bo, with three days for a move."""
    stack_deck(*HANDS)
    return begun(ann, bo)
