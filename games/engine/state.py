"""A round at one moment, hidden tiles and all, as a variant's hooks see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .boards import Board
from .events import Event
from .outcome import Outcome, ScoreItem
from .rule_options import RuleOptions
from .tiles import Tiles


class RoundStart(NamedTuple):
    """What a round inherits from earlier ones, so that it can be played on its own."""

    number: int  # From 1.
    scores: tuple[int, ...]
    leader: int | None  # With None, the holder of the opening tile leads.
    rounds_won: int = 0  # How many of the earlier rounds had a winner.


class LastRound(NamedTuple):
    """The facts of a finished round that decide who leads the next."""

    number: int
    leader: int
    winner: int | None
    wiped: bool


def scores_with(
    rules: RuleOptions, scores: Iterable[int], items: Iterable[ScoreItem]
) -> tuple[int, ...]:
    """Each seat's score once these items are added to their sides."""
    after = list(scores)
    for item in items:
        for seat in rules.side_of(item.seat):
            after[seat] += item.points
    return tuple(after)


@dataclass(frozen=True)
class RoundState:
    """A round's tiles, turn and scores. Hooks take this, not `Position`, to avoid a cycle."""

    rules: RuleOptions
    start: RoundStart
    hands: tuple[Tiles, ...]
    boneyard: Tiles
    board: Board
    turn: int | None
    scores: tuple[int, ...]  # Partners both have their side's.
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @property
    def leader(self) -> int:
        """The seat that led this round, or is about to."""
        seat = self.events[0].seat if self.events else self.turn
        assert seat is not None
        return seat

    def scores_with(self, items: Iterable[ScoreItem]) -> tuple[int, ...]:
        return scores_with(self.rules, self.scores, items)
