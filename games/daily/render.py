"""The daily deal's page, its line on the home page, and its warning on a link's page."""

from collections import Counter
from datetime import date, datetime, time
from math import ceil
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import DailyDeal, Level
from games.models.daily import end_of, has_ended
from games.render.scores import points, signed
from games.render.tiles import tile_back
from games.snapshots.room_kinds import Headline

from .challenge import RULES
from .history import DAY, LinkingLosses, Try, TryHistory

DAYS_LISTED = 30  # Before today. An older date can be opened only if it has a deal.
WEEK = 7
DROPPED_LISTED = 3
FAR = 20  # Points from par, where the tally's outer bands begin.


class Day(NamedTuple):
    """A date as the week and the list of earlier deals show it."""

    date: date
    kind: str
    mark: str
    words: str

    @property
    def url(self) -> str:
        return page_of(self.date)


class Bar(NamedTuple):
    """A row of a chart. Its start and length are percentages."""

    label: Any
    figure: str
    start: int
    length: int
    yours: bool
    kind: str = ""


def page_of(day: date) -> str:
    query = None if day == timezone.localdate() else {"date": day.isoformat()}
    return reverse("daily", query=query)


def home_line(try_history: TryHistory, today: date) -> dict[str, Any]:
    own = try_history.scored.get(today)
    words = verdict(own) if own else _("Can you beat par?")
    return {"date": today, "words": words, "streak": try_history.streak(today)}


def daily_page(
    day: date,
    today: date,
    try_history: TryHistory,
    deal: DailyDeal | None,
    tally: Counter[int | None],
    origin: str,
) -> dict[str, Any]:
    """The context of a date's page.

    Par and the tally are left out until the player may see them.
    """
    own, in_play = try_history.scored.get(day), try_history.in_play(day)
    ended = [each for each in try_history.tries if each.date == day and not each.in_play]
    practice = ended[-1] if ended and has_ended(day) and not ended[-1].scored else None
    result = practice or (own if own and not own.in_play else None)
    days = [_day(today - n * DAY, today, try_history) for n in range(DAYS_LISTED + 1)]
    week = days[:WEEK][::-1]
    streak, yesterday = try_history.streak(today), try_history.scored.get(today - DAY)
    page: dict[str, Any] = {
        "day": day,
        "today": today,
        "is_today": day == today,
        "has_ended": has_ended(day),
        "ends_at": end_of(day),
        "in_play": in_play,
        "result": result,
        "verdict": verdict(result) if result else "",
        "scored_verdict": verdict(own) if own and practice else "",
        "backs": [tile_back(RULES.tile_set)] * RULES.hand_size,
        "players": tally.total(),
        "streak": streak,
        "best_streak": try_history.best_streak(),
        "finished": len(try_history.finished),
        "made_par": sum((each.against_par or 0) >= 0 for each in try_history.finished),
        "today_is_spent": today in try_history.scored and not try_history.in_play(today),
        "left_open": yesterday if yesterday and yesterday.in_play and day == today else None,
        "until_next": _time_left_of(today),
        "week": week if any(each.date in try_history.scored for each in week) else [],
        "earlier": days[1:],
    }
    if deal and try_history.may_see(day):
        counted = own if own and (own.margin is not None or own.given_up) else None
        page["ladder"] = _ladder(deal, result) if result else None
        page["bands"] = _bands(deal.par, tally, counted) if tally.total() > bool(counted) else None
        page["standing"] = _standing(tally, counted) if counted else ""
    if own and own.margin is not None:
        page["share_line"] = share_line(own, streak if day == today else 0, origin)
    return page


def verdict(attempt: Try) -> str:
    gap = attempt.against_par
    if gap is None:
        return (
            _("In play") if attempt.in_play else _("Given up") if attempt.given_up else _("Stopped")
        )
    return _against_par(gap)


def headline_against_par(margin: int, par: int, *, is_own: bool) -> Headline:
    """What a finished try's table leads with."""
    if margin > 0:
        played = _("The round was won by %(points)s.") % {"points": points(margin)}
    elif margin < 0:
        played = _("The round was lost by %(points)s.") % {"points": points(-margin)}
    else:
        played = _("Nobody scored.")
    aim = _("Par is a win by %(points)s.") % {"points": points(par)}
    return Headline(_against_par(margin - par), [played, aim], is_own and margin >= par)


def _against_par(gap: int) -> str:
    if gap > 0:
        return _("%(points)d better than par") % {"points": gap}
    return _("%(points)d short of par") % {"points": -gap} if gap else _("Level with par")


