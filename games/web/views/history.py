"""A player's own games, and their statistics."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.history.entries import Entry, Result, entries_of
from games.history.score_sheets import Holder, ScoreSheet, with_score_sheets
from games.history.statistics import Statistics, Totals, statistics_of, totals_of
from games.models import Game, Level, Mode
from games.render import charts
from games.render.score_sheet import sheet_context
from games.render.words import VARIANT_NAMES, game_title, house_rules, seat_name
from games.web.identity import Request

PAGE = 10
RECENT = 30
FEWEST_SLOTS = 10

FILTERS: dict[str, dict[str, Any]] = {
    "variant": VARIANT_NAMES,
    "mode": dict(Mode.choices),
    "result": dict(Result.choices),
}


@never_cache
@require_safe
def games(request: Request) -> HttpResponse:
    entries = entries_of(request.visitor.player_id)
    chosen = {key: request.GET[key] for key in FILTERS if request.GET.get(key) in FILTERS[key]}
    matching = [entry for entry in entries if chosen.items() <= _traits(entry).items()]
    page = Paginator(matching, PAGE).get_page(request.GET.get("page"))
    labels = {"variant": _("Game"), "mode": _("Opponents"), "result": _("Result")}
    context = {
        "has_games": bool(entries),
        "totals": totals_of(entry for entry in entries if not entry.game.assisted),
        "filters": [(key, labels[key], FILTERS[key], chosen.get(key)) for key in FILTERS],
        "filtered": bool(chosen),
        "page": page,
        "listed": _listed(list(page)),
    }
    return render(request, "history/games.html", context)


@never_cache
@require_safe
def statistics(request: Request) -> HttpResponse:
    player_id, assisted = request.visitor.player_id, request.GET.get("assisted") == "1"
    context = _figures(statistics_of(player_id, assisted=assisted)) if player_id else {}
    return render(request, "history/statistics.html", {**context, "assisted": assisted})


def _traits(entry: Entry) -> dict[str, str]:
    return {"variant": entry.game.variant, "mode": entry.game.mode, "result": entry.result}


def _listed(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    stored = with_score_sheets(Game.objects.all()).in_bulk([entry.game.id for entry in entries])
    return [_line(e, ScoreSheet(stored[e.game.id])) for e in entries if e.game.id in stored]


def _line(entry: Entry, sheet: ScoreSheet) -> dict[str, Any]:
    line = {"entry": entry, "game": sheet.game, "age": _age(entry.game.started_at)}
    try:
        rules = sheet.game.rules
    except ValueError:  # One damaged game must not take the whole list with it.
        return {**line, "title": _("Dominoes")}
    holders = sheet.final_holders
    if len({step.seat for step in entry.steps}) == 1:
        holders[entry.decisive.seat] = Holder(entry.decisive.seat, _("You"), "")
    levels = dict.fromkeys(Level(holder.level).label for holder in holders if holder.level)
    return {
        **line,
        "title": game_title(rules),
        "details": [*levels, *house_rules(rules)],
        "sheet": sheet_context(sheet, holders),
    }


def _age(moment: datetime) -> str:
    """An age rather than a time of day, since the server does not know the player's time zone."""
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}


def _figures(statistics: Statistics) -> dict[str, Any]:
    by_variant = statistics.by_variant
    return {
        "totals": statistics.overall,
        "set_apart": statistics.set_apart,
        "recent": _recent(statistics.overall),
        "by_variant": [
            (n, by_variant[key]) for key, n in VARIANT_NAMES.items() if key in by_variant
        ],
        "by_level": [(Level(level).label, totals) for level, totals in statistics.by_level.items()],
        "rivals": [(seat_name(rival), rival) for rival in statistics.rivals],
        "sharers": [(seat_name(person), person) for person in statistics.sharers],
    }


def _recent(overall: Totals) -> dict[str, Any]:
    games = [Totals([game]) for game in overall.counted[-RECENT:]]
    chart = charts.columns([game.points_a_round for game in games], max(len(games), FEWEST_SLOTS))
    return {"up": chart.up, "columns": list(zip(chart.columns, games, strict=True))}
