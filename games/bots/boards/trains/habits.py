"""What speaks for a move, and how much that matters to Medium and to Hard."""

from operator import mul
from typing import NamedTuple

from games.engine import Action, Play, View
from games.engine.variants.train import trains_of

from .planning import Plan
from .table import Move, Table


class Habits(NamedTuple):
    """How far a move follows each habit, or how much each habit matters."""

    cost: float = 0  # Of the tile, if it stayed in the hand.
    as_planned: float = 0  # It is the next tile of the seat's own train.
    unmarks: float = 0
    breaks_plan: float = 0
    cut_off: float = 0  # How many planned tiles that leaves without a place.
    urgent_cost: float = 0  # The cost, over the number of tiles in the shortest other hand.
    covered_double: float = 0  # A double, with a tile to follow it that does not break the plan.
    exposed: float = 0  # For a double that the seat cannot cover, the tiles of its plan.
    frees: float = 0  # It changes the number on which a marked train's owner is stuck.
    follow_up: float = 0  # It leaves a public train at a number that a spare tile has.


MEDIUM = Habits(cost=0.1, unmarks=50, breaks_plan=-10, cut_off=-10)
# Roughly in points of winning chance.
HARD = Habits(0.02, -7, 14, -14, -1.5, 0.3, 6, -1, -2.5, 1)
CLEAR_LEAD = 6
NEARLY_OUT = 3  # Tiles. From here on, a plan may never be finished.


def merits(view: View, weights: Habits) -> dict[Action, float]:
    """How good each of the view's choices looks. In an opening turn, only the plan counts."""
    table = Table(view)
    plan = table.plan(table.turn)
    plays: dict[Action, Move] = {
        play: table.move_of(play) for play in view.choices if isinstance(play, Play)
    }
    if table.openings:
        planned = (plan[0], table.turn)
        return {each: plays.get(each) == planned for each in view.choices}
    return {play: merit(table, plan, move, weights) for play, move in plays.items()}


def obvious_choice(view: View) -> Action | None:
    """Hard's choice, where a few dozen play-outs would only add noise to its habits."""
    found = merits(view, HARD)
    best, *others = sorted(found, key=found.__getitem__, reverse=True)
    is_clear = min(view.hand_sizes) > NEARLY_OUT and all(
        found[best] - found[other] >= CLEAR_LEAD for other in others
    )
    return best if is_clear or trains_of(view.board).in_opening else None


def merit(table: Table, plan: Plan, move: Move, weights: Habits) -> float:
    return sum(map(mul, weights, habits_of(table, plan, move)))  # type: ignore[no-any-return]


def habits_of(table: Table, plan: Plan, move: Move) -> tuple[float, ...]:
    """In the order of `Habits`, as a plain tuple, since play-outs ask for thousands."""
    (tile, train), seat, planner = move, table.turn, table.planner
    near, cost, sizes = table.ends[train], planner.costs[tile], table.sizes
    near_suit, far_suit = planner.suits[near], planner.suits[planner.pips[tile] - near]
    kept = table.hands[seat] ^ tile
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
        own and seat in table.marked,
        cut_off > 0,
        cut_off,
        cost / min(sizes[:seat] + sizes[seat + 1 :]),
        is_double and bool(followers),
        len(plan) if is_double and far_suit & table.unlaid != tile and not far_suit & kept else 0,
        public and train != table.mexican,
        public and bool(followers),
    )


def play_out(table: Table, weights: Habits) -> None:
    """To the end of the round, with every seat playing by these weights."""
    while not table.over:
        moves = table.moves()
        if len(moves) == 1:
            table.lay(*moves[0])
        elif moves:
            table.lay(*best_move(table, moves, weights))
        else:
            table.do_without()


def best_move(table: Table, moves: list[Move], weights: Habits) -> Move:
    plan = table.plan(table.turn)
    if table.openings:
        return plan[0], table.turn
    return max(moves, key=lambda move: merit(table, plan, move, weights))
