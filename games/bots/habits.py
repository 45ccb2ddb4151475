"""Medium's judgement: scoring each play by a weighted sum of its features, one move ahead."""

from collections.abc import Sequence
from itertools import chain
from operator import mul
from typing import NamedTuple

from games.engine import Mask, Play, Rules, View
from games.engine.options import BLOCKED
from games.engine.scoring import bonuses

from .prospects import Prospect, bonus_set_up, prospects, seat_to_act, should_win_block


class Habits(NamedTuple):
    """A play's features, or the weight of each. The play's merit is the sum of their products."""

    pips: float
    double: float
    spread: float  # The different numbers left in the hand.
    follow_up: float  # Whether a tile left in the hand fits afterwards.
    follow_ups: float
    openness: float  # How many tiles of a full set would fit afterwards.
    lean: float  # The share of those that the next seat has shown it lacks.
    shut_out: float  # Whether that is all of them.
    partner: float = 0  # The share of them that the partner has shown it lacks.
    points: float = 0
    bonus: float = 0.2  # What the last tile would earn by going out on the ends that are left.
    block: float = 0  # For blocking the round: 1 if the side should win it, and -1 if not.


# Learnt by self-play on a line. They also serve any variant that has none of its own.
THREE_OR_MORE = Habits(
    pips=0.5, double=6.4, spread=0.5, follow_up=1.3, follow_ups=3.0, openness=-1.5, lean=6.7,
    shut_out=3.2, points=1.26,
)  # fmt: skip
PARTNERS = Habits(
    pips=0.93, double=5.6, spread=1.3, follow_up=3.5, follow_ups=2.3, openness=-1.25, lean=11.8,
    shut_out=4.2, partner=-4, points=1.26,
)  # fmt: skip

# Scales the weight of pips, which under a tally decide only a blocked round.
PIPS_UNDER_A_TALLY = 0.5
BLOCK = 30  # The weight of `block`, where a block pays as much as going out does.


def merits(view: View, lacks: Sequence[Mask], habits: Habits) -> dict[Play, float]:
    """How good each play looks, given what each seat has shown that it lacks."""
    weights = for_house_rules(habits, view.rules)
    return {
        play: sum(map(mul, weights, _habits(view, lacks, play, prospect, weights)))
        for play, prospect in prospects(view).items()
    }


def for_house_rules(habits: Habits, rules: Rules) -> Habits:
    if rules.marks:
        habits = habits._replace(pips=habits.pips * PIPS_UNDER_A_TALLY)
    pays_in_full = rules.marks or rules[BLOCKED] != "difference"
    return habits._replace(block=BLOCK) if pays_in_full else habits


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
