"""Medium: the habits of a regular player, weighed one move ahead."""

from collections.abc import Mapping, Sequence
from itertools import chain
from operator import mul
from random import Random
from typing import Any

from games.engine import Action, Mask, Play, Trains, View
from games.engine.scoring import bonuses

from .boards.trains import habits as train_habits
from .habits import Habits, habits_for
from .knowledge import Knowledge
from .prospects import Prospect, bonus_set_up, prospects, seat_to_act, should_win_block


def medium(view: View, random: Random) -> Action:
    found: Mapping[Any, float]
    if isinstance(view.board, Trains):
        found = train_habits.merits(view, train_habits.MEDIUM)
    else:
        found = merits(view, Knowledge(view).lacks)
    best = max(found.values())
    liked: list[Action] = [action for action, merit in found.items() if merit == best]
    return random.choice(liked)


def merits(view: View, lacks: Sequence[Mask]) -> dict[Play, float]:
    """How good each play looks, given what each seat has shown that it lacks."""
    weights = habits_for(view.rules)
    return {
        play: sum(map(mul, weights, _habits(view, lacks, play, prospect, weights)))
        for play, prospect in prospects(view).items()
    }


def _habits(
    view: View, lacks: Sequence[Mask], play: Play, prospect: Prospect, weights: Habits
) -> Habits:
    seat, rules, (fits, points) = seat_to_act(view), view.rules, prospect
    kept = [tile for tile in view.hand if tile != play.tile]
    follow_ups = (rules.tile_set.mask_of(kept) & fits).bit_count()
    lean, partner = _share(fits, lacks[rules.seat_after(seat)]), rules.partner_of(seat)
    bonus = bonus_set_up(view, play)
    return Habits(
        pips=play.tile.pips,
        double=play.tile.is_double,
        spread=len(set(chain(*kept))),
        follow_up=follow_ups > 0,
        follow_ups=follow_ups,
        openness=fits.bit_count(),
        lean=lean,
        shut_out=lean == 1,
        partner=0 if partner is None else _share(fits, lacks[partner]),
        points=rules.variant.merits([points])[0],
        bonus=bonuses.bonuses_of(rules)[bonus] if bonus else 0,
        block=_block(view, play, fits) if weights.block else 0,
    )


def _block(view: View, play: Play, fits: Mask) -> int:
    tile_set = view.rules.tile_set
    unlaid = tile_set.whole - tile_set.mask_of(each.tile for each in (*view.board.laid, play))
    if fits & unlaid or view.drawable:
        return 0
    return 1 if should_win_block(view, play, unlaid & ~tile_set.mask_of(view.hand)) else -1


def _share(fits: Mask, lacks: Mask) -> float:
    return (fits & lacks).bit_count() / fits.bit_count() if fits else 1
