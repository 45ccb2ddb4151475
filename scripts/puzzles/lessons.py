"""Finding the steps of a lesson: simple positions that turn on its idea and no other."""

from itertools import chain
from math import inf
from typing import Any

from games.bots import HintReason
from games.bots.coach import reason_for, remarks
from games.bots.reasons import Remark
from games.engine import Action, Play, Position, View
from games.learning.exercises.exercise import Exercise
from games.learning.exercises.themes import TAUGHT, Theme

from . import positions

CHOICES = 2, 2, 3  # In each step.
GAMES = {
    Theme.PASSES: positions.BLOCK,
    Theme.COVERING: positions.PARTNERS,
    Theme.FEEDING: positions.PARTNERS,
    Theme.SCORING: positions.FIVES,
    Theme.DEFENDING: positions.FIVES,
    Theme.TRAINS: positions.TRAIN,
}
# Where only one play can block, or none may, the lesson has two choices at every step.
ALWAYS_TWO = {Theme.UNBLOCKING}
LATE = {Theme.SPREAD, Theme.BLOCKING, Theme.UNBLOCKING, Theme.ENDGAME}
MOST_LAID = 15  # In any other lesson, so that the line is easy to take in.
FEW_ANSWERS = 3  # No more are worth counting.


def find_steps(theme: Theme) -> list[dict[str, Any]]:
    rounds = positions.rounds_of(GAMES.get(theme, positions.DRAW), f"lesson {theme}")
    steps = []
    for choices in CHOICES:
        wanted = 2 if theme in ALWAYS_TWO else choices
        found = (_as_step(now, theme, wanted) for now in chain.from_iterable(rounds))
        steps.append(positions.entry_of(next(filter(None, found))))
    return steps


def _as_step(now: Position, theme: Theme, choices: int) -> Exercise | None:
    view = now.view(now.turn)
    if len(view.choices) != choices or not all(isinstance(each, Play) for each in view.choices):
        return None
    for best in (each for each in view.choices if _suits(view, each, theme)):
        reasons = {each: _taught(view, best, each, theme) for each in view.choices if each != best}
        if all(reasons.values()) and positions.reasons_if_clear(view, best):
            return Exercise(now, best, reasons, theme)
    return None


def _suits(view: View, best: Play, theme: Theme) -> bool:
    """Whether the position is simple, and is as the lesson's sentences say."""
    others = [each for each in view.choices if each != best]
    is_heaviest = all(best.tile.pips > each.tile.pips for each in others)
    if theme is Theme.TRAINS:
        return not view.board.laid
    if not (3 <= len(view.hand) <= 7 and view.board.laid):
        return False
    if theme is not Theme.DOUBLES and any(each.tile.is_double for each in view.choices):
        return False
    if theme not in LATE and len(view.board.laid) > MOST_LAID:
        return False
    if theme is Theme.HEAVY:
        return is_heaviest and min(view.hand_sizes) == 1
    if theme is Theme.DEFENDING and any(map(view.points_for, view.choices)):
        return False
    if theme is Theme.ENDGAME and (view.boneyard_size or max(view.hand_sizes) > 4):
        return False
    # Or the first lesson would be enough to solve it.
    return not is_heaviest


def _taught(view: View, best: Action, wrong: Action, theme: Theme) -> Remark | None:
    """The lesson's reason for the best action, if it is the strongest, and the other lacks it."""
    if theme is Theme.ENDGAME:
        reason = reason_for(view, best, wrong, inf, None)
    else:
        found = remarks(view, best, wrong)
        reason = next(filter(_outweighs_spread, found) if theme is Theme.SPREAD else found, None)
    if reason is None or reason[0] not in TAUGHT[theme]:
        return None
    if theme is Theme.COUNTING and reason[1].get("tiles", 0) > FEW_ANSWERS:
        return None
    against = {why for why, _ in remarks(view, wrong, best)}
    if HintReason.NO_ANSWER in against and theme is not Theme.UNBLOCKING:
        return None
    return None if against.intersection(TAUGHT[theme]) else reason


def _outweighs_spread(remark: Remark) -> bool:
    """Keeping a number mostly keeps a play too, and one reply fewer is no reason beside it."""
    why, values = remark
    is_slight = why is HintReason.FEWER_ANSWERS and values["against"] - values["tiles"] == 1
    return not (is_slight or why is HintReason.MORE_FOLLOW_UPS)
