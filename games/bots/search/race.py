"""Hard's search: try every action on the same deals, and drop those that fall behind.

Dropping them saves time, and makes no measurable difference to games won.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import inf, sqrt
from operator import mul, sub
from typing import NamedTuple, Protocol

from games.engine import Action

from .sequel import Sequel

BATCH = 16  # Deals between looks at which actions are hopeless.
HOPELESS = 2.0  # Standard errors behind the best.


class Appraisal(NamedTuple):
    """What the search found an action to be worth."""

    action: Action
    worth: float  # About the chance, from 0 to 1, that the seat's side then wins the game.


class Effort(NamedTuple):
    """How much searching a choice gets."""

    play_outs: int
    horizon: int  # The most tiles laid in a play-out.
    shortlist: int  # How many actions are tried, taken in order of merit.
    # The weight of an action's merit beside its play-outs, so that a few lucky deals cannot decide.
    glance: float
    # What a point of merit adds to every play-out, where merits know things that play-outs do not.
    credit: float = 0
    doubt: float = inf  # An action whose merit is further than this behind is never chosen.


class Trial(Protocol):
    """Plays out the choices of one view, on one supposed deal after another."""

    effort: Effort
    merits: Mapping[Action, float]  # Each choice's quick score, before any search.

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        """Sample a deal. Returns its weight, and what each action is worth on it."""

    def foresee(self, actions: Iterable[Action]) -> tuple[float, list[Sequel]]:
        """As `on_a_new_deal`, with what happened in each play-out. Hard does not ask."""


def race(trial: Trial) -> list[Appraisal]:
    effort, merits = trial.effort, trial.merits
    running = sorted(merits, key=merits.__getitem__, reverse=True)[: effort.shortlist]
    behind = {action: merits[running[0]] - merits[action] for action in running}
    contenders = [action for action in running if behind[action] <= effort.doubt]
    # The next best is tried on a few deals even if it is no contender, since the coach needs it.
    running = running[: max(len(contenders), 2)]
    # Each is multiplied by its deal's weight.
    worths: dict[Action, list[float]] = {action: [] for action in running}
    weights: list[float] = []
    budget = effort.play_outs
    while True:
        for _ in range(BATCH):
            weight, found = trial.on_a_new_deal(running)
            weights.append(weight)
            for action, worth in zip(running, found, strict=True):
                worths[action].append(weight * (worth - effort.credit * behind[action]))
        # Dealing and reading cost about as much as a play-out.
        budget -= BATCH * (len(running) + 1)
        running = [action for action in running if action in contenders]
        total, deals = sum(weights), len(weights)
        standings = {a: sum(worths[a]) + effort.glance * merits[a] * total / deals for a in running}
        best = max(running, key=standings.__getitem__)
        running = [a for a in running if a == best or not _is_hopeless(worths[a], worths[best])]
        if len(running) == 1 or budget <= 0:
            return _appraisals(best, worths, weights)


def _appraisals(
    best: Action, worths: Mapping[Action, list[float]], weights: Sequence[float]
) -> list[Appraisal]:
    """The best action, then the others, each compared with it on the deals they share."""
    first, others = Appraisal(best, sum(worths[best]) / sum(weights)), []
    for action, its in worths.items():
        if action != best:
            gap, _ = _gap(its, worths[best])
            others.append(Appraisal(action, first.worth - gap / sum(weights[: len(its)])))
    return [first, *sorted(others, key=lambda appraisal: -appraisal.worth)]


def _is_hopeless(worths: list[float], best: list[float]) -> bool:
    gap, spread = _gap(worths, best)
    # The spread of a few deals is itself unsure, so the first looks ask for a wider gap.
    return gap > HOPELESS * spread * (1 + BATCH / len(worths) / 2)


def _gap(worths: list[float], best: list[float]) -> tuple[float, float]:
    """How far behind the best these are in all, and the standard error of that sum."""
    gaps: list[float] = list(map(sub, best, worths))
    total = sum(gaps)
    return total, sqrt(max(sum(map(mul, gaps, gaps)) - total * total / len(gaps), 0))
