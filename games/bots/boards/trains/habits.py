"""The features by which Medium and Hard judge a move in Mexican Train, and their weights."""

from operator import mul
from typing import NamedTuple

from games.engine import Action, Play, View
from games.engine.variants.train import trains_of

from .planning import TrainPlan
from .quick_round import QuickRound, TrainMove


class TrainHabits(NamedTuple):
    """A move's features, or the weight of each. The move's merit is the sum of their products."""

    cost: float = 0  # The penalty for being left with the tile.
    as_planned: float = 0  # It is the next tile of the seat's own train.
    unmarks: float = 0
    breaks_plan: float = 0
    cut_off: float = 0  # How many planned tiles it leaves without a place.
    urgent_cost: float = 0  # The cost, over the number of tiles in the shortest other hand.
    covered_double: float = 0  # A double, with a tile to follow it that does not break the plan.
    exposed: float = 0  # For a double that the seat cannot cover, the tiles of its plan.
    frees: float = 0  # It changes the number on which a marked train's owner is stuck.
    follow_up: float = 0  # It leaves a public train at a number that a spare tile has.


MEDIUM = TrainHabits(cost=0.1, unmarks=50, breaks_plan=-10, cut_off=-10)
# These weights are roughly in percentage points of winning chance.
HARD = TrainHabits(
    cost=0.02,
    as_planned=-7,
    unmarks=14,
    breaks_plan=-14,
    cut_off=-1.5,
    urgent_cost=0.3,
    covered_double=6,
    exposed=-1,
    frees=-2.5,
    follow_up=1,
)
CLEAR_LEAD = 6
NEARLY_OUT = 3  # Once any hand is down to this many tiles, a plan may never be finished.


def merits(view: View, weights: TrainHabits) -> dict[Action, float]:
    """The merit of each of the view's choices. In an opening turn, only the plan counts."""
    quick = QuickRound(view)
    plan = quick.plan(quick.turn)
    plays: dict[Action, TrainMove] = {
        play: quick.move_of(play) for play in view.choices if isinstance(play, Play)
    }
    if quick.openings:
        planned = (plan[0], quick.turn)
        return {each: plays.get(each) == planned for each in view.choices}
    return {play: merit(quick, plan, move, weights) for play, move in plays.items()}


def obvious_choice(view: View) -> Action | None:
    """The best move by habits, if it leads so clearly that play-outs would only add noise."""
    found = merits(view, HARD)
    best, *others = sorted(found, key=found.__getitem__, reverse=True)
    is_clear = min(view.hand_sizes) > NEARLY_OUT and all(
        found[best] - found[other] >= CLEAR_LEAD for other in others
    )
    return best if is_clear or trains_of(view.board).in_opening else None


def merit(quick: QuickRound, plan: TrainPlan, move: TrainMove, weights: TrainHabits) -> float:
    return sum(map(mul, weights, habits_of(quick, plan, move)))  # type: ignore[no-any-return]


def habits_of(quick: QuickRound, plan: TrainPlan, move: TrainMove) -> tuple[float, ...]:
    """The move's features in the order of `TrainHabits`, as a plain tuple for speed."""
    (tile, train), seat, planner = move, quick.turn, quick.planner
    near, cost, sizes = quick.ends[train], planner.costs[tile], quick.sizes
    near_suit, far_suit = planner.suits[near], planner.suits[planner.pips[tile] - near]
    kept = quick.hands[seat] ^ tile
    spare = kept & ~sum(plan)
    own, is_double = train == seat, near_suit == far_suit
    as_planned = own and plan[0] == tile
    if own:
        cut_off = 0 if as_planned else len(plan)
    else:
        cut_off = 0 if tile not in plan else 1 if is_double else len(plan) - plan.index(tile)
    followers = far_suit & (kept if own else spare)
    public = not (own or is_double)
    return (
        cost,
        as_planned,
        own and seat in quick.marked,
        cut_off > 0,
        cut_off,
        cost / min(sizes[:seat] + sizes[seat + 1 :]),
        is_double and bool(followers),
        len(plan) if is_double and far_suit & quick.unlaid != tile and not far_suit & kept else 0,
        public and train != quick.mexican,
        public and bool(followers),
    )


def play_out(quick: QuickRound, weights: TrainHabits) -> None:
    """Play the round to its end in place, with every seat choosing by these weights."""
    while not quick.over:
        moves = quick.moves()
        if len(moves) == 1:
            quick.lay(*moves[0])
        elif moves:
            quick.lay(*best_move(quick, moves, weights))
        else:
            quick.do_without()


def best_move(quick: QuickRound, moves: list[TrainMove], weights: TrainHabits) -> TrainMove:
    plan = quick.plan(quick.turn)
    if quick.openings:
        return plan[0], quick.turn
    return max(moves, key=lambda move: merit(quick, plan, move, weights))
