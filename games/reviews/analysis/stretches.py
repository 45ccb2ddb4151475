"""A finished round, reviewed a short stretch at a time so that the work can pause and resume."""

from collections.abc import Sequence
from time import process_time
from typing import NamedTuple

from games.bots.boards import strategy_for
from games.engine import Position, parse_action

from .rounds import Choice, review_choice, turns_with_a_choice
from .valuation import odds_for

STRETCH = 0.25  # Seconds of CPU after which no further choice is begun.


class Stretch(NamedTuple):
    """The result of one short slice of work on a review."""

    choices: list[Choice]
    moves: int  # How many of the round's moves are now done.
    round_end: float | None = None  # The seat's chance after the round, once it is all done.


def review_stretch(dealt: Position, actions: Sequence[str], seat: int, done: int) -> Stretch:
    """Review a seat on from move `done`, briefly. Raises ValueError if the round is incomplete."""
    last, began = dealt.apply_all(map(parse_action, actions)), process_time()
    if last.outcome is None:
        raise ValueError("the moves stop before the round's end")
    choices: list[Choice] = []
    for view, played in turns_with_a_choice(last, seat):
        if choices and process_time() - began > STRETCH:
            return Stretch(choices, len(view.events))
        if len(view.events) >= done:
            choices.append(review_choice(view, played))
    stakes = strategy_for(last.rules).stakes(last.view(seat), odds_for(last.rules))
    chance = round(100 * stakes.worth(last.outcome.winner, last.scores), 1)
    return Stretch(choices, len(actions), chance)
