"""What a room lets its players do. Services and pages ask this, and not the room's mode."""

from typing import NamedTuple

from games.models import Mode


class Policy(NamedTuple):
    help: bool  # Hints and undo.
    changing_options: bool  # By the host, in a lobby.
    taking_over: bool  # A watcher may ask for the seat of a bot, or of someone who has gone.


_ON_ONE_DEVICE = Policy(help=True, changing_options=False, taking_over=False)
_WITH_FRIENDS = Policy(help=False, changing_options=True, taking_over=True)


def policy_of(mode: str) -> Policy:
    return _WITH_FRIENDS if mode == Mode.ONLINE else _ON_ONE_DEVICE
