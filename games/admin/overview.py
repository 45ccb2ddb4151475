"""The figures on the admin's first page, counted afresh from the latest games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from games.models import Category, Game, GameResult, Level, Mode, Result, Status
from games.models.results import DECIDED
from games.render.history.charts import columns, percent

LATEST = 5000
DAYS = 30
IDLE = timedelta(days=1)

_FINISHED, _GIVEN_UP, _LEFT = "Finished", "Abandoned: given up", "Abandoned: idle for a day"
_FATES: dict[str, str] = {
    Status.FINISHED: _FINISHED,
    Status.GIVEN_UP: _GIVEN_UP,
    _LEFT: _LEFT,
    Status.STOPPED: "Stopped by an admin or organiser",
    Status.PLAYING: "In play",
    Status.LOBBY: "Not started",
}


class Proportion(NamedTuple):
    label: str
    part: int
    whole: int

    @property
    def percent(self) -> int:
        return round(100 * self.part / self.whole) if self.whole else 0


def overview() -> dict[str, Any]:
    latest = Game.objects.order_by("-created_at", "-pk")[:LATEST]
    games = list(latest.values_list("created_at", "status", "room__changed_at"))
    now = timezone.now()
    fates = Counter(_fate(status, now - changed_at) for _, status, changed_at in games)
    daily = _daily([created_at for created_at, _, _ in games], now.date())
    totals = {
        "Latest games": len(games),
        "Today": daily["today"],
        "Finished": fates[_FINISHED],
        "Abandoned": fates[_GIVEN_UP] + fates[_LEFT],
    }
    results = GameResult.objects.filter(game__in=latest.values("pk"), mode=Mode.BOTS)
    duels = Counter(results.filter(result__in=DECIDED).values_list("category", "level", "result"))
    return {
        "games": len(games),
        "totals": {label: f"{count:,}" for label, count in totals.items()},
        "daily": daily,
        "fates": [Proportion(fate, fates[fate], len(games)) for fate in _FATES.values()],
        "unassisted": _by_level(duels, Category.UNASSISTED),
        "assisted": _by_level(duels, Category.ASSISTED),
        "practice": [each for each in _by_level(duels, Category.PRACTICE) if each.whole],
    }


def _fate(status: str, quiet: timedelta) -> str:
    return _LEFT if status == Status.PLAYING and quiet > IDLE else _FATES[status]


def _daily(moments: Sequence[datetime], today: date) -> dict[str, Any]:
    opened = Counter(moment.date() for moment in moments)
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    if len(moments) == LATEST:
        # The latest games hold only part of their first day, and nothing of those before it.
        days = [day for day in days if day > min(opened)] or [today]
    counts = [opened[day] for day in days]
    chart = columns(counts, len(days))
    middles = [percent(100 * (n + 0.5) / len(days)) for n in range(len(days))]
    return {
        "days": list(zip(days, counts, chart.columns, strict=True)),
        "ticks": chart.up,
        # Under the middle of today's column, and of every seventh before it.
        "labels": list(zip(days, middles, strict=True))[::-7],
        "today": counts[-1],
    }


def _by_level(duels: Counter[tuple[str, str, str]], category: Category) -> list[Proportion]:
    """People's wins against each level. `duels` counts games by category, level and result."""
    return [
        Proportion(
            str(level.label),
            duels[category, level, Result.WON],
            sum(duels[category, level, result] for result in DECIDED),
        )
        for level in Level
    ]
