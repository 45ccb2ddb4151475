"""The Variant base class: a hook for each rule, whose default is the rule of Draw.

A hook that is given a RoundState may look at hidden tiles. Bots and pages call only the others.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from games.engine.actions import Action, Play, Stop, Stuck
from games.engine.boards import Board
from games.engine.boards.line import Line
from games.engine.errors import Fault, Objection, RulesError
from games.engine.events import this_turn
from games.engine.options import (
    BLOCKED,
    BONUSES,
    COUNT,
    DIRECTION,
    HAND,
    LEAD,
    OPENING,
    RESERVE,
    SET,
    TARGET,
    TEAMS,
    Option,
)
from games.engine.outcome import Ending, Items, Outcome, Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.scoring.finish import Finish, Verdict, compared, pips_won, winner_of
from games.engine.scoring.tally import score_mark
from games.engine.sides import best_side
from games.engine.state import LastRound, RoundState
from games.engine.tile_sets import Mask, TileSet, dominoes
from games.engine.tiles import Tile, Tiles, opening_tile, pips

MOST_SEATS = 8  # The database holds no more.


class DrawRules(NamedTuple):
    """How many tiles a stuck player may draw in a turn, and what that costs in points."""

    most: int | None = None  # With None, until they can play.
    cost: int = 0  # For each tile.
    pass_cost: int = 0  # For passing after drawing `most` tiles.


class Variant:
    name: str
    players = range(2, 5)
    options: tuple[Option[Any], ...] = (
        TARGET, RESERVE, OPENING, TEAMS, HAND, LEAD, COUNT, BLOCKED, DIRECTION,
    )  # fmt: skip
    defaults: Mapping[str, Any] = {}  # By name, for any of its options whose default differs here.
    board: type[Board] = Line
    draws = True
    drawing = DrawRules()
    low_wins = False
    # Whether tiles score as they are laid. If so, a game of one round goes to the best score.
    tiles_score = False
    hands_score = True  # Whether the tiles left at a round's end count for anything.
    exact_target = False  # Whether the target must be reached exactly, which wins at once.
    payouts: Mapping[int, int] = {}  # The points for each count of the ends, if they are listed.

    def default_of(self, option: Option[Any]) -> Any:
        return self.defaults.get(option.name, option.default)

    def check(self, rules: RuleOptions) -> None:
        """Raise RulesError for players and options that cannot go together."""
        if rules.players not in self.players:
            least, most = self.players[0], self.players[-1]
            message = f"{self.name} is for {least} to {most} players"
            raise RulesError(message, Objection.PLAYERS, "players", most)
        if rules.teams and rules.players != 4:
            raise RulesError("teams needs four players", Objection.TEAMS_NEED_FOUR, TEAMS.name)
        if self.hand_size(rules) > (most := len(rules.tile_set.tiles) // rules.players):
            message = f"hand must be at most {most} for {rules.players} players with this set"
            raise RulesError(message, Objection.HANDS_TOO_BIG, HAND.name, most)
        for option, values in (BLOCKED, ["blocker"]), (BONUSES, ["puerto-rico", "dominican"]):
            if rules[option] in values and (self.draws or not rules.teams):
                message = f"{option.name}: {rules[option]} needs block with teams"
                raise RulesError(message, Objection.NEEDS_BLOCK_WITH_TEAMS, option.name)
        if rules.marks and rules[BONUSES] != "none":
            message = "bonuses cannot go with a tally of rounds"
            raise RulesError(message, Objection.TALLY_WITH_BONUSES, BONUSES.name)

    # The deal

    def tile_set(self, rules: RuleOptions) -> TileSet:
        return dominoes(rules[SET])

    def tiles_dealt(self, rules: RuleOptions, round_number: int) -> Tiles:
        """The tiles that go into the hands and the boneyard."""
        return rules.tile_set.tiles

    def hand_size(self, rules: RuleOptions) -> int:
        return rules[HAND] or self.usual_hand_size(rules)

    def usual_hand_size(self, rules: RuleOptions) -> int:
        if rules[SET] == 9:
            return 10
        return 7 if rules.players == 2 or rules.teams else 5

    def empty_board(self, rules: RuleOptions, round_number: int) -> Board:
        return self.board()

    # The lead

    def leader(self, rules: RuleOptions, last_round: LastRound | None) -> int | None:
        """Who leads the next round, or None for the holder of the opening tile."""
        if last_round is None:
            return None
        if self.rotates_lead(rules):
            return rules.seat_after(last_round.leader)
        return None if last_round.wiped else last_round.winner

    def rotates_lead(self, rules: RuleOptions) -> bool:
        """Whether the lead moves on one seat each round, whoever won."""
        return rules[LEAD] == "rotate"

    def forces_opening(self, rules: RuleOptions) -> bool:
        """Whether a seat that leads for holding the opening tile must lay it."""
        return rules[OPENING] == "highest"

    def forced_lead(self, now: RoundState) -> Tile | None:
        """The opening tile, while it must be led."""
        by_opening = not now.events and now.start.leader is None
        return opening_tile(now.hands) if by_opening and self.forces_opening(now.rules) else None

    # A turn

    def drawable(self, rules: RuleOptions, boneyard_size: int) -> int:
        """How many tiles of a boneyard this big may be drawn."""
        return max(boneyard_size - rules[RESERVE], 0) if self.draws else 0

    def has_tiles_to_draw(self, now: RoundState) -> bool:
        return self.drawable(now.rules, len(now.boneyard)) > 0

    def playable(self, rules: RuleOptions, board: Board, seat: int) -> Mask:
        """The tiles of the set that the seat could lay now. A stuck seat holds none of them."""
        return board.fitting(rules.tile_set)

    def legal(self, now: RoundState, seat: int) -> tuple[Action, ...]:
        forced = self.forced_lead(now)
        tiles = [forced] if forced else now.hands[seat]
        plays = tuple(play for tile in tiles for play in now.board.plays(tile))
        return plays or (Stuck.DRAW if self.may_draw(now) else Stuck.PASS,)

    def may_draw(self, now: RoundState) -> bool:
        """Whether the seat to act, if stuck, draws rather than passes."""
        return self.has_tiles_to_draw(now) and not self._has_drawn_most(now)

    def _has_drawn_most(self, now: RoundState) -> bool:
        # Anything but a draw ends a turn.
        most = self.drawing.most
        return most is not None and len(this_turn(now.events, now.turn)) == most

    def fault(self, now: RoundState, seat: int, action: Action) -> Fault:
        """Why an action is not among the legal ones."""
        if isinstance(action, Play):
            if action.tile not in now.hands[seat]:
                return Fault.NOT_IN_HAND
            if self.forced_lead(now) not in (None, action.tile):
                return Fault.MUST_LEAD_OPENING
            return Fault.NO_FIT
        if action is Stop.DONE:
            return Fault.NOTHING_TO_END
        if isinstance(self.legal(now, seat)[0], Play):
            return Fault.MUST_PLAY
        if self.may_draw(now):
            return Fault.MUST_DRAW
        return Fault.DRAWN_ENOUGH if self.has_tiles_to_draw(now) else Fault.NOTHING_TO_DRAW

    def board_after(self, board: Board, seat: int, action: Action) -> Board:
        return board.lay(action) if isinstance(action, Play) else board

    def next_turn(self, now: RoundState, seat: int, action: Action) -> int:
        """The seat that acts next. `now` is the state just after the action."""
        return seat if action is Stuck.DRAW else now.rules.seat_after(seat)

    # Scoring in play

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        """What the tile that the seat has just laid is worth, going by the board alone."""
        return ()

    def score_play(
        self, rules: RuleOptions, board: Board, seat: int, score: int, held: int
    ) -> tuple[ScoreItem, ...]:
        """What the seat scores for that tile, given its score and hand size before laying it."""
        return self.peg(rules, self.score_tile(board, seat), seat, score, is_last=held == 1)

    def peg(
        self, rules: RuleOptions, worth: Items, seat: int, score: int, *, is_last: bool
    ) -> Items:
        """What a seat on this score gets for a tile of this worth, which may be its last."""
        return worth

    def wins_at_once(self, rules: RuleOptions, score: int) -> bool:
        """Whether reaching this score ends the game in mid-round."""
        return self.exact_target and score == rules.target

    def score_action(
        self, before: RoundState, board: Board, seat: int, action: Action
    ) -> tuple[ScoreItem, ...]:
        """Everything that an action scores, for any seat. `board` is the board after it."""
        if isinstance(action, Play):
            score, held = before.scores[seat], len(before.hands[seat])
            return self.score_play(before.rules, board, seat, score, held)
        if action is Stuck.DRAW and self.drawing.cost:
            return (ScoreItem(seat, Reason.DRAW, -self.drawing.cost),)
        if action is Stuck.PASS and self.drawing.pass_cost and self._has_drawn_most(before):
            return (ScoreItem(seat, Reason.PASS, -self.drawing.pass_cost),)
        return ()

    # The end of a round

    def outcome(self, now: RoundState, seat: int) -> Outcome | None:
        """The round's outcome if the seat's latest action ended it, or else None."""
        if not now.hands[seat]:
            return self.settle(now, out=True)
        if self.has_tiles_to_draw(now) or any(map(now.board.fits, chain(*now.hands))):
            return None
        return self.settle(now, out=False)

    def settle(self, now: RoundState, *, out: bool) -> Outcome:
        """Score the hands left when the last tile laid went out, or else blocked the round."""
        return self.outcome_of(now.rules, now.hands, self.finish(now, out=out))

    def outcome_of(self, rules: RuleOptions, hands: tuple[Tiles, ...], finish: Finish) -> Outcome:
        winner, scored = self.verdict(rules, finish)
        if finish.out:
            return Outcome(Ending.OUT, winner, hands, scored)
        return Outcome(Ending.BLOCKED, winner, hands, scored, compared(rules, finish.last_seat))

    def finish(self, now: RoundState, *, out: bool) -> Finish:
        last = next(event for event in reversed(now.events) if isinstance(event.action, Play))
        held = [pips(hand) for hand in now.hands]
        return Finish(held, last.seat, out, now.leader, now.scores, now.start.rounds_won)

    def verdict(self, rules: RuleOptions, finish: Finish) -> Verdict:
        """The round's winner, if it has one, and all that is scored for the ending."""
        winner = winner_of(rules, finish)
        if winner is None:
            return Verdict(None)
        if rules.marks:
            return Verdict(winner, score_mark(rules, finish.scores, winner))
        added, deducted = pips_won(rules, finish, winner)
        points = self.award(sum(added) - sum(deducted))
        hands = ScoreItem(winner, Reason.HANDS, points, added, deducted)
        return Verdict(winner, (hands, *self.winners_bonuses(rules, finish, winner)))

    def winners_bonuses(
        self, rules: RuleOptions, finish: Finish, winner: int
    ) -> tuple[ScoreItem, ...]:
        """What the round's winner scores besides the hands."""
        return ()

    def award(self, amount: int) -> int:
        """Turn a number of pips into the points awarded for them."""
        return amount

    # The end of the game

    def rounds(self, rules: RuleOptions) -> int | None:
        """How many rounds the game has, where it is not played to a target."""
        return None

    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        """The scores, negated if low wins, so that higher is always better."""
        return [-score for score in scores] if self.low_wins else scores

    def final_merits(
        self, rules: RuleOptions, round_number: int, scores: Sequence[int], round_winner: int | None
    ) -> Sequence[int] | None:
        """A number for each seat, of which the highest wins. None if the game goes on."""
        if rules.target is None and self.tiles_score:
            return self.merits(scores)
        if rules.target is None:
            return [round_winner in rules.side_of(seat) for seat in rules.seats]
        merits = self.merits(scores)
        return merits if max(scores) >= rules.target and best_side(rules.sides, merits) else None

    def winners(self, rules: RuleOptions, final_merits: Sequence[int]) -> tuple[int, ...]:
        """The seats that win a game which has ended: () for a tie."""
        return best_side(rules.sides, final_merits)


class Unknown(Variant):
    """Stands in for the variant of a stored game whose options cannot be read."""

    name = "unknown"
    options = ()

    def tiles_dealt(self, rules: RuleOptions, round_number: int) -> Tiles:
        raise RulesError("the game's options cannot be read")
