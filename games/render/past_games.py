"""A player's games, as the history lists them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from games.history.entries import Entry
from games.history.holders import Holder
from games.history.score_sheets import ScoreSheet, with_score_sheets
from games.models import Game, Level

from .score_sheet import score_sheet_of
from .words import game_title, house_rules


def listed_games(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    stored = with_score_sheets(Game.objects.all()).in_bulk([entry.game.id for entry in entries])
    return [_line(e, ScoreSheet(stored[e.game.id])) for e in entries if e.game.id in stored]


def _line(entry: Entry, sheet: ScoreSheet) -> dict[str, Any]:
    holders = sheet.holders.final()
    if len({step.seat for step in entry.steps}) == 1:
        holders[entry.decisive.seat] = Holder(entry.decisive.seat, _("You"), "")
    levels = dict.fromkeys(Level(holder.level).label for holder in holders if holder.level)
    return {
        "entry": entry,
        "game": sheet.game,
        "age": _age(entry.game.started_at),
        "title": game_title(sheet.rules),
        "details": [*levels, *house_rules(sheet.rules)],
        "sheet": score_sheet_of(sheet, holders),
    }


def _age(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}
