"""The coach: Hard's choice, with a reason that uses only what the player can see."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from games.engine import Action, Play, View

from .boards import strategy_for
from .hard import appraise
from .prospects import seat_to_act
from .reasons import HintReason, Remark

SEED = 0


class Hint(NamedTuple):
    action: Action
    reason: HintReason
    # The reason's values, and `rival`: the next best play's tile, unless that has several places.
    values: dict[str, Any]


def advise(view: View) -> Hint:
    """The best action and its reason. Raises ValueError if the view's seat is not to act."""
    seat_to_act(view)
    if len(view.choices) == 1:
        return Hint(view.choices[0], *next(remarks(view, view.choices[0], None)))
    action, rival = (each.action for each in appraise(view, Random(SEED))[:2])
    hint = Hint(action, *next(remarks(view, action, rival)))
    tiles = [choice.tile for choice in view.choices if isinstance(choice, Play)]
    if isinstance(rival, Play) and tiles.count(rival.tile) == 1:
        hint.values["rival"] = str(rival.tile)
    return hint


def remarks(view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
    """The reasons to prefer `action` to `rival`, strongest first.

    The rival is None only where there is no other choice.
    """
    return strategy_for(view.rules).remarks(view, action, rival)
