"""Reviewing single choices, each with its own random seed, and computing accuracy."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games.bots.coach import remarks
from games.bots.reasons import Remark
from games.engine import Action, Play, Position, View, parse_action

from .grades import INACCURACY, Gap
from .valuation import value


class Choice(NamedTuple):
    """A reviewed choice, in values that JSON can hold."""

    round: int
    action: int  # Counted from 1 in its round.
    seat: int
    played: str
    chance: float  # Of winning the game, in 100, after the best action.
    gap: Gap  # Of the action played.
    gaps: dict[str, Gap]  # Of each of the view's choices, the best first.

    @property
    def best(self) -> str:
        """The action played, unless another was clearly better."""
        return next(iter(self.gaps)) if self.gap.loss else self.played

    @property
    def chance_after(self) -> float:
        return max(self.chance - self.gap.size, 0)

    @property
    def at_stake(self) -> float:
        """What the worst action would have lost, and at least INACCURACY."""
        return max(INACCURACY, *(gap.loss for gap in self.gaps.values()))


def accuracy(choices: Sequence[Choice]) -> float | None:
    """The percentage of the winning chance at stake that was kept. None with no choices."""
    lost = sum(choice.gap.loss for choice in choices)
    return round(100 - 100 * lost / sum(c.at_stake for c in choices), 1) if choices else None


def turns_with_a_choice(last: Position) -> Iterator[tuple[View, Action]]:
    """Yield the view and the action of each unforced move in a round so far."""
    now = Position.dealt(last.rules, last.deal, last.start)
    for seat, action, _ in last.events:
        if len(now.legal) > 1 and len((view := now.view(seat)).choices) > 1:
            yield view, action
        now = now.apply(action)


def review_choice(view: View, played: Action, seed: int = 0) -> Choice:
    """Value and grade one choice. The same view, action and seed give the same answer."""
    assert view.seat is not None
    place, choice = (view.start.number, len(view.events) + 1), as_choice(view, played)
    chance, found = value(view, choice, Random(f"review {seed} {place}"))
    gaps = {str(action): Gap(*(round(n, 3) for n in gap)) for action, gap in found.items()}
    return Choice(*place, view.seat, str(played), round(chance, 1), gaps[str(choice)], gaps)


def reason_for(view: View, choice: Choice, worse: str) -> Remark:
    """What the seat could see that tells the best action from a worse one."""
    best = parse_action(next(iter(choice.gaps)))
    return next(remarks(view, best, as_choice(view, parse_action(worse))))


def as_choice(view: View, action: Action) -> Action:
    """The one among the view's choices that has the same result as this legal action."""
    return view.board.choice_for(action) if isinstance(action, Play) else action
