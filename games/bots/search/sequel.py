"""What happened in one play-out, for the coach and the review to tell."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Ending, Mask


class Sequel(NamedTuple):
    """How the round went on from one action, on one supposed deal."""

    worth: float  # The same that `Trial.on_a_new_deal` would give.
    end: Ending | None  # None if the play-out was cut short.
    hands: Sequence[Mask]  # As they were left.
    # A bit for each turn on which a seat had to draw or pass. The action's own turn is bit 0.
    stuck: int
    points: Sequence[int] = ()  # What each seat scored in play, in a game where that can happen.


def ending_of(hands: Sequence[Mask]) -> Ending:
    """How a round ended that was played until nobody could go on."""
    return Ending.BLOCKED if all(hands) else Ending.OUT
