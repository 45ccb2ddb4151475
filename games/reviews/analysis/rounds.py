"""Reviewing single choices, each with its own random seed, and computing accuracy."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.bots import coach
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
    # For each choice that loses anything, why the best is better. Early reviews stored none.
    reasons: Mapping[str, Remark] = {}

    @property
    def best(self) -> str:
        """The action played, unless another was clearly better."""
        return next(iter(self.gaps)) if self.gap.loss else self.played

    @property
    def reason(self) -> Remark | None:
        """The stored reason against the action played, which may stand under an equal action."""
        same = (action for action, gap in self.gaps.items() if gap == self.gap)
        return self.reasons.get(self.played) or self.reasons.get(next(same, ""))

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


def turns_with_a_choice(last: Position, seat: int | None = None) -> Iterator[tuple[View, Action]]:
    """Yield the view and the action of each unforced move in a round so far, or of one seat's."""
    now = Position.dealt(last.rules, last.deal, last.start)
    for mover, action, _ in last.events:
        if (
            seat in (None, mover)
            and len(now.legal) > 1
            and len((view := now.view(mover)).choices) > 1
        ):
            yield view, action
        now = now.apply(action)


def review_choice(view: View, played: Action, seed: int = 0) -> Choice:
    """Value and grade one choice. The same view, action and seed give the same answer."""
    assert view.seat is not None
    place, choice = (view.start.number, len(view.events) + 1), as_choice(view, played)
    chance, found, trials = value(view, choice, Random(f"review {seed} {place}"))
    gaps = {str(action): Gap(*(round(n, 3) for n in gap)) for action, gap in found.items()}
    best, *others = found
    reasons = {
        str(worse): coach.reason_for(view, best, worse, gap.cost, trials)
        for worse in others
        if (gap := gaps[str(worse)]).cost
    }
    return Choice(
        *place, view.seat, str(played), round(chance, 1), gaps[str(choice)], gaps, reasons
    )


def reason_for(view: View, choice: Choice, worse: str) -> Remark:
    """Why the best action is better than one that loses something."""
    rival = as_choice(view, parse_action(worse))
    if stored := choice.reasons.get(str(rival)):
        return stored
    best = parse_action(next(iter(choice.gaps)))
    return coach.reason_for(view, best, rival, choice.gaps[str(rival)].cost, None)


def as_choice(view: View, action: Action) -> Action:
    """The one among the view's choices that has the same result as this legal action."""
    return view.board.choice_for(action) if isinstance(action, Play) else action
