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
from games.history.score_sheets import ScoreSheet, with_score_sheets
from games.models import Game, GameResult, Level, Result, Status
from games.render.scores import figure
from games.render.words import house_rules, room_title, say, side_name
from games.snapshots.holders import Holder

from .score_sheet import score_sheet_of


def listed_games(results: Sequence[GameResult]) -> list[dict[str, Any]]:
    stored = with_score_sheets(Game.objects.all()).in_bulk([each.game_id for each in results])
    return [_line(r, ScoreSheet(stored[r.game_id])) for r in results if r.game_id in stored]


def _line(result: GameResult, sheet: ScoreSheet) -> dict[str, Any]:
    changes = [change for change in sheet.holders.changes if change.player_id == result.player_id]
    alone = sheet.holders.had_one_seat(result.player_id)

    def shown(holder: Holder) -> Holder:
        yours = alone and holder.player_id == result.player_id
        return replace(holder, name=_("You")) if yours else holder

    holders = sheet.holders.final()
    levels = dict.fromkeys(Level(holder.level).label for holder in holders if holder.level)
    left = alone and holders[result.seat].player_id != result.player_id
    gave_up = any(c.pk == result.seat_change_id and c.kind == c.Kind.GAVE_UP for c in changes)
    return {
        "result": result,
        "gave_up": result.result == Result.LOST and gave_up,
        "game": sheet.game,
        "age": _age(result.started_at),
        "title": room_title(sheet.rules, sheet.game.room.occasion),
        "details": [*levels, *([] if style_of(sheet.rules) else house_rules(sheet.rules))],
        "sheet": score_sheet_of(sheet, shown),
        "left_on": figure(changes[-1].score) if left else "",
        "ruling": _ruling(result, sheet, [shown(holder) for holder in holders]),
    }


def _ruling(result: GameResult, sheet: ScoreSheet, holders: Sequence[Holder]) -> SafeString | None:
    """What a night's organiser made of the game, unless that is just how it ended."""
    if sheet.game.voided:
        return say(_("The organiser overruled this game: it counts for nobody."))
    if not (ruling := sheet.game.ruling):
        return None
    sides = sheet.rules.sides
    won = [any(ruling["won"][seat] for seat in side) for side in sides]
    scores = [ruling["scores"][side[0]] for side in sides]
    if sheet.game.status == Status.STOPPED:
        sentence = _("The organiser decided this result: %(scores)s.")
    elif result.result == Result.OVERRULED or won != [seat.won for seat in sheet.first_seats]:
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
