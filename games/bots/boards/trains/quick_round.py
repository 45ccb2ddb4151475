"""A round of Mexican Train as a few lists that change in place, for playing it out quickly."""

from collections.abc import Sequence
from copy import copy

from games.engine import Action, Mask, Play, Stop, Stuck, View
from games.engine.boards.trains import OnTrain
from games.engine.tile_sets import bits_of
from games.engine.variants.train import trains_of

from .planning import HASTY, TrainPlan, planner_for

TrainMove = tuple[Mask, int]  # A tile, and the train's place in `QuickRound.ends`.


class QuickRound:
    """A mutable round that holds only the acting seat's hand, until `dealt` adds the rest."""

    def __init__(self, view: View) -> None:
        board, tile_set = trains_of(view.board), view.rules.tile_set
        self.planner, self.tile_set = planner_for(view.rules), tile_set
        self.mexican = view.rules.players
        self.hands = [
            tile_set.mask_of(view.hand) * (seat == view.seat) for seat in view.rules.seats
        ]
        self.sizes = list(view.hand_sizes)
        self.boneyard: list[Mask] = []
        self.ends = [train.end for train in board.trains]
        self.marked = {seat for seat in view.rules.seats if board.trains[seat].marked}
        self.doubles = [self.index_of(place) for place in board.doubles]
        laid = (board.engine, *(play.tile for play in board.laid))
        self.unlaid = tile_set.whole - tile_set.mask_of(laid)
        self.openings = len([seat for seat in board.openers if view.hand_sizes[seat]])
        assert view.turn is not None
        self.turn, self.over = view.turn, False
        self.turns = self.stuck = 0  # The turns ended since the view, and `Sequel.stuck`.
        self.has_begun = board.has_begun_opening(view.turn)
        self.has_drawn = bool(view.events) and view.events[-1].action is Stuck.DRAW
        self.plans: list[TrainPlan | None] = [None] * view.rules.players
        self.plans[self.turn] = self.planner.plan(self.hands[self.turn], self.ends[self.turn])

    def dealt(self, hands: Sequence[Mask], boneyard: Sequence[Mask]) -> "QuickRound":
        """A copy of the round with these hands and this boneyard."""
        other = self.copy()
        other.hands, other.boneyard = list(hands), list(boneyard)
        for seat in range(self.mexican):  # Planned once here, or every copy would do it again.
            other.plan(seat)
        return other

    def copy(self) -> "QuickRound":
        other = copy(self)
        for name in "hands", "sizes", "boneyard", "ends", "marked", "doubles", "plans":
            setattr(other, name, getattr(self, name).copy())
        return other

    def index_of(self, place: OnTrain) -> int:
        return self.mexican if place.owner is None else place.owner

    def move_of(self, play: Play) -> TrainMove:
        assert isinstance(play.place, OnTrain)
        return self.tile_set.bit_of[play.tile], self.index_of(play.place)

    def plan(self, seat: int) -> TrainPlan:
        """The seat's planned train, cached until it draws or an unplanned tile is laid."""
        plan = self.plans[seat]
        if plan is None:
            plan = self.plans[seat] = self.planner.plan(self.hands[seat], self.ends[seat], HASTY)
        return plan

    def moves(self) -> list[TrainMove]:
        """The moves of the seat to act."""
        hand, suits, ends, found = self.hands[self.turn], self.planner.suits, self.ends, []
        for train in self._open_trains():
            fitting = hand & suits[ends[train]]
            while fitting:
                tile = fitting & -fitting
                fitting ^= tile
                found.append((tile, train))
        return found

    def penalties(self) -> list[int]:
        """What each seat would add to its score if the round ended now."""
        return [sum(map(self.planner.costs.__getitem__, bits_of(hand))) for hand in self.hands]

    def apply(self, action: Action) -> None:
        if isinstance(action, Play):
            self.lay(*self.move_of(action))
        elif action is Stop.DONE:
            self._end_turn()
        else:
            self.do_without()

    def lay(self, tile: Mask, train: int) -> None:
        seat, planner = self.turn, self.planner
        self._revise_plans(tile, train)
        self.hands[seat] ^= tile
        self.sizes[seat] -= 1
        self.unlaid ^= tile
        end = self.ends[train] = planner.pips[tile] - self.ends[train]
        self.has_drawn, self.has_begun = False, bool(self.openings)
        if train == seat:
            self.marked.discard(seat)
        if train in self.doubles:
            self.doubles.remove(train)
        if is_double := tile & planner.doubles:
            self.doubles.append(train)
        again = self.openings or (is_double and self.unlaid & planner.suits[end])
        if not (again and self.hands[seat]):
            self._end_turn()
        self._end_if_blocked()

    def do_without(self) -> None:
        """Act for a seat that has no move: end its opening turn, draw or pass."""
        seat = self.turn
        self.stuck |= (not self.has_begun) << self.turns
        if self.has_begun:
            self._end_turn()
        elif self.boneyard and not self.has_drawn:
            self.hands[seat] |= self.boneyard.pop(0)
            self.sizes[seat] += 1
            self.plans[seat], self.has_drawn = None, True
            self._end_if_blocked()
        else:
            self.marked.add(seat)
            self._end_turn()

    def _open_trains(self) -> Sequence[int]:
        seat = self.turn
        if self.openings:
            return (seat,)
        for train in self.doubles:
            if self.unlaid & self.planner.suits[self.ends[train]]:
                return (train,)
        return seat, self.mexican, *(self.marked - {seat})

    def _revise_plans(self, tile: Mask, train: int) -> None:
        seat, plan = self.turn, self.plans[self.turn]
        if train == seat:
            self.plans[seat] = plan[1:] if plan and plan[0] == tile else None
            return
        if plan and tile in plan:
            self.plans[seat] = None
        if train != self.mexican:
            self.plans[train] = None

    def _end_turn(self) -> None:
        self.has_drawn = self.has_begun = False
        self.openings -= bool(self.openings)
        self.over = not (self.openings or all(self.sizes))
        self.turn = (self.turn + 1) % self.mexican
        self.turns += 1

    def _end_if_blocked(self) -> None:
        if not self.boneyard:
            suits, unlaid = self.planner.suits, self.unlaid
            self.over = self.over or not any(unlaid & suits[end] for end in self.ends)
