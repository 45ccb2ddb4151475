"""A player's games, as the history lists them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from games.engine import style_of
from games.history.entries import Entry, Result
from games.history.score_sheets import ScoreSheet, with_score_sheets
from games.models import Game, Level, Status
from games.render.scores import figure
from games.render.words import house_rules, room_title, say, side_name
from games.snapshots.holders import Holder

from .score_sheet import score_sheet_of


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
        "ruling": _ruling(entry, sheet, [shown(holder) for holder in holders]),
    }


def _ruling(entry: Entry, sheet: ScoreSheet, holders: Sequence[Holder]) -> SafeString | None:
    """What a night's organiser made of the game, unless that is just how it ended."""
    if entry.game.voided:
        return say(_("The organiser overruled this game: it counts for nobody."))
    if not (ruling := entry.ruling):
        return None
    sides = sheet.rules.sides
    won = [any(ruling.won[seat] for seat in side) for side in sides]
    scores = [ruling.scores[side[0]] for side in sides]
    if entry.game.status == Status.STOPPED:
        sentence = _("The organiser decided this result: %(scores)s.")
    elif entry.result == Result.OVERRULED or won != [seat.won for seat in sheet.first_seats]:
        sentence = _("The organiser overruled this result: %(scores)s.")
    elif scores != [seat.score for seat in sheet.first_seats]:
        sentence = _("The organiser overruled the score: %(scores)s.")
    else:
        return None
    parts = (
        say(
            _("%(side)s %(score)s (won)") if has_won else "%(side)s %(score)s",
            side=side_name(holders[seat] for seat in side),
            score=figure(score),
        )
        for side, score, has_won in zip(sides, scores, won, strict=True)
    )
    return say(sentence, scores=SafeString(", ".join(parts)))


def _age(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}
