"""How a round ends, and the items that every score is made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .sides import Side
from .tiles import Tiles


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"
    TARGET = "target"  # A side won the game in mid-round.


class Reason(StrEnum):
    """What a ScoreItem's points are for. The values are stored, so they must never change."""

    COUNT = "count"  # The open ends, in All Fives.
    MULTIPLES = "multiples"  # The threes and fives in the open ends.
    CHIP = "chip"  # Laying a last tile, where that is part of the play's score.
    OVER = "over"  # Always 0, for a play that would pass the target. `added` is what it lost.
    TILE = "tile"  # A triangle's own pips.
    TRIPLE = "triple"  # Leading a triple.
    BRIDGE = "bridge"
    HEXAGON = "hexagon"
    DRAW = "draw"
    PASS = "pass"
    SALIDA = "salida"
    PASE_CORRIDO = "pase-corrido"
    HANDS = "hands"  # The tiles left at the end of a round.
    OWN_HAND = "own-hand"  # The same, where they count against whoever holds them.
    DOUBLE_BLANK = "double-blank"  # Being left with 0-0.
    OUT = "out"
    EARLY_ROUND = "early-round"  # Winning one of the first rounds that have a winner.
    CAPICUA = "capicua"
    CHUCHAZO = "chuchazo"
    MARK = "mark"  # A round won, under a tally.
    WIPED = "wiped"  # The marks lost in six-love.


class ScoreItem(NamedTuple):
    """Points that a seat gained or lost for its side, and the sum that they came from."""

    seat: int
    reason: str
    points: int
    added: tuple[int, ...] = ()
    deducted: tuple[int, ...] = ()
    cells: tuple[tuple[int, int], ...] = ()  # The grid's cells, for a bridge or a hexagon.

    @property
    def amount(self) -> int:
        """The points before any rounding."""
        return sum(self.added) - sum(self.deducted) if self.added else self.points


Items = tuple[ScoreItem, ...]


@dataclass(frozen=True)
class Outcome:
    """How a round ended: who won, the hands left, and what the ending scored."""

    end: Ending
    winner: int | None
    hands: tuple[Tiles, ...]
    scored: tuple[ScoreItem, ...] = ()  # For the ending alone. Events hold what was scored in play.
    compared: tuple[Side, ...] = ()  # In a block: the seats, or partners, whose pips decided it.

    @property
    def wiped(self) -> bool:
        """Whether every score went back to 0."""
        return any(item.reason == Reason.WIPED for item in self.scored)
