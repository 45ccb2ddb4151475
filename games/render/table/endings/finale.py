"""The end of a game: who won, how it went, and every side's total."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.engine import Ending, View
from games.models import Status
from games.render.scores import figure
from games.render.table.notices.departures import who_gave_up
from games.render.table.seats import about, is_viewers, nameless_viewers_seat
from games.render.words import say, side_name
from games.snapshots import ROOM_KINDS, RoomFacts, Sight
from games.snapshots.room_kinds import Headline

from .game_story import how_it_was_won
from .routs import level_offered


def finale_of(sight: Sight, view: View, round_ending: str) -> dict[str, Any]:
    """The game's end. `round_ending` says how its last round ended, if that did."""
    room = sight.room
    features = ROOM_KINDS[room.occasion].headline(sight)
    won = any(seat in room.winners for seat in room.seats_of(sight.player_id))
    return {
        "headline": features or Headline(who_won(sight), _story(sight, view, round_ending), won),
        "sides": _ranked(sight, view, crowned=not features or features.celebrates),
        "race": _race(room),
        "rematch_asked": any(seat.ready for seat in room.seats),
        "offer": level_offered(sight),
    }


def _story(sight: Sight, view: View, round_ending: str) -> Sequence[str]:
    room = sight.room
    if room.feature.void:
        return [_("It counts for nobody in the standings.")]
    if ruling := room.feature.ruling:
        scores = "\N{NO-BREAK SPACE}–\N{NO-BREAK SPACE}".join(
            figure(ruling.scores[side[0]]) for side in room.rules.sides
        )
        return [_("The organiser decided this result: %(scores)s.") % {"scores": scores}]
    if room.status != Status.FINISHED:
        who = who_gave_up(sight) if room.status == Status.GIVEN_UP else ""
        return [who] if who else []
    told = how_it_was_won(room.rules, room.round_scores, [seat.index for seat in room.winners])
    was_sudden = view.outcome and view.outcome.end is Ending.TARGET
    return [round_ending, *told] if was_sudden or len(room.round_scores) == 1 else told


def _ranked(sight: Sight, view: View, *, crowned: bool) -> list[dict[str, Any]]:
    """The sides with their totals, the winners first and the rest from best to worst."""
    room = sight.room
    totals = room.feature.ruling.scores if room.feature.ruling else view.scores
    merits, winners = room.rules.variant.merits(totals), [seat.index for seat in room.winners]
    return [
        {
            "side": room.rules.side_number(side[0]),
            "seats": [about(sight, room.seats[index]) for index in side],
            "total": figure(totals[side[0]]),
            "won": crowned and side[0] in winners,
        }
        for side in sorted(room.rules.sides, key=lambda s: (s[0] not in winners, -merits[s[0]]))
    ]


def _race(room: RoomFacts) -> dict[str, Any] | None:
    """A chart of the totals, a unit across for each round and a unit down for each point."""
    rules, rounds = room.rules, room.round_scores
    if len(rounds) < 2 or room.status != Status.FINISHED or room.feature.ruling:
        return None
    steps = [(0,) * rules.players, *(round_.totals for round_ in rounds)]
    top, bottom = max(map(max, steps)), min(map(min, steps))
    return {
        "rounds": len(rounds),
        "height": max(top - bottom, 1),
        "lines": [
            " ".join(f"{number},{top - totals[side[0]]}" for number, totals in enumerate(steps))
            for side in rules.sides
        ],
    }


def who_won(sight: Sight) -> str:
    """A sentence on who has won the game, in which any name is HTML."""
    room = sight.room
    winners, status = room.winners, Status.FINISHED if room.feature.ruling else room.status
    is_own = any(is_viewers(sight, seat) for seat in winners)
    if status == Status.STOPPED:
        return _("This game was stopped.")
    if status == Status.GIVEN_UP and not winners and room.policy.forfeits:
        return _("Given up: the game goes to nobody.")
    if status == Status.GIVEN_UP and not winners:
        return _("Given up, with the others level: the game goes to nobody.")
    if status == Status.GIVEN_UP and not is_own:
        return say(_("Given up: the game goes to %(side)s."), side=side_name(winners))
    if not winners:
        return _("The game is drawn.")
    if len(winners) > 1 and not room.rules.teams:
        you = nameless_viewers_seat(sight, winners)
        return say(_("%(side)s share the win."), side=side_name(winners, you))
    if is_own:
        return _("You and your partner win!") if len(winners) > 1 else _("You win!")
    sentence = _("%(side)s win the game.") if len(winners) > 1 else _("%(side)s wins the game.")
    return say(sentence, side=side_name(winners))
