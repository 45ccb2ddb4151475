"""What one seat, or an onlooker, knows of a round."""

from dataclasses import dataclass
from typing import NamedTuple

from .actions import Action
from .boards.board import Board
from .outcome import Outcome
from .rules import Rules
from .tiles import Tiles


class Event(NamedTuple):
    """An action as the whole table saw it: a draw does not name its tile."""

    seat: int
    action: Action
    points: int = 0


@dataclass(frozen=True)
class View:
    rules: Rules
    seat: int | None
    board: Board
    scores: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    boneyard_size: int = 0
    hand: Tiles = ()  # In the order dealt, then drawn.
    drawn: Tiles = ()  # Every tile that this seat has drawn in the round, in order.
    turn: int | None = None
    legal: tuple[Action, ...] = ()  # Empty unless it is this seat's turn.
    events: tuple[Event, ...] = ()
    led_by_opening: bool = False  # Whether the lead went to the holder of the opening tile.
    outcome: Outcome | None = None
    winners: tuple[int, ...] | None = None  # Of the game; None while it goes on.

    @property
    def drawable(self) -> int:
        return self.rules.drawable(self.boneyard_size)
