"""The levels of computer player, behind one call."""

from collections.abc import Callable
from random import Random

from games.engine import Action, View

from .choices import choices, seat_to_act
from .hard.race import hard
from .medium import medium


def easy(view: View, random: Random) -> Action:
    return random.choice(choices(view))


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
    first, *others = choices(view)
    return _PLAYERS[level](view, random) if others else first
