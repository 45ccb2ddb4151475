"""What a benchmark reports, and the meters that it reads."""

import time
from typing import NamedTuple

import psutil
from django.db import connection

from tests.servers import Server


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    most: float | None = None
    least: float | None = None

    @property
    def missed(self):
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def __str__(self):
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        target = "" if self.most is None else f"at most {self.most:g}"
        target += "" if self.least is None else f"at least {self.least:g}"
        return f"  {self.name:<66}{value:>9} {self.unit:<4}{target}{'  MISSED' * self.missed}"


def bench_server(folder, **settings):
    # All the load comes from one address, and opens rooms faster than any class does.
    return Server(folder, DOMINOES_RATE_LIMITS="off", **settings)


def use_database(sqlite):
    """Point this process's own models at a server's file."""
    connection.close()
    connection.settings_dict["NAME"] = sqlite


def cpu_ms(*processes):
    """Linux's clock for another process, which unlike /proc counts finer than 10 ms."""
    return 1000 * sum(time.clock_gettime(~process.pid << 3 | 2) for process in processes)


def resident_mb(process):
    return psutil.Process(process.pid).memory_info().rss / 1e6
