"""What a room lets its players do. Services and pages ask this, and not its mode or occasion."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine import Action, View


class Policy(NamedTuple):
    """The permissions of a kind of room."""

    online: bool = False  # Each person has a device of their own, and is a member.
    shared_screen: bool = False  # Several people may play on one device.
    help: bool = False  # Hints, undo and the tile counter.
    changing_options: bool = False  # By the host, in a lobby.
    joining: bool = False  # Anyone with the link may give a name, and wait for a seat.
    taking_over: bool = False  # A watcher may ask for the seat of a bot, or of someone gone.
    rematch: bool = False
    hosting: bool = False  # If the host leaves, someone else at the table becomes host.
    calling_stand_ins: bool = False  # The players may have the computer play for someone away.
    forfeits: bool = False  # A side whose people have all given up has lost.
    # With no person playing, it goes on with nobody connected.
    plays_itself_out: bool = False
    # Nobody need be connected, or is ever away. The clock makes each move that is no choice.
    over_days: bool = False
    # A repeatable way for Hard to choose, if everyone must get the same replies. With it, Medium
    # never moves in Hard's place.
    fixed_reply: Callable[[View], Action] | None = None

    @property
    def seats_change_hands(self) -> bool:
        """Whether a game can go on after someone has left it."""
        return self.online or self.shared_screen


AGAINST_BOTS = Policy(help=True, rematch=True)
PASS_AND_PLAY = AGAINST_BOTS._replace(shared_screen=True)
WITH_FRIENDS = Policy(
    online=True,
    changing_options=True,
    joining=True,
    taking_over=True,
    rematch=True,
    hosting=True,
    calling_stand_ins=True,
)
