"""Each action's chance of winning the game, by Hard's play-outs, from one seat's view alone.

Hard only needs to find the best action. This goes on until it knows how far behind another is.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.bots.boards import strategy_for
from games.bots.coach import Trials, best_action
from games.bots.knowledge import Knowledge
from games.bots.search.averages import CLEAR, difference, mean
from games.bots.search.race import Trial
from games.bots.search.stakes import Odds
from games.engine import Action, Rules, View
from games.engine.options import TARGET

from .grades import BEYOND_DOUBT, INACCURACY, MISTAKE, Gap

EFFORT = 1  # The play-outs for a choice, as a multiple of Hard's.
SUSPECT = 2.5  # Times that for what may be a mistake, which is tried against the best alone.
ONE_ROUND = 3  # Times that again in a game of one round, which has few choices and more luck.
BATCH = 24  # Deals between looks at what is settled.
FEWEST_DEALS = 96  # The spread of fewer says too little about the noise.
BEHIND = 2.5  # Standard errors, beyond which an action that was not played is dropped.
FINE = 0.4  # An error that is not worth making smaller.

# Between two who draw, one may have to take most of the boneyard, so a lead is less safe than Hard
# supposes. Fitted to how 630 rounds of Draw between two Hards were scored.
TWO_WHO_DRAW = Odds(lead=0.4, luck=1.55, overshoot=0.4, per_point=0)


class Valuation(NamedTuple):
    chance: float  # In 100, after the best action.
    gaps: dict[Action, Gap]  # The best action's first.
    trials: Trials | None = None  # None if the round was solved.


def odds_for(rules: Rules) -> Odds:
    """The Odds for a review, which counts only the chance of winning and not the margin."""
    takes_all = rules.variant.draws and rules.variant.drawing.most is None
    is_fitted = rules.players == 2 and takes_all and rules.target and not rules.marks
    return TWO_WHO_DRAW if is_fitted else Odds(per_point=0)


def value(view: View, played: Action, random: Random) -> Valuation:
    """Value all the view's choices, with the most precision for `played`."""
    rules, knowledge = view.rules, Knowledge(view)
    strategy, odds = strategy_for(rules), odds_for(rules)
    if worths := strategy.solve(view, knowledge, odds):
        ranked = sorted(worths, key=worths.__getitem__, reverse=True)
        best = worths[ranked[0]]
        return Valuation(100 * best, {each: Gap(100 * (best - worths[each])) for each in ranked})
    trial = strategy.trial(view, knowledge, random, odds)
    is_one_round = rules.target is None and TARGET in rules.variant.options
    effort = EFFORT * (ONE_ROUND if is_one_round else 1)
    is_obvious = played == strategy.obvious_choice(view)
    found = _sampled(trial, played, effort * trial.effort.play_outs, is_obvious)
    if found.gaps[played].loss:
        _excuse(found.gaps, best_action(view))
    return found


def _excuse(gaps: dict[Action, Gap], advised: Action) -> None:
    """Count the coach's choice as no loss, since its network may know what play-outs do not."""
    size, error = gaps[advised]
    gaps[advised] = Gap(size, max(error, size))


def _sampled(trial: Trial, played: Action, budget: int, is_obvious: bool) -> Valuation:
    """Every action is tried on the same deals, so that the luck of the deal cancels."""
    running = sorted(trial.merits, key=trial.merits.__getitem__, reverse=True)
    trials = Trials([], {action: [] for action in running})
    weights, spent = trials.weights, 0
    while True:
        for _ in range(BATCH):
            trials.add_a_deal(trial, running)
        spent += BATCH * (len(running) + 1)
        chances = {action: trials.chances(action) for action in running}
        best = max(running, key=lambda action: mean(chances[action], weights))
        gaps = {action: _gap(chances[best], chances[action], weights) for action in running}
        if is_obvious and not gaps[played].loss:
            break
        if spent >= budget:
            if spent >= SUSPECT * budget or not _is_suspect(gaps[played]):
                break
            running = [best, played]
        elif len(weights) >= FEWEST_DEALS:
            running = [a for a in running if a == best or not _is_settled(gaps[a], a == played)]
            if _is_known(played, gaps, running, INACCURACY if 2 * spent < budget else MISTAKE):
                break
    gaps = {a: _gap(chances[best], trials.chances(a), weights) for a in trials.sequels}
    ranked = sorted(gaps, key=lambda action: (action != best, gaps[action].size))
    return Valuation(mean(chances[best], weights), {a: gaps[a] for a in ranked}, trials)


def _is_suspect(gap: Gap) -> bool:
    """Whether the gap may be a mistake, but is not yet surely one."""
    may_be = gap.size > gap.error and gap.size + gap.error >= MISTAKE
    return may_be and not _is_settled(gap, was_played=True)


def _is_settled(gap: Gap, was_played: bool) -> bool:
    """Whether an action is surely not the best; if it was played, surely a mistake too."""
    if was_played:
        return gap.size - gap.error > max(MISTAKE, BEYOND_DOUBT * gap.error)
    return gap.size > BEHIND * gap.error


def _is_known(
    played: Action, gaps: Mapping[Action, Gap], running: Sequence[Action], limit: float
) -> bool:
    """Whether the grade of the action played is settled, or its loss is surely under the limit."""
    if played not in running or len(running) == 1:
        return True
    if all(gaps[action].error < FINE for action in running):
        return True
    own, others = gaps[played], (gaps[action] for action in running if action != played)
    if own.size:
        return own.size + CLEAR * own.error < limit
    return all(CLEAR * gap.error - gap.size < limit for gap in others)


def _gap(best: Sequence[float], other: Sequence[float], weights: Sequence[float]) -> Gap:
    size, error = difference(best, other, weights)
    return Gap(max(size, 0), error)
