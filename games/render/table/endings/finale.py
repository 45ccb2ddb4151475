"""The end of a game: who won, the score by round, and one thing worth knowing."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from games.engine import Rules, View
from games.models import Status
from games.render.scores import figure, points
from games.render.table.notices.departures import who_gave_up
from games.render.table.seats import about, is_viewers, nameless_viewers_seat
from games.render.words import say, side_name
from games.snapshots import RoomFacts, Sight
from games.snapshots.facts import RoundScore

LONG_RUN = 3  # Rounds won in a row.
COMEBACK = 0.25  # Of the target.


def finale_of(sight: Sight, view: View) -> dict[str, Any]:
    room = sight.room
    result_says_all = view.outcome and len(room.round_scores) == 1
    return {
        "verdict": verdict(sight),
        "winners": [about(sight, seat) for seat in room.winners],
        "fact": _fact(room),
        "rematch_asked": any(seat.ready for seat in room.seats),
        "sides": [] if result_says_all else [_by_round(sight, view, s) for s in room.rules.sides],
    }


def _fact(room: RoomFacts) -> str:
    if room.feature.void:
        return _("It counts for nobody in the standings.")
    if ruling := room.feature.ruling:
        scores = "\N{NO-BREAK SPACE}–\N{NO-BREAK SPACE}".join(
            figure(ruling.scores[side[0]]) for side in room.rules.sides
        )
        return _("The organiser decided this result: %(scores)s.") % {"scores": scores}
    if room.status == Status.FINISHED:
        return worth_knowing(room.rules, room.round_scores, [seat.index for seat in room.winners])
    return who_gave_up(room) if room.status == Status.GIVEN_UP else ""


def _by_round(sight: Sight, view: View, side: Sequence[int]) -> dict[str, Any]:
    room, seat = sight.room, side[0]
    rounds = [(figure(round_.points[seat]), round_.winner in side) for round_ in room.round_scores]
    if view.scores != view.start.scores and not view.outcome:
        rounds.append((figure(view.scores[seat] - view.start.scores[seat]), False))
    return {
        "seats": [about(sight, room.seats[index]) for index in side],
        "rounds": rounds,
        "total": figure(view.scores[seat]),
        "won": room.seats[seat] in room.winners,
    }


def verdict(sight: Sight) -> str:
    """Who has won the game."""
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


def worth_knowing(rules: Rules, rounds: Sequence[RoundScore], winners: Sequence[int]) -> str:
    """One sentence on how the game was won. It names nobody, as seats may have changed hands."""
    if not winners or not rounds or set(winners) != set(rules.side_of(winners[0])):
        return ""
    seat, merits = winners[0], rules.variant.merits
    others = [other for other in rules.seats if other not in rules.side_of(seat)]
    leads = [(m := merits(r.totals))[seat] - max(m[other] for other in others) for r in rounds]
    runs = groupby(round_.winner in winners for round_ in rounds)
    run = max((len(list(its)) for won, its in runs if won), default=0)
    if not rules.marks and rules.target and -min(leads) >= rules.target * COMEBACK:
        return _("A comeback from %(points)s behind.") % {"points": points(-min(leads))}
    if run >= LONG_RUN:
        return _("%(number)d rounds won in a row.") % {"number": run}
    if rules.marks:
        return _("It took %(number)d rounds.") % {"number": len(rounds)}
    if len(rounds) > 1:
        number, best = max(enumerate(rounds, 1), key=lambda each: merits(each[1].points)[seat])
        sentence = _("The best round on the way was round %(number)d, with %(points)s.")
        return sentence % {"number": number, "points": points(best.points[seat])}
    return _("Won by %(points)s.") % {"points": points(leads[0])} if leads[0] > 0 else ""
