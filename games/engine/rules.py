"""The options that a game is played under."""

from dataclasses import dataclass
from typing import Any

from .errors import RulesError
from .variants import VARIANTS, Variant

OPTIONS = ("variant", "target", "reserve", "opening", "teams")
PLAYERS = range(2, 5)
TARGETS = range(25, 501)
RESERVES = (0, 2)
OPENINGS = ("any", "highest")


@dataclass(frozen=True)
class Rules:
    players: int = 2
    variant: str = "draw"
    target: int | None = 100
    reserve: int = 0
    opening: str = "any"
    teams: bool = False

    def __post_init__(self) -> None:
        # Types are compared exactly because, in Python, False == 0 and 100.0 == 100.
        if self.players not in PLAYERS:
            raise RulesError("a game has two to four players")
        if type(self.variant) is not str or self.variant not in VARIANTS:
            raise RulesError(f"variant must be one of {', '.join(VARIANTS)}")
        if self.target is not None and not (type(self.target) is int and self.target in TARGETS):
            raise RulesError("target must be a whole number from 25 to 500, or null")
        if type(self.reserve) is not int or self.reserve not in RESERVES:
            raise RulesError("reserve must be 0 or 2")
        if self.opening not in OPENINGS:
            raise RulesError("opening must be any or highest")
        if type(self.teams) is not bool:
            raise RulesError("teams must be true or false")
        if self.teams and self.players != 4:
            raise RulesError("teams needs four players")

    @property
    def game(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def hand_size(self) -> int:
        return 7 if self.players == 2 or self.teams else 5

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else tuple((seat,) for seat in self.seats)

    def side_of(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)

    def drawable(self, boneyard_size: int) -> int:
        """How many tiles of a boneyard this big may be drawn."""
        return max(boneyard_size - self.reserve, 0) if self.game.draws else 0

    def options(self) -> dict[str, Any]:
        """The options as a record writes them."""
        return {option: getattr(self, option) for option in OPTIONS}
