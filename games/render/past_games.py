"""A player's games, as the history lists them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from games.engine import style_of
from games.history.entries import Entry
from games.history.score_sheets import ScoreSheet, with_score_sheets
from games.models import Game, Level
from games.snapshots.holders import Holder

from .score_sheet import score_sheet_of
from .scores import figure
from .words import house_rules, room_title


def listed_games(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    stored = with_score_sheets(Game.objects.all()).in_bulk([entry.game.id for entry in entries])
    return [_line(e, ScoreSheet(stored[e.game.id])) for e in entries if e.game.id in stored]


def _line(entry: Entry, sheet: ScoreSheet) -> dict[str, Any]:
    alone = len({step.seat for step in entry.steps}) == 1

    def shown(holder: Holder) -> Holder:
        yours = alone and holder.player_id == entry.player_id
        return replace(holder, name=_("You")) if yours else holder

    holders = sheet.holders.final()
    levels = dict.fromkeys(Level(holder.level).label for holder in holders if holder.level)
    changes = [change for change in sheet.holders.changes if change.player_id == entry.player_id]
    left = alone and holders[entry.decisive.seat].player_id != entry.player_id
    return {
        "entry": entry,
        "game": sheet.game,
        "age": _age(entry.game.started_at),
        "title": room_title(sheet.rules, sheet.game.room.occasion),
        "details": [*levels, *([] if style_of(sheet.rules) else house_rules(sheet.rules))],
        "sheet": score_sheet_of(sheet, shown),
        "left_on": figure(sheet.score_at(changes[-1])) if left and changes else "",
    }


def _age(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}
