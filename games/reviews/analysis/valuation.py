"""Each action's chance of winning the game, by Hard's play-outs, from one seat's view alone.

Hard only needs to find the best action. This goes on until it knows how far behind another is.
"""

from collections.abc import Mapping, Sequence
from itertools import repeat
from math import hypot, sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from games.bots.boards import strategy_for
from games.bots.knowledge import Knowledge
from games.bots.search.race import Trial
from games.bots.search.stakes import Odds
from games.engine import Action, Rules, View
from games.engine.options import TARGET

from .grades import BEYOND_DOUBT, CLEAR, INACCURACY, MISTAKE, Gap

EFFORT = 2  # The most play-outs for a choice, as a multiple of Hard's.
ONE_ROUND = 3  # Times that again in a game of one round, which has few choices and more luck.
BATCH = 24  # Deals between looks at what is settled.
FEWEST_DEALS = 96  # The spread of fewer says too little about the noise.
FINE = 0.25  # An error that is not worth making smaller.

# Between two who draw, one may have to take most of the boneyard, so a lead is less safe than Hard
# supposes. Fitted to how 630 rounds of Draw between two Hards were scored.
TWO_WHO_DRAW = Odds(lead=0.4, luck=1.55, overshoot=0.4, per_point=0)


class Valuation(NamedTuple):
    chance: float  # In 100, after the best action.
    gaps: dict[Action, Gap]  # The best action's first.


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
    return _sampled(trial, played, effort * trial.effort.play_outs)


def _sampled(trial: Trial, played: Action, budget: int) -> Valuation:
    """Every action is tried on the same deals, so that the luck of the deal cancels."""
    running = sorted(trial.merits, key=trial.merits.__getitem__, reverse=True)
    chances: dict[Action, list[float]] = {action: [] for action in running}
    weights: list[float] = []
    while True:
        for _ in range(BATCH):
            weight, worths = trial.on_a_new_deal(running)
            weights.append(weight)
            for action, worth in zip(running, worths, strict=True):
                chances[action].append(100 * worth)
        budget -= BATCH * (len(running) + 1)
        if len(weights) < FEWEST_DEALS and budget > 0:
            continue
        best = max(running, key=lambda action: _mean(chances[action], weights))
        gaps = {action: _gap(chances[best], chances[action], weights) for action in running}
        running = [a for a in running if a == best or not _is_settled(gaps[a], a == played)]
        if budget <= 0 or _is_known(played, gaps, running):
            gaps = {action: _gap(chances[best], its, weights) for action, its in chances.items()}
            ranked = sorted(gaps, key=lambda action: (action != best, gaps[action].size))
            return Valuation(_mean(chances[best], weights), {a: gaps[a] for a in ranked})


def _is_settled(gap: Gap, was_played: bool) -> bool:
    """Whether an action is surely not the best; if it was played, surely a mistake too."""
    return gap.size - BEYOND_DOUBT * gap.error > (MISTAKE if was_played else 0)


def _is_known(played: Action, gaps: Mapping[Action, Gap], running: Sequence[Action]) -> bool:
    """Whether more deals would be unlikely to change the grade of the action played."""
    if played not in running or len(running) == 1:
        return True
    if all(gaps[action].error < FINE for action in running):
        return True
    own, others = gaps[played], (gaps[action] for action in running if action != played)
    return not own.size and all(CLEAR * gap.error - gap.size < INACCURACY for gap in others)


def _mean(values: Sequence[float], weights: Sequence[float]) -> float:
    """The weighted mean, over as many deals as there are values."""
    return sum(map(mul, values, weights), 0.0) / sum(weights[: len(values)])


def _gap(best: Sequence[float], other: Sequence[float], weights: Sequence[float]) -> Gap:
    """The Gap between two actions, on the deals that both were tried on."""
    gaps: list[float] = list(map(sub, best, other))
    mean, weights = _mean(gaps, weights), weights[: len(gaps)]
    spread = hypot(*map(mul, weights, map(sub, gaps, repeat(mean))))
    # Uneven weights leave fewer deals that count, and the spread of few is too small.
    deals = (sum(weights) / hypot(*weights)) ** 2
    return Gap(max(mean, 0), spread * sqrt(deals / max(deals - 2, 0.5)) / sum(weights))
