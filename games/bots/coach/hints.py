"""A hint: Hard's choice, with a reason that uses only what the player can see."""

from math import inf
from random import Random
from typing import Any, NamedTuple

from games.bots.boards import strategy_for
from games.bots.hard import appraise
from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.reasons import HintReason, Remark
from games.bots.search.averages import CLEAR, Difference, difference
from games.bots.search.stakes import Odds
from games.engine import Action, View

from .comparing import facts, reason_for, remarks
from .forecasts import Trials

SEED = 0
FEWEST_DEALS, MOST_DEALS = 64, 400  # On which the choice is set against the next best.
# Gaps, in points of winning chance.
NOTHING = 0.5  # A smaller one is no real gap, however sure.
LITTLE = 2  # Plays that are surely nearer than this are about equal.
TELLING = 4  # A fact of this size is worth giving where luck hides the gap.


class Hint(NamedTuple):
    action: Action
    reason: HintReason
    values: dict[str, Any]  # The reason's values, and `rival`: the next best action, if any.


class Comparison(NamedTuple):
    """An action beside its rival."""

    gap: Difference
    trials: Trials | None  # None if the round was solved.

    @property
    def is_real(self) -> bool:
        return self.gap.is_clear and self.gap.size >= NOTHING


def advise(view: View) -> Hint:
    """The best action and its reason. Raises ValueError if the view's seat is not to act."""
    seat_to_act(view)
    if len(view.choices) == 1:
        return Hint(view.choices[0], *next(remarks(view, view.choices[0], None)))
    action, rival = (each.action for each in appraise(view, Random(SEED))[:2])
    compared = compare(view, action, rival)
    if compared.is_real:
        reason, values = reason_for(view, action, rival, compared.gap.size, compared.trials)
    else:
        reason, values = _when_close(view, action, rival, compared.gap)
    # What both do, such as going out, is not set against the rival.
    if (reason, values) in facts(view, rival, action, 0):
        return Hint(action, reason, values)
    return Hint(action, reason, {**values, "rival": str(rival)})


def best_action(view: View) -> Action:
    """The action that `advise` gives, without the work of finding its reason."""
    return appraise(view, Random(SEED))[0].action


def compare(view: View, action: Action, rival: Action) -> Comparison:
    """Try both on new deals, since those that chose the action flatter it."""
    strategy, knowledge, odds = strategy_for(view.rules), Knowledge(view), Odds()
    if worths := strategy.solve(view, knowledge, odds):
        return Comparison(Difference(100 * (worths[action] - worths[rival]), 0), None)
    trial = strategy.trial(view, knowledge, Random(f"compare {SEED}"), odds)
    trials = Trials([], {action: [], rival: []})
    for _ in range(min(max(trial.effort.play_outs // 3, FEWEST_DEALS), MOST_DEALS)):
        trials.add_a_deal(trial, [action, rival])
    gap = difference(trials.chances(action), trials.chances(rival), trials.weights)
    return Comparison(gap, trials)


def _when_close(view: View, action: Action, rival: Action, gap: Difference) -> Remark:
    """What to say where the play-outs show no real gap."""
    is_level = abs(gap.size) + gap.error < LITTLE
    may_lead = gap.size + CLEAR * gap.error >= LITTLE and gap.size > -gap.error
    otherwise = HintReason.ABOUT_EQUAL if is_level else HintReason.CLOSE_CALL
    return next(facts(view, action, rival, TELLING if may_lead else inf), (otherwise, {}))
