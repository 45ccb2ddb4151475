"""What a room lets its players do. Services and pages ask this, and not its mode or occasion."""

from typing import NamedTuple

from games.models import Mode, Occasion


class Policy(NamedTuple):
    help: bool = False  # Hints, undo and the tile counter.
    changing_options: bool = False  # By the host, in a lobby.
    joining: bool = False  # Anyone with the link may give a name, and wait for a seat.
    taking_over: bool = False  # A watcher may ask for the seat of a bot, or of someone gone.
    rematch: bool = False
    hosting: bool = False  # If the host leaves, someone else at the table becomes host.
    calling_stand_ins: bool = False  # The players may have the computer play for someone away.
    forfeits: bool = False  # A side whose people have all given up has lost.
    plays_itself_out: bool = False  # With stand-ins for everyone, the game goes on unwatched.
    fixed_replies: bool = False  # Hard answers everyone alike, so Medium never moves in its place.


_ON_ONE_DEVICE = Policy(help=True, rematch=True)
_WITH_FRIENDS = Policy(
    changing_options=True,
    joining=True,
    taking_over=True,
    rematch=True,
    hosting=True,
    calling_stand_ins=True,
)

_FOR_OCCASIONS: dict[str, Policy] = {
    Occasion.DAILY: Policy(fixed_replies=True),
    Occasion.NIGHT: Policy(forfeits=True, plays_itself_out=True),
}


def policy_of(mode: str, occasion: str) -> Policy:
    if occasion:
        return _FOR_OCCASIONS[occasion]
    return _WITH_FRIENDS if mode == Mode.ONLINE else _ON_ONE_DEVICE
