"""What one seat, or an onlooker, knows of a round."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from .actions import Action, Play
from .boards import Board
from .boards.grid import Cell
from .events import Event
from .outcome import Outcome, ScoreItem
from .rules import Rules
from .state import RoundStart
from .tiles import Tile, Tiles


@dataclass(frozen=True)
class View:
    rules: Rules
    seat: int | None
    start: RoundStart
    board: Board
    scores: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    boneyard_size: int = 0
    hand: Tiles = ()  # In the order dealt, then drawn.
    drawn: Tiles = ()  # Every tile that this seat has drawn in the round, in order.
    turn: int | None = None
    legal: tuple[Action, ...] = ()  # Empty unless it is this seat's turn.
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None
    winners: tuple[int, ...] | None = None  # Of the game; None while it goes on.

    @property
    def drawable(self) -> int:
        return self.rules.variant.drawable(self.rules, self.boneyard_size)

    @property
    def leader(self) -> int | None:
        """The seat that led this round, or is about to."""
        return self.events[0].seat if self.events else self.turn

    @property
    def led_by_opening(self) -> bool:
        """Whether the lead went to the holder of the opening tile."""
        return self.start.leader is None

    @property
    def lead_was_forced(self) -> bool:
        return self.led_by_opening and self.rules.variant.forces_opening(self.rules)

    @property
    def figure(self) -> tuple[Cell, ...]:
        """The cells of the bridge or hexagons that the latest tile scored for, if it did."""
        plays = (event for event in reversed(self.events) if isinstance(event.action, Play))
        latest = next(plays, None)
        return tuple(cell for item in latest.scored for cell in item.cells) if latest else ()

    @cached_property
    def choices(self) -> tuple[Action, ...]:
        """The legal actions, with one play standing for all that give the same result."""
        tiles = dict.fromkeys(action.tile for action in self.legal if isinstance(action, Play))
        different = {play for tile in tiles for play in self.board.choices(tile)}
        return tuple(a for a in self.legal if a in different or not isinstance(a, Play))

    def legal_action(self, text: str | None) -> Action | None:
        """The legal action that is written like this, if there is one."""
        return next((action for action in self.legal if str(action) == text), None)

    def plays_of(self, tile: Tile) -> list[Play]:
        """The tile's real choices."""
        return [play for play in self.choices if isinstance(play, Play) and play.tile == tile]

    def board_after(self, action: Action) -> Board:
        """The board if the seat to act took this action."""
        assert self.turn is not None
        return self.rules.variant.board_after(self.board, self.turn, action)

    def scored_by(self, play: Play) -> tuple[ScoreItem, ...]:
        """What the seat to act would score by laying this tile, item by item."""
        assert self.turn is not None
        return self.scored_on(self.board_after(play), self.turn)

    def scored_on(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        """What the seat would score, as things stand, for the latest tile of this board."""
        score, held = self.scores[seat], self.hand_sizes[seat]
        return self.rules.variant.score_play(self.rules, board, seat, score, held)

    def points_for(self, play: Play) -> int:
        return sum(item.points for item in self.scored_by(play))

    def needed_by(self, seat: int) -> int | None:
        """The points that the seat's side still needs, where it must reach the target exactly."""
        target = self.rules.target
        return target - self.scores[seat] if target and self.rules.variant.exact_target else None

    def past(self) -> Iterator[tuple[Board, Event]]:
        """Each event of the round, with the board as it was just before."""
        variant = self.rules.variant
        board = variant.empty_board(self.rules, self.start.number)
        for event in self.events:
            yield board, event
            board = variant.board_after(board, event.seat, event.action)
