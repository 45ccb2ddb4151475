"""The end of a round: the hands as they lie on the felt, and how their pips became points."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from games.engine import Outcome, Reason, Rules, ScoreItem, View, pips
from games.engine.sides import Side
from games.models import RollbackReason
from games.render.reckoning import award, how_it_ended, reckon, round_totals
from games.render.scores import figure, signed, spelled_sum
from games.render.table.cards import round_the_table
from games.render.table.seats import about, nameless_viewers_seat, seats_in_round, viewers_seat
from games.render.words import say, seat_name
from games.snapshots import SeatFacts, Sight
from games.snapshots.holders import Holder

CROWDS = (6, 12, 24, 44)  # The widths of all the tiles left, past which they are drawn smaller.


def result_of(sight: Sight, view: View, finishers: Sequence[Holder] = ()) -> dict[str, Any]:
    """The hands and the sum of the round in `view`. A game may be over with no round ended."""
    outcome, seats = view.outcome, seats_in_round(sight, finishers)
    if not outcome:
        return {"ending": ""}
    rules, you = view.rules, nameless_viewers_seat(sight, seats)
    to_side = partial(award, rules, seats, you)
    calls, steps, total = reckon(rules, outcome, seats, you)
    if any(item.reason == Reason.OWN_HAND for item in outcome.scored):  # The hands have the pips.
        steps = [to_side(item) for item in outcome.scored if item.reason != Reason.OWN_HAND]
        total = say(_("Each adds their own pips: low wins"))
    last_items = view.events[-1].scored
    if rules.variant.hands_score:
        last_tile = [say(_("The last tile: %(score)s"), score=to_side(i)) for i in last_items]
    else:  # Then they are all that the ending is worth.
        last_tile = [say("%(sum)s", sum=spelled_sum(item)) for item in last_items]
    in_order = round_the_table(rules, sight.seat.index if sight.seat else 0)
    sides = dict.fromkeys(map(rules.side_of, in_order))
    near, *far = (_heap(sight, view, outcome, seats, side) for side in sides)
    width = sum(len(tile) - 1 for hand in outcome.hands for tile in hand)  # A triangle is two.
    return {
        "near": near,
        "far": far,
        "crowd": sum(width > most for most in CROWDS),
        "ending": how_it_ended(rules, outcome, seats, viewers_seat(sight, seats)),
        "prize": _prize(rules, outcome, last_items),
        "counts_pips": rules.variant.hands_score,
        "calls": calls,
        "steps": [*last_tile, *steps],
        "sum": total,
        "totals": round_totals(rules, outcome, seats, view.events, you),
    }


def _heap(
    sight: Sight, view: View, outcome: Outcome, seats: Sequence[SeatFacts], side: Side
) -> dict[str, Any]:
    """A side's hands. Partners' pips are added together only if the rules added them."""
    hands, counted = outcome.hands, _is_counted(view.rules, outcome, side)
    is_added = all(hands[seat] for seat in side) and (counted or side in outcome.compared)
    return {
        "side": view.rules.side_number(side[0]),
        "hands": [
            {**about(sight, seats[seat]), "tiles": hands[seat], "pips": pips(hands[seat])}
            for seat in side
        ],
        "counted": counted,
        "together": sum(pips(hands[seat]) for seat in side) if side[1:] and is_added else None,
        "score": figure(view.scores[side[0]]),
    }


def _is_counted(rules: Rules, outcome: Outcome, side: Side) -> bool:
    """Whether the pips that the side was left with went into anyone's score."""
    for item in outcome.scored:
        if item.reason == Reason.HANDS:
            has_every_hand = len(item.added) + len(item.deducted) > rules.players - len(side)
            return item.seat not in side or has_every_hand
    return any(item.reason == Reason.OWN_HAND for item in outcome.scored)


def _prize(
    rules: Rules, outcome: Outcome, last_items: Sequence[ScoreItem]
) -> dict[str, Any] | None:
    """All that the ending gave the round's winner, if it gave them anything to keep."""
    if outcome.winner is None or outcome.wiped or rules.variant.low_wins:
        return None
    won = sum(item.points for item in (outcome.scored if rules.variant.hands_score else last_items))
    return {"points": signed(won), "side": rules.side_number(outcome.winner)} if won else None


def wins_of(sight: Sight) -> list[tuple[str, int]]:
    return [(seat_name(wins), wins.games) for wins in sight.room.wins]


def rollback_notice(sight: Sight) -> str:
    """The sentence that says why the room has gone back to this game."""
    sentences: dict[str, str] = {
        RollbackReason.STOPPED: _(
            "The rematch was stopped before it began. This was the game before."
        ),
        RollbackReason.DELETED: _("The admin deleted the latest game. This was the game before."),
    }
    return sentences.get(sight.room.setback, "")
