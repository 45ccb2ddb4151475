"""How a bot's face answers what happens at the table."""

from collections.abc import Sequence
from enum import StrEnum

from games.engine import Stuck, View
from games.render.story import Turn
from games.render.variant_words import VARIANT_WORDS

MANY_DRAWS = 3


class Mood(StrEnum):
    """Each is drawn in table/faces.html."""

    THINKING = "thinking"
    PLEASED = "pleased"
    STARTLED = "startled"
    STUCK = "stuck"
    WON = "won"
    LOST = "lost"


def mood_of(view: View, turns: Sequence[Turn], seat: int) -> Mood | None:
    """The seat's mood in a round, or None if it is calm. It reads only what everyone has seen."""
    side, big = view.rules.side_of(seat), VARIANT_WORDS[view.rules.variant.name].big_score
    if view.outcome:
        winner = view.outcome.winner
        if not (view.rules.variant.hands_score or view.winners):  # Then little was won or lost.
            return Mood.PLEASED if winner in side else None
        return None if winner is None else Mood.WON if winner in side else Mood.LOST
    if scorer := _big_scorers(turns[-1:], big):
        return Mood.PLEASED if scorer.intersection(side) else Mood.STARTLED
    if view.turn == seat:
        return Mood.THINKING
    at = next((n for n in reversed(range(len(turns))) if turns[n].seat == seat), None)
    if at is None:
        return None
    if seat in _big_scorers(turns[at:], big):
        return Mood.PLEASED
    if _was_stuck(turns[at]):
        return Mood.STUCK
    made_a_rival_stuck = any(t.seat not in side and _was_stuck(t) for t in turns[at + 1 : at + 2])
    return Mood.PLEASED if made_a_rival_stuck else None


def _big_scorers(turns: Sequence[Turn], big: int) -> set[int]:
    items = (item for turn in turns for event in turn.events for item in event.scored)
    return {item.seat for item in items if item.points >= big}


def _was_stuck(turn: Turn) -> bool:
    actions = [event.action for event in turn.events]
    return actions[-1] is Stuck.PASS or actions.count(Stuck.DRAW) >= MANY_DRAWS
