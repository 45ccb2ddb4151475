from itertools import chain

from games.engine.actions import Action, Play, Stop, Stuck
from games.engine.boards import Board
from games.engine.boards.trains import OnTrain, Trains, fitting_any
from games.engine.errors import Fault, Objection, RulesError
from games.engine.options import DIRECTION, Option
from games.engine.outcome import Outcome
from games.engine.rule_options import RuleOptions
from games.engine.scoring.finish import Finish
from games.engine.state import RoundState
from games.engine.tile_sets import Mask

from .countdown import BLANK, ROUNDS, Countdown

SET = Option("set", 12, (9, 12), "9 or 12")
CHAIN = Option("chain", False, (False, True), "true or false")

_HAND_SIZES = {12: (15, 12, 10), 9: (9, 7, 6)}  # For up to four, six and eight players.


class MexicanTrain(Countdown):
    """Each seat builds a train out from the engine, and scores the pips that it is left with."""

    name = "train"
    options = (SET, ROUNDS, CHAIN, BLANK, DIRECTION)
    board = Trains

    def check(self, rules: RuleOptions) -> None:
        super().check(rules)
        if self.rounds(rules) > (most := rules[SET] + 1):
            message = f"rounds must be at most {most} with this set"
            raise RulesError(message, Objection.TOO_MANY_ROUNDS, ROUNDS.name, most)

    def usual_hand_size(self, rules: RuleOptions) -> int:
        return _HAND_SIZES[rules[SET]][(rules.players > 4) + (rules.players > 6)]

    def empty_board(self, rules: RuleOptions, round_number: int) -> Trains:
        engine = self.opening_double(rules, round_number)
        return Trains.starting(rules.tile_set, engine, rules.players, rules[CHAIN])

    def playable(self, rules: RuleOptions, board: Board, seat: int) -> Mask:
        return fitting_any(rules.tile_set, trains_of(board).open_to(seat))

    def legal(self, now: RoundState, seat: int) -> tuple[Action, ...]:
        board = trains_of(now.board)
        trains = board.open_to(seat)
        plays = [
            Play(tile, train.place)
            for tile in now.hands[seat]
            for train in trains
            if train.end in tile
        ]
        # Done is always there to be chosen, so that choosing it shows nothing of the hand.
        if board.has_begun_opening(seat):
            return *plays, Stop.DONE
        return tuple(plays) or (Stuck.DRAW if self.may_draw(now) else Stuck.PASS,)

    def may_draw(self, now: RoundState) -> bool:
        """A seat may draw one tile, and one more after each double that it lays."""
        return bool(now.boneyard) and not (now.events and now.events[-1].action is Stuck.DRAW)

    def fault(self, now: RoundState, seat: int, action: Action) -> Fault:
        board = trains_of(now.board)
        if isinstance(action, Stuck) and board.has_begun_opening(seat):
            return Fault.MUST_END_OPENING
        if not (isinstance(action, Play) and action.tile in now.hands[seat]):
            return super().fault(now, seat, action)
        closed = {train.place for train in board.trains if train not in board.open_to(seat)}
        if action.place not in closed:
            return Fault.NO_FIT
        if board.in_opening:
            return Fault.OWN_TRAIN_ONLY
        return Fault.MUST_COVER if board.to_cover else Fault.PRIVATE_TRAIN

    def board_after(self, board: Board, seat: int, action: Action) -> Trains:
        trains = trains_of(board)
        if isinstance(action, Play):
            trains = trains.lay(action)
            return trains.with_marker(seat, False) if action.place == OnTrain(seat) else trains
        if action is Stuck.DRAW:
            return trains
        trains = trains.with_opening_ended(seat)
        return trains.with_marker(seat, True) if action is Stuck.PASS else trains

    def next_turn(self, now: RoundState, seat: int, action: Action) -> int:
        board = trains_of(now.board)
        if not isinstance(action, Play):
            return super().next_turn(now, seat, action)
        if board.in_opening:
            again = bool(now.hands[seat])
        else:
            again = any(train.place == action.place for train in board.open_doubles)
        return seat if again else now.rules.seat_after(seat)

    def outcome(self, now: RoundState, seat: int) -> Outcome | None:
        board, out = trains_of(now.board), not all(now.hands)
        if out and not any(now.hands[opener] for opener in board.openers):
            return self.settle(now, out=True)
        if now.boneyard or any(map(board.fits, chain(*now.hands))):
            return None
        return self.settle(now, out=out)

    def finish(self, now: RoundState, *, out: bool) -> Finish:
        finish = super().finish(now, out=out)
        if not out:
            return finish
        # Several can go out only in the opening turns, which go round from the leader.
        seats = ((now.leader + step) % now.rules.players for step in now.rules.seats)
        return finish._replace(last_seat=next(seat for seat in seats if not now.hands[seat]))


def trains_of(board: Board) -> Trains:
    assert isinstance(board, Trains)
    return board
