"""What a feature adds to the rooms that it opens."""

from collections.abc import Sequence
from typing import NamedTuple

from games.models import Mode, Status

from .facts import FeatureFacts, RoomFacts
from .policy import AGAINST_BOTS, PASS_AND_PLAY, WITH_FRIENDS, Policy
from .sight import Sight, Snapshot

_BY_MODE: dict[str, Policy] = {
    Mode.BOTS: AGAINST_BOTS,
    Mode.SHARED: PASS_AND_PLAY,
    Mode.ONLINE: WITH_FRIENDS,
}


class Headline(NamedTuple):
    """What a game's end leads with."""

    words: str
    story: Sequence[str]  # The sentences below it.
    celebrates: bool  # Whether it is a triumph for the viewer.


class RoomKind:
    """An ordinary room. A feature subclasses it, and registers that in ROOM_KINDS."""

    templates = ""  # The folder of the parts that it adds to a table: see render/slots.py.
    kept_by_its_feature = False  # Whether DOMINOES_KEEP_DAYS leaves deleting it to the feature.

    def policy(self, mode: str) -> Policy:
        return _BY_MODE[mode]

    def title(self) -> str:
        """What the room is called, if not by its game."""
        return ""

    def read_facts(self, room_id: int) -> FeatureFacts:
        """The feature's part of a snapshot. Raise the room's version whenever it changes."""
        return FeatureFacts()

    def require_open(self, room: RoomFacts, player_id: int | None) -> None:
        """Raise `web.access.RoomClosed` if this player, who has no seat, may not see the room."""

    def would_spoil(self, room_id: int) -> bool:
        """Whether the room's tiles would spoil a deal that the admin may yet play."""
        return False

    def notice(self, sight: Sight) -> str:
        """News for the viewer, to show over the table."""
        return ""

    def headline(self, sight: Sight) -> Headline | None:
        """What the game's end leads with, if something matters more than who won."""
        return None

    def on_change(self, before: Snapshot, after: Snapshot) -> None:
        """Called for every change to the room, in its transaction."""

    def on_game_end(self, snapshot: Snapshot, status: Status) -> None:
        """Called just before the room's game ends with this status, in the same transaction."""

    def on_close(self, room_id: int) -> None:
        """Called when the admin has deleted the room's only game, in the same transaction."""


ROOM_KINDS: dict[str, RoomKind] = {"": RoomKind()}  # By a room's `occasion`.


def occasion_over_days() -> str:
    """The occasion whose rooms are played over days."""
    return next(name for name, kind in ROOM_KINDS.items() if kind.policy(Mode.ONLINE).over_days)
