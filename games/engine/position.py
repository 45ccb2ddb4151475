"""A round at one moment, hidden tiles and all, and the turns that move it on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from .actions import Action, Play, Stuck
from .boards.board import Board
from .deal import Deal
from .errors import Fault, IllegalAction
from .outcome import Outcome, game_winners, settle
from .rules import Rules
from .tiles import Tile, Tiles
from .view import Event, View


@dataclass(frozen=True)
class Position:
    rules: Rules
    deal: Deal
    banked: tuple[int, ...]  # The scores before this round.
    opening_tile: Tile | None  # Set when the lead went to its holder.
    hands: tuple[Tiles, ...]
    boneyard: Tiles
    board: Board
    turn: int | None
    points: tuple[int, ...]  # What each seat's side has scored in this round.
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def start(
        cls, rules: Rules, deal: Deal, leader: int | None = None, banked: tuple[int, ...] = ()
    ) -> "Position":
        """A round just dealt. Without a leader, the holder of the opening tile leads."""
        opening = None
        if leader is None:
            opening = max(chain(*deal.hands), key=lambda tile: tile.rank)
            leader = next(seat for seat, hand in enumerate(deal.hands) if opening in hand)
        nothing = (0,) * rules.players
        return cls(
            rules=rules,
            deal=deal,
            banked=banked or nothing,
            opening_tile=opening,
            hands=deal.hands,
            boneyard=deal.boneyard,
            board=rules.game.empty_board,
            turn=leader,
            points=nothing,
        )

    def next_round(self, deal: Deal) -> "Position":
        assert self.outcome is not None
        return Position.start(self.rules, deal, self.outcome.winner, self.scores)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.banked, self.points, strict=True)))

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that have won the game: none if it is drawn, and None if it goes on."""
        return game_winners(self.rules, self.scores, self.outcome) if self.outcome else None

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        if self.turn is None:
            return ()
        tiles = [self._forced_lead] if self._forced_lead else self.hands[self.turn]
        plays = tuple(play for tile in tiles for play in self.board.plays(tile))
        return plays or (Stuck.DRAW if self._can_draw else Stuck.PASS,)

    def apply(self, action: Action) -> "Position":
        """The position after the action of the seat to act. Raises IllegalAction."""
        seat = self.turn
        if seat is None:
            raise IllegalAction(Fault.ROUND_OVER)
        if action not in self.legal:
            raise IllegalAction(self._fault(seat, action))
        if isinstance(action, Play):
            return self._play(seat, action)._settled(seat)
        events = (*self.events, Event(seat, action))
        if action is Stuck.PASS:
            return replace(self, events=events, turn=self._after(seat))
        hands = self._with_hand(seat, (*self.hands[seat], self.boneyard[0]))
        return replace(self, events=events, hands=hands, boneyard=self.boneyard[1:])._settled(seat)

    def apply_all(self, actions: Iterable[Action]) -> "Position":
        position = self
        for action in actions:
            position = position.apply(action)
        return position

    def view(self, seat: int | None) -> View:
        """All that the seat may know; with None, all that an onlooker may."""
        drawers = (event.seat for event in self.events if event.action is Stuck.DRAW)
        draws = zip(drawers, self.deal.boneyard, strict=False)
        return View(
            rules=self.rules,
            seat=seat,
            board=self.board,
            scores=self.scores,
            hand_sizes=tuple(map(len, self.hands)),
            boneyard_size=len(self.boneyard),
            hand=() if seat is None else self.hands[seat],
            drawn=tuple(tile for drawer, tile in draws if drawer == seat),
            turn=self.turn,
            legal=self.legal if seat == self.turn else (),
            events=self.events,
            led_by_opening=self.opening_tile is not None,
            outcome=self.outcome,
            winners=self.winners,
        )

    @property
    def _forced_lead(self) -> Tile | None:
        return self.opening_tile if self.rules.opening == "highest" and not self.events else None

    @property
    def _can_draw(self) -> bool:
        return self.rules.drawable(len(self.boneyard)) > 0

    def _fault(self, seat: int, action: Action) -> Fault:
        if isinstance(action, Play):
            if action.tile not in self.hands[seat]:
                return Fault.NOT_IN_HAND
            if self._forced_lead not in (None, action.tile):
                return Fault.MUST_LEAD_OPENING
            return Fault.NO_FIT
        if isinstance(self.legal[0], Play):
            return Fault.MUST_PLAY
        return Fault.MUST_DRAW if self._can_draw else Fault.NOTHING_TO_DRAW

    def _play(self, seat: int, play: Play) -> "Position":
        board = self.board.lay(play)
        scored = self.rules.game.scoring.in_play(board)
        return replace(
            self,
            hands=self._with_hand(seat, tuple(t for t in self.hands[seat] if t != play.tile)),
            board=board,
            turn=self._after(seat),
            points=self._credited(seat, scored),
            events=(*self.events, Event(seat, play, scored)),
        )

    def _settled(self, seat: int) -> "Position":
        """This position, ended if the seat that just acted is out or nobody can go on."""
        out = not self.hands[seat]
        if not out and (self._can_draw or any(map(self.board.fits, chain(*self.hands)))):
            return self
        outcome = settle(self.rules, self.hands, seat if out else None)
        points = self._credited(outcome.winner, outcome.award)
        return replace(self, turn=None, outcome=outcome, points=points)

    def _credited(self, seat: int | None, points: int) -> tuple[int, ...]:
        side = () if seat is None else self.rules.side_of(seat)
        return tuple(had + points * (other in side) for other, had in enumerate(self.points))

    def _with_hand(self, seat: int, hand: Tiles) -> tuple[Tiles, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def _after(self, seat: int) -> int:
        return (seat + 1) % self.rules.players
