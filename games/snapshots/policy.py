"""What a room lets its players do. Services and pages ask this, and not its mode or occasion."""

from typing import NamedTuple

from games.models import Mode, Occasion


class Policy(NamedTuple):
    help: bool = False  # Hints, undo and the tile counter.
    changing_options: bool = False  # By the host, in a lobby.
    joining: bool = False  # Anyone with the link may give a name, and wait for a seat.
    taking_over: bool = False  # A watcher may ask for the seat of a bot, or of someone gone.
    rematch: bool = False


_ON_ONE_DEVICE = Policy(help=True, rematch=True)
_WITH_FRIENDS = Policy(changing_options=True, joining=True, taking_over=True, rematch=True)

_FOR_OCCASIONS: dict[str, Policy] = {
    Occasion.DAILY: Policy(),
    Occasion.NIGHT: Policy(),
}


def policy_of(mode: str, occasion: str) -> Policy:
    if occasion:
        return _FOR_OCCASIONS[occasion]
    return _WITH_FRIENDS if mode == Mode.ONLINE else _ON_ONE_DEVICE
