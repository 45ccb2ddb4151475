"""The guided first round: a deal that the learner wins whatever they choose, after one draw."""

from games.engine import Action, Deal, Position, Rules, parse_tiles

RULES = Rules(target=50, opening="highest")
LEARNER = 0
_DEAL = Deal(
    (parse_tiles("3-2 5-1 0-0 6-6 2-0 4-1 3-3"), parse_tiles("6-4 6-5 5-0 1-0 3-0 2-2 4-4")),
    parse_tiles("5-5 6-0 5-3 6-2 4-0 1-1 5-2 4-2 2-1 3-1 6-1 4-3 5-4 6-3"),
)


def position_after(path: str) -> Position:
    """The round after the learner's moves, each a digit: its place among the legal actions.

    Raises ValueError for a path that the round cannot take.
    """
    now = Position.dealt(RULES, _DEAL)
    for digit in map(int, path):
        if digit >= len(now.legal):
            raise ValueError("no such move")
        now = now.apply(now.legal[digit])
        while now.turn not in (LEARNER, None):
            now = now.apply(now.legal[0])
    return now


def extended(path: str, action: Action) -> str:
    return path + str(position_after(path).legal.index(action))
