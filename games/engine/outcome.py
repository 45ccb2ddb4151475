"""How a round ends, and the items that every score is made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .tiles import Tiles


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"


class ScoreItem(NamedTuple):
    """Points that a seat gained or lost for its side, and the sum that they came from."""

    seat: int
    reason: str  # Stored with the scores, so a variant never renames one.
    points: int
    added: tuple[int, ...] = ()
    deducted: tuple[int, ...] = ()

    @property
    def amount(self) -> int:
        """The sum, before any rounding."""
        return sum(self.added) - sum(self.deducted) if self.added else self.points


@dataclass(frozen=True)
class Outcome:
    end: Ending
    winner: int | None
    hands: tuple[Tiles, ...]
    scored: tuple[ScoreItem, ...] = ()  # For the ending alone. Events hold what was scored in play.
