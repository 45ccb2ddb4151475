"""A position with a best play to find: a lesson's step, a puzzle or a mistake."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

from games.bots import choose
from games.bots.reasons import Remark
from games.engine import Action, Position, View
from games.reviews.analysis import as_choice

from .themes import Theme


@dataclass(frozen=True)
class Exercise:
    """A position and its answer. Each action here stands for all that have the same result."""

    position: Position
    best: Action
    reasons: Mapping[Action, Remark]  # Why the best beats each wrong one, the likeliest first.
    theme: Theme | None

    @property
    def seat(self) -> int:
        assert self.position.turn is not None
        return self.position.turn

    @cached_property
    def view(self) -> View:
        return self.position.view(self.seat)

    def is_right(self, action: Action) -> bool:
        return as_choice(self.view, action) not in self.reasons

    def rival_of(self, tried: Action) -> Action:
        """The wrong action to set the best against: the one that was tried, or the likeliest."""
        return next(iter(self.reasons)) if self.is_right(tried) else as_choice(self.view, tried)

    def played_out(self, action: Action) -> list[Position]:
        """Each position after the action, to the round's end, with Medium in every seat."""
        positions, random = [self.position.apply(action)], Random(0)
        while (now := positions[-1]).turn is not None:
            positions.append(now.apply(choose(now.view(now.turn), "medium", random)))
        return positions

    def lead_after(self, action: Action) -> int:
        """How far the seat's side is ahead of the best other, once the round is played out."""
        rules, last = self.position.rules, self.played_out(action)[-1]
        merits, side = rules.variant.merits(last.scores), rules.side_of(self.seat)
        return merits[self.seat] - max(merits[seat] for seat in rules.seats if seat not in side)
