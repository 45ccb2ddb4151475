"""The end of a round, spelled out, and the end of a game."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Ending, ScoreItem, View, pips
from games.models import Status
from games.render.scores import figure, spelled_sum
from games.render.words import isolated, say, seat_name, side_name
from games.snapshots import Sight

from .seats import about, is_viewers


def result_of(sight: Sight, view: View) -> dict[str, Any]:
    """A row for each seat and, if the round in `view` has ended, its tiles and its sum."""
    outcome, rows = view.outcome, []
    for seat in sight.room.seats:
        row = {**about(sight, seat), "score": figure(view.scores[seat.index])}
        if outcome:
            tiles = outcome.hands[seat.index]
            won = outcome.winner in view.rules.side_of(seat.index)
            row.update(tiles=tiles, pips=pips(tiles), won=won)
        rows.append(row)
    if not outcome:
        return {"rows": rows}
    return {"rows": rows, "ending": _ending(sight, view), "sum": _sum(sight, view)}


def verdict(sight: Sight) -> str:
    """Who has won the game."""
    room = sight.room
    winners = [seat for seat in room.seats if seat.won]
    if room.status == Status.STOPPED:
        return _("This game was stopped.")
    if room.status == Status.GIVEN_UP and not winners:
        return _("Given up, with the others level: the game goes to nobody.")
    if room.status == Status.GIVEN_UP:
        return say(_("Given up: the game goes to %(side)s."), side=side_name(winners))
    if not winners:
        return _("The game is drawn.")
    if any(is_viewers(sight, seat) for seat in winners):
        return _("You and your partner win!") if len(winners) > 1 else _("You win!")
    sentence = _("%(side)s win the game.") if len(winners) > 1 else _("%(side)s wins the game.")
    return say(sentence, side=side_name(winners))


def _ending(sight: Sight, view: View) -> str:
    assert view.outcome
    if view.outcome.winner is None:
        return _("Blocked, with equal hands.")
    if view.outcome.end is Ending.BLOCKED:
        return _("Blocked: the fewest pips win.")
    winner = sight.room.seats[view.outcome.winner]
    if is_viewers(sight, winner):
        return _("You went out.")
    return say(_("%(name)s went out."), name=isolated(seat_name(winner)))


def _sum(sight: Sight, view: View) -> SafeString:
    assert view.outcome
    sums = [_to_side(sight, item) for item in view.outcome.scored]
    return SafeString(". ".join(sums)) if sums else say(_("Nobody scores for the hands."))


def _to_side(sight: Sight, item: ScoreItem) -> SafeString:
    side = [sight.room.seats[index] for index in sight.room.rules.side_of(item.seat)]
    nameless = len(side) == 1 and is_viewers(sight, side[0]) and not side[0].name
    sentence = _("%(sum)s to you") if nameless else _("%(sum)s to %(side)s")
    return say(sentence, sum=spelled_sum(item), side=side_name(side))
