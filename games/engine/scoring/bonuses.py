"""The bonuses of Puerto Rico and the Dominican Republic."""

from collections.abc import Collection, Mapping, Sequence

from games.engine.actions import Action, Play, Stuck
from games.engine.events import Event
from games.engine.options import BONUSES
from games.engine.outcome import Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.tiles import Tile

from .finish import Finish

IN_PLAY = (Reason.SALIDA, Reason.PASE_CORRIDO)  # The others are for going out.

_WORTH: Mapping[str, Mapping[Reason, int]] = {
    "none": {},
    "puerto-rico": {Reason.CAPICUA: 100, Reason.CHUCHAZO: 100},
    "dominican": {Reason.CAPICUA: 25, Reason.PASE_CORRIDO: 25, Reason.SALIDA: 25},
}
_EARLY_ROUNDS: Mapping[str, Sequence[int]] = {"puerto-rico": (100, 75, 50, 25)}


def bonuses_of(rules: RuleOptions) -> Mapping[Reason, int]:
    """The named bonuses that these rules pay, with what each is worth."""
    return _WORTH[rules[BONUSES]]


def early_rounds(rules: RuleOptions) -> Sequence[int]:
    """What is added for each of the first rounds that have a winner."""
    return _EARLY_ROUNDS.get(rules[BONUSES], ())


def named_finish(tile: Tile, ends: Collection[int]) -> Reason | None:
    """Whether going out with this tile, leaving these ends, is a capicúa or a chuchazo."""
    alike = len(set(ends)) == 1
    # Both ends come to show one number only if the tile would have fitted either of them.
    if alike and not tile.is_double:
        return Reason.CAPICUA
    return Reason.CHUCHAZO if not alike and not tile.pips else None


def for_the_winner(rules: RuleOptions, finish: Finish, winner: int) -> tuple[ScoreItem, ...]:
    early, named, items = early_rounds(rules), bonuses_of(rules), []
    if finish.rounds_won < len(early):
        items.append(ScoreItem(winner, Reason.EARLY_ROUND, early[finish.rounds_won]))
    if finish.named_finish and finish.named_finish in named:
        items.append(ScoreItem(winner, finish.named_finish, named[finish.named_finish]))
    return tuple(items)


def paid_in_play(rules: RuleOptions, reason: Reason, score: int) -> int:
    """The bonus paid to a side with this score: 0 if it would reach the target."""
    points = bonuses_of(rules).get(reason, 0)
    return points if rules.target is None or score + points < rules.target else 0


def for_an_action(
    rules: RuleOptions, scores: Sequence[int], before: Sequence[Event], action: Action
) -> tuple[ScoreItem, ...]:
    """A pase corrido or a salida, if this action completes one."""
    if len(before) < 2 or before[-1].action is not Stuck.PASS:
        return ()
    if action is Stuck.PASS and before[-2].action is Stuck.PASS:
        reason, seat = Reason.PASE_CORRIDO, before[-3].seat
    elif isinstance(action, Play) and len(before) == 2:
        reason, seat = Reason.SALIDA, before[0].seat
    else:
        return ()
    points = paid_in_play(rules, reason, scores[seat])
    return (ScoreItem(seat, reason, points),) if points else ()
