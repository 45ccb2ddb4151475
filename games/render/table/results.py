"""The end of a round, spelled out, and the end of a game."""

from collections.abc import Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Ending, Outcome, ScoreItem, View, pips
from games.models import Setback, Status
from games.render.scores import figure, spelled_sum
from games.render.words import isolated, say, seat_name, side_name
from games.snapshots import SeatFacts, Sight
from games.snapshots.holders import Holder

from .seats import about, is_viewers, seats_in_round


def result_of(sight: Sight, view: View, finishers: Sequence[Holder] = ()) -> dict[str, Any]:
    """A row for each seat and, if the round in `view` has ended, its tiles and its sum."""
    outcome, seats, rows = view.outcome, seats_in_round(sight, finishers), []
    for seat in seats:
        row = {**about(sight, seat), "score": figure(view.scores[seat.index])}
        if outcome:
            tiles = outcome.hands[seat.index]
            won = outcome.winner in view.rules.side_of(seat.index)
            row.update(tiles=tiles, pips=pips(tiles), won=won)
        rows.append(row)
    if not outcome:
        return {"rows": rows}
    last_tile = [_to_side(sight, seats, item) for item in view.events[-1].scored]
    return {
        "rows": rows,
        "ending": _ending(sight, seats, outcome),
        "last_tile": [say(_("The last tile: %(score)s"), score=score) for score in last_tile],
        "sum": _sum(sight, seats, outcome),
    }


def wins_of(sight: Sight) -> list[tuple[str, int]]:
    return [(seat_name(wins), wins.games) for wins in sight.room.wins]


def setback_of(sight: Sight) -> str:
    """Why the room shows this game again."""
    sentences: dict[str, str] = {
        Setback.STOPPED: _("The rematch was stopped before it began. This was the game before."),
        Setback.DELETED: _("The admin deleted the latest game. This was the game before."),
    }
    return sentences.get(sight.room.setback, "")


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


def _ending(sight: Sight, seats: Sequence[SeatFacts], outcome: Outcome) -> str:
    if outcome.winner is None:
        return _("Blocked, with equal hands.")
    if outcome.end is Ending.BLOCKED:
        return _("Blocked: the fewest pips win.")
    winner = seats[outcome.winner]
    if is_viewers(sight, winner):
        return _("You went out.")
    return say(_("%(name)s went out."), name=isolated(seat_name(winner)))


def _sum(sight: Sight, seats: Sequence[SeatFacts], outcome: Outcome) -> SafeString:
    sums = [_to_side(sight, seats, item) for item in outcome.scored]
    return SafeString(". ".join(sums)) if sums else say(_("Nobody scores for the hands."))


def _to_side(sight: Sight, seats: Sequence[SeatFacts], item: ScoreItem) -> SafeString:
    side = [seats[index] for index in sight.room.rules.side_of(item.seat)]
    others = [seat for seat in side if seat.name or not is_viewers(sight, seat)]
    if not others:
        return say(_("%(sum)s to you"), sum=spelled_sum(item))
    sentence = _("%(sum)s to %(side)s") if others == side else _("%(sum)s to you and %(side)s")
    return say(sentence, sum=spelled_sum(item), side=side_name(others))
