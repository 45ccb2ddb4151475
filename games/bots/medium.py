"""Medium: the habits of a regular player, weighed one move ahead. It does not count tiles."""

from collections.abc import Sequence
from itertools import chain
from operator import mul
from random import Random

from games.engine import Mask, Play, View

from .habits import Habits, habits_for
from .knowledge import Knowledge
from .prospects import Prospect, prospects, seat_to_act


def medium(view: View, random: Random) -> Play:
    found = merits(view, Knowledge(view).lacks)
    best = max(found.values())
    return random.choice([play for play, merit in found.items() if merit == best])


def merits(view: View, lacks: Sequence[Mask]) -> dict[Play, float]:
    """How good each play looks, given what each seat has shown that it lacks."""
    weights = habits_for(view.rules)
    return {
        play: sum(map(mul, weights, _habits(view, lacks, play, prospect)))
        for play, prospect in prospects(view).items()
    }


def _habits(view: View, lacks: Sequence[Mask], play: Play, prospect: Prospect) -> Habits:
    seat, rules, (fits, points) = seat_to_act(view), view.rules, prospect
    kept = [tile for tile in view.hand if tile != play.tile]
    follow_ups = (rules.tile_set.mask_of(kept) & fits).bit_count()
    lean, partner = _share(fits, lacks[rules.seat_after(seat)]), rules.partner_of(seat)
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
    )


def _share(fits: Mask, lacks: Mask) -> float:
    return (fits & lacks).bit_count() / fits.bit_count() if fits else 1
