"""The features by which Medium and Hard judge a move in Chickenfoot, and their weights."""

from operator import mul
from typing import NamedTuple

from games.engine import Action, Mask, Play, View

from .quick_round import QuickRound, TreeMove, move_of


class TreeHabits(NamedTuple):
    """A move's features, or the weight of each. The move's merit is the sum of their products."""

    cost: float = 0  # The penalty for being left with the tile.
    double: float = 0
    toes: float = 0  # For a double, how many of its toes the seat holds, up to two.
    stranded: float = 0  # How many of the tiles kept fit no end afterwards.
    stuck: float = 0  # That is all of them.
    double_waits: float = 0  # How many of those tiles are doubles.
    spread: float = 0  # How many numbers are kept whose double is still to come.
    answers: float = 0  # How many unseen tiles fit an end afterwards.


MEDIUM = TreeHabits(cost=0.3, double=3, stranded=-1)
HARD = TreeHabits(
    cost=0.1, double=3, toes=2, stranded=-1, stuck=-3, double_waits=-1, spread=1, answers=-0.2
)


def merits(view: View, weights: TreeHabits) -> dict[Action, float]:
    """The merit of each of the view's choices, which must be plays."""
    quick = QuickRound.seen_in(view)
    plays = (play for play in view.choices if isinstance(play, Play))
    return {play: merit(quick, move_of(view, play), weights) for play in plays}


def merit(quick: QuickRound, move: TreeMove, weights: TreeHabits) -> float:
    return sum(map(mul, weights, habits_of(quick, move)))  # type: ignore[no-any-return]


def habits_of(quick: QuickRound, move: TreeMove) -> tuple[float, ...]:
    """The move's features in the order of `TreeHabits`, as a plain tuple for speed."""
    (tile, near), tables, hand = move, quick.tables, quick.hands[quick.turn]
    high, low = tables.numbers[tile]
    kept, numbers = hand ^ tile, quick.open
    if not quick.missing and quick.ends[near] == 1:
        numbers ^= 1 << near
    if high != low:
        numbers |= 1 << high + low - near
    fitting = tables.showing[numbers]
    toes = kept & tables.suits[near] if high == low else 0
    stranded = kept & ~fitting & ~toes
    doubles = (quick.unlaid ^ tile) & tables.doubles
    # Only the tile's own numbers can be lost from the hand, so the others are left out.
    lost = [n for n in {high, low} if tables.suits[n] & doubles and not tables.suits[n] & kept]
    return (
        tables.costs[tile],
        high == low,
        min(toes.bit_count(), 2),
        stranded.bit_count(),
        stranded == kept,
        (stranded & doubles).bit_count(),
        -len(lost),
        (fitting & quick.unlaid & ~hand).bit_count(),
    )


def play_out(quick: QuickRound) -> None:
    """Play the round to its end in place, with every seat following one rule of thumb."""
    while not quick.over:
        if tiles := quick.playable():
            quick.lay(*_by_rule_of_thumb(quick, tiles))


def _by_rule_of_thumb(quick: QuickRound, tiles: Mask) -> TreeMove:
    """A double, or else the heaviest tile, laid so as to leave a number that the seat holds."""
    tile = 1 << tiles.bit_length() - 1
    if quick.missing:
        return tile, quick.foot
    (high, low), ends = quick.tables.numbers[tile], quick.ends
    if ends[high] and ends[low]:
        kept, suits = quick.hands[quick.turn], quick.tables.suits
        more_high = (kept & suits[high]).bit_count() > (kept & suits[low]).bit_count()
        return tile, low if more_high else high
    return tile, high if ends[high] else low