def linking_warning(losses: LinkingLosses) -> dict[str, Any]:
    """The latest of the tries that linking would make practice, and any streak that would end."""
    here, there = _("%(date)s, on this device"), _("%(date)s, on the other device")
    dropped = [(each, here) for each in losses.dropped]
    dropped += [(each, there) for each in losses.heirs_dropped]
    dropped.sort(key=lambda pair: pair[0].date, reverse=True)
    return {
        "dropped": [
            (where % {"date": date_format(each.date)}, verdict(each))
            for each, where in dropped[:DROPPED_LISTED]
        ],
        "unlisted": len(dropped[DROPPED_LISTED:]),
        "streak_lost": losses.streak_lost,
    }


def share_line(attempt: Try, streak: int, origin: str) -> str:
    """The line that a player shares. It gives only the gap to par, so as to spoil nothing."""
    gap = attempt.against_par or 0
    title = _("Dominoes, %(date)s") % {"date": date_format(attempt.date)}
    parts = [title, f"★ {verdict(attempt)}" if gap >= 0 else verdict(attempt)]
    if streak > 1:
        days = ngettext("%(count)s day in a row", "%(count)s days in a row", streak)
        parts.append(days % {"count": streak})
    return " · ".join([*parts, origin + reverse("daily")])


def _time_left_of(today: date) -> str:
    midnight = datetime.combine(today + DAY, time(), timezone.get_current_timezone())
    hours, minutes = divmod(ceil((midnight - timezone.now()).total_seconds() / 60), 60)
    words = _("%(hours)d h %(minutes)d min") if hours else _("%(minutes)d min")
    return words % {"hours": hours, "minutes": minutes}


def _day(day: date, today: date, try_history: TryHistory) -> Day:
    own = try_history.scored.get(day)
    if own is None:
        return Day(day, "open" if day == today else "missed", "", _("Not played"))
    if (gap := own.against_par) is not None:
        return Day(day, "made" if gap >= 0 else "short", signed(gap), verdict(own))
    return Day(day, "open" if own.in_play else "spent", "…" if own.in_play else "×", verdict(own))


def _ladder(deal: DailyDeal, result: Try) -> list[Bar]:
    """The player's margin among those of the bots in the same seat."""
    rungs: list[tuple[Any, int, bool]] = [
        (_("Hard (par)"), deal.par, False),
        (Level.MEDIUM.label, deal.medium, False),
        (_("Easy (average)"), deal.easy, False),
    ]
    if result.margin is not None:
        rungs.insert(0, (_("You"), result.margin, True))
    rungs.sort(key=lambda rung: -rung[1])
    low, high = min(0, rungs[-1][1]), max(1, rungs[0][1])
    scale = 98 / (high - low)
    return [
        Bar(
            label,
            signed(margin),
            round((min(margin, 0) - low) * scale),
            max(round(abs(margin) * scale), 1),
            yours,
            "lost" if margin < 0 else "won",
        )
        for label, margin, yours in rungs
    ]


def _bands(par: int, tally: Counter[int | None], own: Try | None) -> list[Bar]:
    numbers = {"far": FAR, "near": FAR - 1}
    labels = [
        _("%(far)d or more better") % numbers,
        _("1 to %(near)d better") % numbers,
        _("Level with par"),
        _("1 to %(near)d short") % numbers,
        _("%(far)d or more short") % numbers,
        _("Given up"),
    ]

    def band(margin: int | None) -> int:
        if margin is None:
            return len(labels) - 1
        return sum(margin - par < floor for floor in (FAR, 1, 0, 1 - FAR))

    counts = Counter[int]()
    for margin, players in tally.items():
        counts[band(margin)] += players
    most, yours = max(counts.values()), band(own.margin) if own else None
    return [
        Bar(label, str(counts[n]), 0, ceil(100 * counts[n] / most), n == yours)
        for n, label in enumerate(labels)
        if counts[n] or n < len(labels) - 1
    ]


def _standing(tally: Counter[int | None], own: Try) -> str:
    if own.margin is None or tally.total() < 2:
        return ""
    ahead = sum(n for margin, n in tally.items() if margin is not None and margin > own.margin)
    shared = tally[own.margin] > 1
    words = _("You share place %(place)d of %(players)d.")
    words = words if shared else _("You are in place %(place)d of %(players)d.")
    return words % {"place": ahead + 1, "players": tally.total()}
