"""The levels of computer player, behind one call."""

from collections.abc import Callable
from random import Random

from games.engine import Action, View

from .boards import strategy_for
from .hard import hard
from .prospects import seat_to_act


def easy(view: View, random: Random) -> Action:
    return random.choice(view.choices)


def medium(view: View, random: Random) -> Action:
    """The choice that looks best one move ahead."""
    merits = strategy_for(view.rules).merits(view)
    best = max(merits.values())
    return random.choice([action for action, merit in merits.items() if merit == best])


_PLAYERS: dict[str, Callable[[View, Random], Action]] = {
    "easy": easy,
    "medium": medium,
    "hard": hard,
}
LEVELS = tuple(_PLAYERS)


def choose(view: View, level: str, random: Random) -> Action:
    """The level's action for the view's seat. The same view and seed give the same action.

    Raises ValueError for an unknown level, or a view whose seat is not to act.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    seat_to_act(view)
    first, *others = view.choices
    return _PLAYERS[level](view, random) if others else first
