"""The coach: Hard's choice, and something true of it that the player can see for themselves."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import chain
from random import Random
from typing import NamedTuple

from games.engine import Action, Line, Play, Reason, Stuck, View, bonuses, pips
from games.engine.options import BLOCKED

from .knowledge import Knowledge
from .levels import choose
from .prospects import bonus_set_up, numbers_open, prospects, seat_to_act, should_win_block

SEED = 0
FEW = 4  # The most answers that are worth remarking on.


class HintReason(StrEnum):
    MUST_DRAW = auto()
    MUST_PASS = auto()
    MUST_LEAD = auto()
    GOES_OUT = auto()
    CAPICUA = auto()  # points
    CHUCHAZO = auto()  # points
    ONLY_PLAY = auto()
    BRIDGE = auto()  # points
    HEXAGON = auto()  # points
    SCORES = auto()  # points
    BLOCKS_ROUND = auto()  # pips
    BLOCKS_AGAINST = auto()  # pips, seat
    EMPTIES_BONEYARD = auto()  # seat
    PASE_CORRIDO = auto()  # points
    SETS_UP_CAPICUA = auto()
    SETS_UP_CHUCHAZO = auto()
    DREW_ON = auto()  # seat, number
    PASSED_ON = auto()  # seat, number
    STUCK_ON_BOTH = auto()  # seat, number, other
    NO_ANSWER = auto()
    SHUTS_OUT = auto()  # seat
    COVERS_FOR_PARTNER = auto()  # seat, number
    OPEN_FOR_PARTNER = auto()  # seat, number
    SHEDS_DOUBLE = auto()
    SHEDS_TRIPLE = auto()
    FEWEST_ANSWERS = auto()  # tiles
    MOST_FOLLOW_UPS = auto()  # tiles
    SHEDS_HEAVIEST = auto()  # pips
    KEEPS_SPREAD = auto()
    KEEPS_FOLLOW_UP = auto()  # tiles
    BEST_ON_BALANCE = auto()


class Hint(NamedTuple):
    action: Action
    reason: HintReason
    values: dict[str, int]


Remark = tuple[HintReason, dict[str, int]]


def advise(view: View) -> Hint:
    """Raises ValueError for a view whose seat is not to act."""
    action = choose(view, "hard", Random(SEED))
    return Hint(action, *next(remarks(view, action)))


def remarks(view: View, action: Action) -> Iterator[Remark]:
    """All that is true of one of the view's choices, the most telling first."""
    if isinstance(action, Play):
        yield from _Comparison(view, action).remarks()
    else:
        yield (HintReason.MUST_DRAW if action is Stuck.DRAW else HintReason.MUST_PASS), {}


