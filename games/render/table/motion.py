"""What the page's scripts are told of a round, to show its moves as motion and sound."""

from collections.abc import Iterable

from games.engine import Event, Play, Stop, Stuck


def moves_in_letters(events: Iterable[Event]) -> str:
    """Each move's seat, and `t` for a tile, `d` for a draw or `p` for a pass. It names no tile."""
    return "".join(
        f"{seat}{'t' if isinstance(action, Play) else 'd' if action is Stuck.DRAW else 'p'}"
        for seat, action, *_ in events
        if action is not Stop.DONE
    )
