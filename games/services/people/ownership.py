"""What a player owns, declared once for linking, Forget me, blanking a name and clean-up."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import ClassVar

from django.db.models import Exists, Q

Chore = Callable[[], None]  # One short transaction of clean-up.


class Holdings:
    """One kind of thing that players own. A feature subclasses it, and calls `register`."""

    # The relations to Player that it looks after, as "Model.field". A test finds any left out.
    relations: ClassVar[tuple[str, ...]]

    def has_any(self, player_id: int) -> bool:
        """Whether linking must ask the player to bring or leave these."""
        return False

    def keeps_player(self, since: datetime) -> Q | Exists:
        """A filter for the players whom clean-up must keep. `since` is its cut-off for disuse."""
        return Q()

    def names_given(self, wanted: Q) -> Iterable[tuple[int, str]]:
        """Each player's id with a name that they have gone by. `wanted` filters a column `name`."""
        return ()

    def players_of(self, code: str) -> Iterable[int]:
        """The players whom the thing with this code belongs to, for `dominoes link`."""
        return ()

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        """Move to the heir what can move at once, or with no heir delete it. Both are locked."""

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        """Move or delete a few more things, in short transactions. True if none is left."""
        return True

    def has_any_to_hand_over(self, player_id: int) -> bool:
        """Whether a request from before the player retired has given them more since."""
        return False

    def blank_player(self, player_id: int) -> None:
        """Remove every name that the player has given."""

    def blank_name(self, room_code: str, name: str) -> None:
        """Remove a name that the admin has blanked in this room."""

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        """Yield lists of chores. Each list is run before the next is asked for."""
        return iter(())


_registered: list[Holdings] = []


def register(holdings: Holdings) -> None:
    """Add a kind of holding. Later ones are handled first, so features come before rooms."""
    _registered.insert(0, holdings)


def every_kind() -> list[Holdings]:
    return _registered
