"""The time left at a table, as first rendered. A script then counts it down."""

from datetime import datetime
from math import ceil
from typing import NamedTuple

from django.utils import timezone


class TimeLeft(NamedTuple):
    until: str  # In milliseconds of the server's clock.
    seconds: int

    @property
    def clock(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"


def time_left(time_up_at: datetime | None) -> TimeLeft | None:
    if time_up_at is None:
        return None
    seconds = max(ceil((time_up_at - timezone.now()).total_seconds()), 0)
    return TimeLeft(str(round(time_up_at.timestamp() * 1000)), seconds)
