"""A player's tries at the daily deals, their streak, and how everyone did on a date."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery

from games.models import DailyTry, Game, Status
from games.models.daily import has_ended

DAY = timedelta(days=1)


class Try(NamedTuple):
    """One try at a daily deal, with that deal's par."""

    date: date
    scored: bool
    status: str
    margin: int | None
    par: int
    code: str | None  # Of its room, unless its game has been deleted.

    @property
    def in_play(self) -> bool:
        return self.status == Status.PLAYING and self.code is not None

    @property
    def given_up(self) -> bool:
        return self.status == Status.GIVEN_UP

    @property
    def against_par(self) -> int | None:
        return None if self.margin is None else self.margin - self.par


class TryHistory:
    """One player's tries, read in one query."""

    def __init__(self, tries: Iterable[Try]) -> None:
        self.tries = list(tries)  # Oldest first.
        self.scored = {each.date: each for each in self.tries if each.scored}
        self.finished = [each for each in self.scored.values() if each.margin is not None]

    @classmethod
    def of(cls, player_id: int | None, day: date | None = None) -> "TryHistory":
        """All the player's tries, or with `day` only those at that date's deal."""
        if player_id is None:
            return cls([])
        tries = DailyTry.objects.filter(player=player_id)
        return cls.read(tries.filter(deal__date=day) if day else tries)

    @classmethod
    def read(cls, tries: QuerySet[DailyTry]) -> "TryHistory":
        code = Subquery(Game.objects.filter(room=OuterRef("room")).values("room__code")[:1])
        rows = tries.order_by("started_at", "pk").values_list(
            "deal__date", "scored", "status", "margin", "deal__par", code
        )
        return cls(Try(*row) for row in rows)

    def in_play(self, day: date) -> Try | None:
        return next((each for each in self.tries if each.date == day and each.in_play), None)

    def may_see(self, day: date) -> bool:
        """Whether the player may see the date's deal: their try is over, or the date has ended."""
        own = self.scored.get(day)
        return has_ended(day) or (own is not None and not own.in_play)

    def streak(self, today: date) -> int:
        """The current run of finished dates. A later date that is missed or given up ends it."""
        runs = self._runs()
        last = max(runs, default=None)
        if last is None or last < today - DAY:
            return 0
        spent = any(day > last and not each.in_play for day, each in self.scored.items())
        return 0 if spent else runs[last]

    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[date, int]:
        """For each finished date, the length of the run that ends on it."""
        runs: dict[date, int] = {}
        for day in sorted(each.date for each in self.finished):
            runs[day] = runs.get(day - DAY, 0) + 1
        return runs


class LinkingLosses(NamedTuple):
    """The scored tries and the streak that linking two players would cost them."""

    dropped: list[Try]  # Of the player's own, those that would become practice. Oldest first.
    heirs_dropped: list[Try]
    streak_lost: int  # The longer streak, if it would not survive.

    @classmethod
    def of(cls, player_id: int, heir_id: int, today: date) -> "LinkingLosses":
        both = scored_tries(player_id, heir_id)
        spare = [each.pk for each in outranked(both)]
        own, heirs = scored_tries(player_id), scored_tries(heir_id)
        longer = max(TryHistory.read(tries).streak(today) for tries in (own, heirs))
        survives = TryHistory.read(both.exclude(pk__in=spare)).streak(today) >= longer
        return cls(
            TryHistory.read(own.filter(pk__in=spare)).tries,
            TryHistory.read(heirs.filter(pk__in=spare)).tries,
            0 if survives else longer,
        )


def scored_tries(*player_ids: int) -> QuerySet[DailyTry]:
    return DailyTry.objects.filter(player__in=player_ids, scored=True)


def outranked(tries: Iterable[DailyTry]) -> list[DailyTry]:
    """The tries that stop counting. At each deal a finished one counts, or else the earliest."""
    ranked = sorted(tries, key=lambda each: (each.margin is None, each.started_at, each.pk))
    best = {each.deal_id: each for each in reversed(ranked)}
    return [each for each in ranked if each is not best[each.deal_id]]


def tally_of(day: date) -> Counter[int | None]:
    """How many scored tries made each margin. None counts those who gave up."""
    ended = (Status.FINISHED, Status.GIVEN_UP)
    tries = DailyTry.objects.filter(deal__date=day, scored=True, status__in=ended)
    return Counter(dict(tries.values_list("margin").annotate(Count("pk"))))


def date_of(room_id: int) -> date | None:
    """The date of the room's daily deal. None while its player is being forgotten."""
    return DailyTry.objects.filter(room=room_id).values_list("deal__date", flat=True).first()