class _Comparison:
    """One play, set beside the others that the seat could make."""

    def __init__(self, view: View, play: Play) -> None:
        self.view, self.play, self.seat = view, play, seat_to_act(view)
        self.knowledge = Knowledge(view)
        self.tile_set, self.others = view.rules.tile_set, prospects(view)
        self.fits, self.points = self.others.pop(play)
        self.kept = [tile for tile in view.hand if tile != play.tile]
        self.answers = self.fits & self.knowledge.unseen
        self.follow_ups = self.fits & self.tile_set.mask_of(self.kept)
        self.next_seat = view.rules.seat_after(self.seat)
        on_a_line = isinstance(view.board, Line)
        self.numbers = numbers_open(self.tile_set, self.fits) if on_a_line else []

    def remarks(self) -> Iterator[Remark]:
        if not self.kept:
            yield from self._on_going_out()
            return
        if not self.others:
            forced = not self.view.board.laid
            yield (HintReason.MUST_LEAD if forced else HintReason.ONLY_PLAY), {}
            return
        yield from self._on_points()
        yield from self._on_closing()
        if bonus := bonus_set_up(self.view, self.play):
            yield HintReason[f"SETS_UP_{bonus.name}"], {}
        yield from self._on_the_next_seat()
        if (partner := self.view.rules.partner_of(self.seat)) is not None:
            yield from self._on_the_partner(partner)
        yield from self._on_the_hand()
        yield HintReason.BEST_ON_BALANCE, {}

    def _on_going_out(self) -> Iterator[Remark]:
        paid = bonuses.bonuses_of(self.view.rules)
        if (name := bonuses.flourish(self.play.tile, self.numbers)) and name in paid:
            yield HintReason[name.name], {"points": paid[name]}
        yield HintReason.GOES_OUT, {}

    def _on_points(self) -> Iterator[Remark]:
        for item in self.view.scored_by(self.play):
            if item.cells:
                yield HintReason[Reason(item.reason).name], {"points": self.points}
        # Where every play scores, points are a reason only if none scores more.
        rivals = [points for _, points in self.others.values()]
        if self.points and (self.points >= max(rivals) or not all(rivals)):
            yield HintReason.SCORES, {"points": self.points}

    def _on_closing(self) -> Iterator[Remark]:
        view, rules = self.view, self.view.rules
        if self.answers:
            return
        if self.follow_ups:
            if paid := bonuses.paid_in_play(rules, Reason.PASE_CORRIDO, view.scores[self.seat]):
                yield HintReason.PASE_CORRIDO, {"points": paid}
        elif view.drawable:
            if view.drawable <= (rules.variant.drawing.most or view.drawable):
                yield HintReason.EMPTIES_BONEYARD, {"seat": self.next_seat}
        elif should_win_block(view, self.play, self.knowledge.unseen):
            if rules[BLOCKED] == "blocker":
                yield HintReason.BLOCKS_AGAINST, {"pips": pips(self.kept), "seat": self.next_seat}
            else:
                yield HintReason.BLOCKS_ROUND, {"pips": pips(self.kept)}

    def _on_the_next_seat(self) -> Iterator[Remark]:
        seat = self.next_seat
        missed = [self._miss_on(seat, number) for number in self.numbers]
        if len(missed) == 1 and all(missed):
            reason = HintReason.DREW_ON if missed[0] is Stuck.DRAW else HintReason.PASSED_ON
            yield reason, {"seat": seat, "number": self.numbers[0]}
        if len(missed) == 2 and all(missed):
            number, other = self.numbers
            yield HintReason.STUCK_ON_BOTH, {"seat": seat, "number": number, "other": other}
        if not self.answers:
            yield HintReason.NO_ANSWER, {}
        elif not self.answers & ~self.knowledge.lacks[seat]:
            yield HintReason.SHUTS_OUT, {"seat": seat}

    def _on_the_partner(self, partner: int) -> Iterator[Remark]:
        board = self.view.board
        for number in sorted(board.ends) if isinstance(board, Line) else []:
            if number not in self.numbers and self._miss_on(partner, number):
                yield HintReason.COVERS_FOR_PARTNER, {"seat": partner, "number": number}
        for number in self.numbers:
            suit = self.tile_set.suits[number]
            shown = (suit & self.knowledge.laid[partner]).bit_count() > 1
            if shown and suit & self.knowledge.unseen & ~self.knowledge.lacks[partner]:
                yield HintReason.OPEN_FOR_PARTNER, {"seat": partner, "number": number}

    def _on_the_hand(self) -> Iterator[Remark]:
        tile, hand = self.play.tile, self.tile_set.mask_of(self.view.hand)
        answers, follow_ups = self.answers.bit_count(), self.follow_ups.bit_count()
        bit_of = self.tile_set.bit_of
        rivals = [(fits, hand - bit_of[play.tile]) for play, (fits, _) in self.others.items()]
        if tile.is_double:
            yield (HintReason.SHEDS_DOUBLE if len(tile) == 2 else HintReason.SHEDS_TRIPLE), {}
        fewest = min((fits & self.knowledge.unseen).bit_count() for fits, _ in rivals)
        if 0 < answers < fewest and answers <= FEW:
            yield HintReason.FEWEST_ANSWERS, {"tiles": answers}
        if follow_ups > max((fits & kept).bit_count() for fits, kept in rivals):
            yield HintReason.MOST_FOLLOW_UPS, {"tiles": follow_ups}
        lighter = [other.tile.pips < tile.pips for other in self.others if other.tile != tile]
        if lighter and all(lighter) and not self.view.rules.marks:
            yield HintReason.SHEDS_HEAVIEST, {"pips": tile.pips}
        if set(tile) <= set(chain(*self.kept)):
            yield HintReason.KEEPS_SPREAD, {}
        if follow_ups:
            yield HintReason.KEEPS_FOLLOW_UP, {"tiles": follow_ups}

    def _miss_on(self, seat: int, number: int) -> Stuck | None:
        """How the seat last showed that it has none of this number, if that still holds."""
        suit = self.tile_set.suits[number]
        if suit & self.knowledge.unseen & ~self.knowledge.lacks[seat]:
            return None
        misses = (miss for miss in reversed(self.knowledge.misses) if miss.seat == seat)
        return next((miss.action for miss in misses if miss.fits & suit == suit), None)
