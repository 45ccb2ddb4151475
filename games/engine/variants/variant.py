"""Every rule that a variant may change, as Draw plays it.

A hook that is given a Position may look at hidden tiles. Bots and pages call only the others.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from games.engine.actions import Action, Play, Stuck
from games.engine.boards import Board, Line
from games.engine.errors import Fault, RulesError
from games.engine.options import OPENING, RESERVE, TARGET, TEAMS, Option
from games.engine.outcome import Ending, Outcome, ScoreItem
from games.engine.sides import best_side
from games.engine.tile_sets import DOUBLE_SIX, Mask, TileSet
from games.engine.tiles import Tile, Tiles, pips

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules

MOST_SEATS = 8  # The database holds no more.

HANDS = "hands"  # The reason for what the tiles left at the end of a round score.


class Variant:
    name: str
    players = range(2, 5)
    options: tuple[Option[Any], ...] = (TARGET, RESERVE, OPENING, TEAMS)
    board: type[Board] = Line
    draws = True
    low_wins = False

    def check(self, rules: Rules) -> None:
        """Raise RulesError for players and options that cannot go together."""
        if rules.players not in self.players:
            raise RulesError(f"{self.name} is for {self.players[0]} to {self.players[-1]} players")
        if rules.teams and rules.players != 4:
            raise RulesError("teams needs four players")

    # The deal

    def tile_set(self, rules: Rules) -> TileSet:
        return DOUBLE_SIX

    def tiles_dealt(self, rules: Rules, round_number: int) -> Tiles:
        """The tiles that go into the hands and the boneyard."""
        return rules.tile_set.tiles

    def hand_size(self, rules: Rules) -> int:
        return 7 if rules.players == 2 or rules.teams else 5

    def empty_board(self, rules: Rules, round_number: int) -> Board:
        return self.board()

    # The lead

    def leader(self, rules: Rules, last_round: Position | None) -> int | None:
        """Who leads the next round, or None for the holder of the opening tile."""
        return last_round.outcome.winner if last_round and last_round.outcome else None

    def forces_opening(self, rules: Rules) -> bool:
        """Whether a seat that leads for holding the opening tile must lay it."""
        return rules[OPENING] == "highest"

    # A turn

    def drawable(self, rules: Rules, boneyard_size: int) -> int:
        """How many tiles of a boneyard this big may be drawn."""
        return max(boneyard_size - rules[RESERVE], 0) if self.draws else 0

    def playable(self, rules: Rules, board: Board, seat: int) -> Mask:
        """The tiles of the set that the seat could lay, so those that it lacks if it is stuck."""
        return board.fitting(rules.tile_set)

    def legal(self, now: Position, seat: int) -> tuple[Action, ...]:
        tiles = [now.forced_lead] if now.forced_lead else now.hands[seat]
        plays = tuple(play for tile in tiles for play in self.plays(now, seat, tile))
        return plays or (Stuck.DRAW if self.may_draw(now) else Stuck.PASS,)

    def plays(self, now: Position, seat: int, tile: Tile) -> Sequence[Play]:
        return now.board.plays(tile)

    def may_draw(self, now: Position) -> bool:
        """Whether the seat to act, if stuck, draws rather than passes."""
        return now.drawable > 0

    def fault(self, now: Position, seat: int, action: Action) -> Fault:
        """Why an action is not among the legal ones."""
        if isinstance(action, Play):
            if action.tile not in now.hands[seat]:
                return Fault.NOT_IN_HAND
            if now.forced_lead not in (None, action.tile):
                return Fault.MUST_LEAD_OPENING
            return Fault.NO_FIT
        if isinstance(now.legal[0], Play):
            return Fault.MUST_PLAY
        return Fault.MUST_DRAW if self.may_draw(now) else Fault.NOTHING_TO_DRAW

    def board_after(self, board: Board, seat: int, action: Action) -> Board:
        return board.lay(action) if isinstance(action, Play) else board

    def next_turn(self, now: Position, seat: int, action: Action) -> int:
        """Who acts in `now`, which this action has just brought about."""
        return seat if action is Stuck.DRAW else now.rules.seat_after(seat)

    # Scoring in play

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        """What the seat scores for the tile that it has just laid on the board."""
        return ()

    def score_action(
        self, before: Position, board: Board, seat: int, action: Action
    ) -> tuple[ScoreItem, ...]:
        """All that anyone scores by an action, which leaves this board."""
        return self.score_tile(board, seat) if isinstance(action, Play) else ()

    # The end of a round

    def outcome(self, now: Position, seat: int) -> Outcome | None:
        """How the round ends, if it does with the action that the seat has just taken."""
        if not now.hands[seat]:
            return self.settle(now.rules, now.hands, seat)
        if now.drawable or any(map(now.board.fits, chain(*now.hands))):
            return None
        return self.settle(now.rules, now.hands, None)

    def settle(self, rules: Rules, hands: tuple[Tiles, ...], went_out: int | None) -> Outcome:
        """Score the hands left when a seat went out or, if none did, when play was blocked."""
        end = Ending.BLOCKED if went_out is None else Ending.OUT
        item = self.score_hands(rules, [pips(hand) for hand in hands], went_out)
        return Outcome(end, item.seat, hands, (item,)) if item else Outcome(end, None, hands)

    def score_hands(
        self, rules: Rules, held: Sequence[int], went_out: int | None
    ) -> ScoreItem | None:
        """What the round's winner, if it has one, scores when the hands hold these pips."""
        winner = _lightest(rules, held) if went_out is None else went_out
        if winner is None:
            return None
        side = rules.side_of(winner)
        added = tuple([pips for seat, pips in enumerate(held) if seat not in side])
        deducted = tuple([held[seat] for seat in side]) if went_out is None else ()
        return ScoreItem(winner, HANDS, self.award(sum(added) - sum(deducted)), added, deducted)

    def award(self, amount: int) -> int:
        """The points for this many pips."""
        return amount

    # The end of the game

    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        """The scores, turned so that higher is better."""
        return [-score for score in scores] if self.low_wins else scores

    def final_merits(
        self, rules: Rules, round_number: int, scores: Sequence[int], round_winner: int | None
    ) -> Sequence[int] | None:
        """A figure for each seat, whose highest wins the game; None if it goes on after a round."""
        if rules.target is None:
            return [round_winner in rules.side_of(seat) for seat in rules.seats]
        merits = self.merits(scores)
        return merits if max(scores) >= rules.target and best_side(rules.sides, merits) else None

    def winners(self, rules: Rules, final_merits: Sequence[int]) -> tuple[int, ...]:
        """The seats that win a game which has ended: none if it is drawn."""
        return best_side(rules.sides, final_merits)


class Unknown(Variant):
    """Stands in for the variant of a stored game whose options cannot be read."""

    name = "unknown"
    options = ()

    def tiles_dealt(self, rules: Rules, round_number: int) -> Tiles:
        raise RulesError("the game's options cannot be read")


def _lightest(rules: Rules, held: Sequence[int]) -> int | None:
    """The lighter seat of the one side with the fewest pips."""
    totals = [sum([held[seat] for seat in side]) for side in rules.sides]
    if totals.count(least := min(totals)) > 1:
        return None
    return min(rules.sides[totals.index(least)], key=held.__getitem__)
