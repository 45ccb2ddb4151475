"""A round's state together with its rules, so that actions can be applied to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import chain

from .actions import Action, Play, Stuck
from .deal import Deal
from .errors import Fault, IllegalAction
from .events import Event
from .outcome import ScoreItem
from .rules import Rules
from .state import LastRound, RoundStart, RoundState
from .tiles import Tiles
from .view import View


@dataclass(frozen=True)
class Position(RoundState):
    """A round at one moment, with every hand. `apply` returns the next position."""

    rules: Rules
    deal: Deal = field(kw_only=True)

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal, start: RoundStart | None = None) -> "Position":
        """A round just dealt: the first, unless `start` says otherwise."""
        start = start or next_start(rules, None)
        leader = deal.opening_seat if start.leader is None else start.leader
        board = rules.variant.empty_board(rules, start.number)
        return cls(rules, start, deal.hands, deal.boneyard, board, leader, start.scores, deal=deal)

    @classmethod
    def supposed(cls, view: View, hands: tuple[Tiles, ...], boneyard: Tiles) -> "Position":
        """A position made of a view and a guess at the hidden tiles. Its `deal` is not real."""
        rules, deal = view.rules, Deal(hands, boneyard)
        return cls(
            rules,
            view.start,
            hands,
            boneyard,
            view.board,
            view.turn,
            view.scores,
            view.events,
            deal=deal,
        )

    def next_round(self, deal: Deal) -> "Position":
        return Position.dealt(self.rules, deal, next_start(self.rules, self))

    @property
    def points(self) -> tuple[int, ...]:
        """The change in each seat's score in this round."""
        return tuple(now - was for now, was in zip(self.scores, self.start.scores, strict=True))

    @property
    def scored(self) -> list[ScoreItem]:
        """The items that `points` is made of, in the order that they were scored."""
        in_play = (event.scored for event in self.events)
        return [*chain(*in_play), *(self.outcome.scored if self.outcome else ())]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that have won the game: () for a tie, and None while it goes on."""
        if self.outcome is None:
            return None
        rules, variant = self.rules, self.rules.variant
        merits = variant.final_merits(rules, self.start.number, self.scores, self.outcome.winner)
        return None if merits is None else variant.winners(rules, merits)

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        return () if self.turn is None else self.rules.variant.legal(self, self.turn)

    def apply(self, action: Action) -> "Position":
        """The position after the action of the seat to act. Raises IllegalAction."""
        seat, variant = self.turn, self.rules.variant
        if seat is None:
            raise IllegalAction(Fault.ROUND_OVER)
        if action not in self.legal:
            raise IllegalAction(variant.fault(self, seat, action))
        after = self._after(seat, action)
        if outcome := variant.outcome(after, seat):
            return replace(after, outcome=outcome, scores=after.scores_with(outcome.scored))
        return replace(after, turn=variant.next_turn(after, seat, action))

    def apply_all(self, actions: Iterable[Action]) -> "Position":
        return reduce(Position.apply, actions, self)

    def view(self, seat: int | None) -> View:
        """All that the seat may know; with None, all that an onlooker may."""
        drawers = (event.seat for event in self.events if event.action is Stuck.DRAW)
        draws = zip(drawers, self.deal.boneyard, strict=False)
        return View(
            rules=self.rules,
            seat=seat,
            start=self.start,
            board=self.board,
            scores=self.scores,
            hand_sizes=tuple(map(len, self.hands)),
            boneyard_size=len(self.boneyard),
            hand=() if seat is None else self.hands[seat],
            drawn=tuple(tile for drawer, tile in draws if drawer == seat),
            turn=self.turn,
            legal=self.legal if seat == self.turn else (),
            events=self.events,
            outcome=self.outcome,
            winners=self.winners,
        )

    def _after(self, seat: int, action: Action) -> "Position":
        """The position with the action's tiles moved and points scored, before the next turn."""
        hand, boneyard = self.hands[seat], self.boneyard
        if isinstance(action, Play):
            hand = tuple([tile for tile in hand if tile != action.tile])
        elif action is Stuck.DRAW:
            hand, boneyard = (*hand, boneyard[0]), boneyard[1:]
        board = self.rules.variant.board_after(self.board, seat, action)
        scored = self.rules.variant.score_action(self, board, seat, action)
        return Position(
            rules=self.rules,
            start=self.start,
            deal=self.deal,
            hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            boneyard=boneyard,
            board=board,
            turn=None,
            scores=self.scores_with(scored),
            events=(*self.events, Event(seat, action, scored)),
        )


def next_start(rules: Rules, last_round: Position | None) -> RoundStart:
    """The start of the round after this one, or with None of the first."""
    if last_round is None:
        return RoundStart(1, (0,) * rules.players, rules.variant.leader(rules, None))
    before, outcome = last_round.start, last_round.outcome
    assert outcome
    last = LastRound(before.number, last_round.leader, outcome.winner, outcome.wiped)
    leader, won = rules.variant.leader(rules, last), outcome.winner is not None
    return RoundStart(before.number + 1, last_round.scores, leader, before.rounds_won + won)
