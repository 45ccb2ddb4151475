"""The figures on the admin's first page, counted afresh from the latest games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.engine.sides import side_of
from games.models import Category, Game, Level, Mode, Seat, Status
from games.render.history.charts import columns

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


class _Duel(NamedTuple):
    """A game against the computer, under the level of its strongest opponent."""

    level: str
    won: bool
    category: Category


def overview() -> dict[str, Any]:
    latest = Game.objects.order_by("-created_at", "-pk")[:LATEST]
    games = list(latest.values_list("created_at", "status", "room__changed_at"))
    now = timezone.now()
    fates = Counter(_fate(status, now - changed_at) for _, status, changed_at in games)
    duels = _duels(latest)
    return {
        "games": len(games),
        "finished": fates[_FINISHED],
        "abandoned": fates[_GIVEN_UP] + fates[_LEFT],
        "daily": _daily([created_at for created_at, _, _ in games], now.date()),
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
    middles = [f"{100 * (n + 0.5) / len(days):.1f}%" for n in range(len(days))]
    return {
        "days": list(zip(days, counts, chart.columns, strict=True)),
        "ticks": chart.up,
        # Under the middle of today's column, and of every seventh before it.
        "labels": list(zip(days, middles, strict=True))[::-7],
        "today": counts[-1],
    }


def _duels(games: QuerySet[Game]) -> list[_Duel]:
    seats = Seat.objects.filter(
        game__in=games.values("pk"),
        game__room__mode=Mode.BOTS,
        game__status__in=[Status.FINISHED, Status.GIVEN_UP],
    ).values_list(
        "game",
        "game__teams",
        "game__assisted",
        "game__practice",
        "index",
        "level",
        "won",
    )
    opponents: dict[int, list[str]] = defaultdict(list)
    people = {}
    for game, teams, assisted, practice, index, level, won in seats:
        if index == 0:
            people[game] = won, Category.of(assisted, practice)
        elif level and index not in side_of(0, teams):
            opponents[game].append(level)
    return [
        _Duel(max(opponents[game], key=Level.values.index), *result)
        for game, result in people.items()
        if opponents[game]
    ]


def _by_level(duels: Sequence[_Duel], category: Category) -> list[Proportion]:
    duels = [duel for duel in duels if duel.category == category]
    played = Counter(duel.level for duel in duels)
    won = Counter(duel.level for duel in duels if duel.won)
    return [Proportion(str(label), won[level], played[level]) for level, label in Level.choices]
