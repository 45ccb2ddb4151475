"""Which level to offer after a one-sided game against the computer."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import Rules
from games.models import Level, Status
from games.snapshots import Sight
from games.snapshots.facts import RoundScore

LEAST_MARGIN = 40  # In points. Less is one lucky hand.
LEAST_MARGIN_IN_PLAY = 20  # Where hands do not score, and points come a few at a time.
# The most that the smaller total may be, as a share of the larger:
SHARE_WHERE_ONE_SCORES = 1 / 4  # where only a round's winner scores,
SHARE_WHERE_ALL_SCORE = 1 / 2  # and where everyone scores in every round.


class Offer(NamedTuple):
    level: str
    words: str


def level_offered(sight: Sight) -> Offer | None:
    """The level above the strongest opponent's after routing them, or below it after a rout."""
    room, seat = sight.room, sight.seat
    if not (seat and room.may_change_level and room.status == Status.FINISHED and room.winners):
        return None
    won, opponents = seat in room.winners, room.opponents_of(seat)
    winner = seat if won else room.winners[0]
    losers = opponents if won else [seat]
    if not all(is_rout(room.rules, room.round_scores, winner.index, s.index) for s in losers):
        return None
    step = max(Level.values.index(each.level) for each in opponents) + (1 if won else -1)
    if step not in range(len(Level)):
        return None
    level = list(Level)[step]
    words = _("Step up to %(level)s") if won else _("Step down to %(level)s")
    return Offer(level.value, words % {"level": level.label})


def is_rout(rules: Rules, rounds: Sequence[RoundScore], winner: int, loser: int) -> bool:
    """Whether the seat that won the game left this other seat far behind."""
    if rules.marks:  # By rounds, since six-love always ends 6-0.
        return sum(round_.winner in rules.side_of(loser) for round_ in rounds) <= 1
    least, most = sorted(rounds[-1].totals[seat] for seat in (winner, loser))
    all_score = rules.variant.tiles_score or rules.variant.low_wins
    share = SHARE_WHERE_ALL_SCORE if all_score else SHARE_WHERE_ONE_SCORES
    margin = LEAST_MARGIN if rules.variant.hands_score else LEAST_MARGIN_IN_PLAY
    return most - least >= margin and least <= most * share
