from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.daily import deals as daily_deals
from tests.daily.days import FIRST, day, store


@pytest.fixture
def at(db, monkeypatch):
    """Sets the clock to an hour, in UTC, of a numbered day. It starts at noon of day 0."""

    def set_clock(number, hour=12):
        moment = datetime(*FIRST.timetuple()[:3], tzinfo=UTC) + timedelta(number, hours=hour)
        monkeypatch.setattr(timezone, "now", lambda: moment)

    for number in range(-3, 6):
        store(day(number))
    monkeypatch.setattr(daily_deals, "prepare", lambda _: None)
    set_clock(0)
    return set_clock
