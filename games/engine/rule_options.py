"""The part of the rules that variants read: the number of players and the options.

`Rules` is this with the variant added. They are kept apart so that no import goes in a circle.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from .options import DIRECTION, TALLY, TARGET, TEAMS, Option
from .sides import Side, side_of
from .tile_sets import TileSet

T = TypeVar("T")

MARKS = 6  # The rounds that win a game under a tally.


class RuleOptions:
    """The players and options, without the variant. Hooks take this to avoid a circular import."""

    tile_set: TileSet  # The variant chooses it.

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        self.players, self._options = players, options
        self.seats = range(players)
        # Under a tally, how many rounds win the game; None where the score is in points.
        self.marks = None if self[TALLY] == "pips" else MARKS
        self.target: int | None = self.marks or options.get(TARGET.name)
        self.teams = self[TEAMS]
        self.sides: tuple[Side, ...] = tuple(dict.fromkeys(map(self.side_of, self.seats)))

    def __getitem__(self, option: Option[T]) -> T:
        return self._options.get(option.name, option.default)  # type: ignore[no-any-return]

    @property
    def clockwise(self) -> bool:
        """Whether the seats are shown clockwise. Play always goes in the order of their numbers."""
        return self[DIRECTION] == "clockwise"

    def side_of(self, seat: int) -> Side:
        return side_of(seat, self.teams)

    def side_number(self, seat: int) -> int:
        """The index of the seat's side in `sides`."""
        return self.side_of(seat)[0]

    def partner_of(self, seat: int) -> int | None:
        return next((other for other in self.side_of(seat) if other != seat), None)

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.players
