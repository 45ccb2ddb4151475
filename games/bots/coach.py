"""The coach: Hard's choice, and something true of it that the player can see for themselves."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import chain
from random import Random
from typing import NamedTuple

from games.engine import Action, Line, Play, Stuck, View, pips

from .choices import moves, seat_to_act
from .knowledge import Knowledge
from .levels import choose
from .masks import BIT, SUITS, Mask, Scale, mask_of

SEED = 0
FEW = 4  # The most answers that are worth remarking on.


class Reason(StrEnum):
    MUST_DRAW = auto()
    MUST_PASS = auto()
    MUST_LEAD = auto()
    GOES_OUT = auto()
    ONLY_PLAY = auto()
    SCORES = auto()  # points
    BLOCKS_ROUND = auto()  # pips
    EMPTIES_BONEYARD = auto()  # seat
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
    reason: Reason
    values: dict[str, int]


Remark = tuple[Reason, dict[str, int]]


def advise(view: View) -> Hint:
    """Raises ValueError for a view whose seat is not to act."""
    action = choose(view, "hard", Random(SEED))
    return Hint(action, *next(remarks(view, action)))


def remarks(view: View, action: Action) -> Iterator[Remark]:
    """All that is true of one of the view's choices, the most telling first."""
    if isinstance(action, Play):
        yield from _Review(view, action).remarks()
    else:
        yield (Reason.MUST_DRAW if action is Stuck.DRAW else Reason.MUST_PASS), {}


class _Review:
    """One play, set beside the others that the seat could make."""

    def __init__(self, view: View, play: Play) -> None:
        self.view, self.play, self.seat = view, play, seat_to_act(view)
        self.knowledge = Knowledge(view)
        self.others = moves(view)
        _, layout, self.points = self.others.pop(play)
        self.fits = layout.fits
        self.kept = [tile for tile in view.hand if tile != play.tile]
        self.answers = self.fits & self.knowledge.unseen
        self.follow_ups = self.fits & mask_of(self.kept)
        self.next_seat = (self.seat + 1) % view.rules.players
        self.numbers = self._numbers_open(self.fits)

    def remarks(self) -> Iterator[Remark]:
        if not self.kept:
            yield Reason.GOES_OUT, {}
            return
        if not self.others:
            forced = not self.view.board.laid
            yield (Reason.MUST_LEAD if forced else Reason.ONLY_PLAY), {}
            return
        if self.points:
            yield Reason.SCORES, {"points": self.points}
        yield from self._on_closing()
        yield from self._on_the_next_seat()
        if self.view.rules.teams:
            yield from self._on_the_partner()
        yield from self._on_the_hand()
        yield Reason.BEST_ON_BALANCE, {}

    def _on_closing(self) -> Iterator[Remark]:
        if self.answers or self.follow_ups:
            return
        if self.view.drawable:
            yield Reason.EMPTIES_BONEYARD, {"seat": self.next_seat}
        elif pips(self.kept) < self._likely_pips(self.next_seat):
            yield Reason.BLOCKS_ROUND, {"pips": pips(self.kept)}

    def _on_the_next_seat(self) -> Iterator[Remark]:
        seat = self.next_seat
        missed = [self._miss_on(seat, number) for number in self.numbers]
        if len(missed) == 1 and all(missed):
            reason = Reason.DREW_ON if missed[0] is Stuck.DRAW else Reason.PASSED_ON
            yield reason, {"seat": seat, "number": self.numbers[0]}
        if len(missed) == 2 and all(missed):
            number, other = self.numbers
            yield Reason.STUCK_ON_BOTH, {"seat": seat, "number": number, "other": other}
        if not self.answers:
            yield Reason.NO_ANSWER, {}
        elif not self.answers & ~self.knowledge.lacks[seat]:
            yield Reason.SHUTS_OUT, {"seat": seat}

    def _on_the_partner(self) -> Iterator[Remark]:
        partner = (self.seat + 2) % self.view.rules.players
        board = self.view.board
        before = (
            sorted(tip.number for tip in board.tips.values()) if isinstance(board, Line) else []
        )
        for number in before:
            if number not in self.numbers and self._miss_on(partner, number):
                yield Reason.COVERS_FOR_PARTNER, {"seat": partner, "number": number}
        for number in self.numbers:
            shown = (SUITS[number] & self.knowledge.laid[partner]).bit_count() > 1
            if shown and SUITS[number] & self.knowledge.unseen & ~self.knowledge.lacks[partner]:
                yield Reason.OPEN_FOR_PARTNER, {"seat": partner, "number": number}

    def _on_the_hand(self) -> Iterator[Remark]:
        tile, hand = self.play.tile, mask_of(self.view.hand)
        answers, follow_ups = self.answers.bit_count(), self.follow_ups.bit_count()
        rivals = [(layout.fits, hand - BIT[p.tile]) for p, (_, layout, _) in self.others.items()]
        if tile.is_double:
            yield (Reason.SHEDS_DOUBLE if len(tile) == 2 else Reason.SHEDS_TRIPLE), {}
        fewest = min((fits & self.knowledge.unseen).bit_count() for fits, _ in rivals)
        if 0 < answers < fewest and answers <= FEW:
            yield Reason.FEWEST_ANSWERS, {"tiles": answers}
        if follow_ups > max((fits & kept).bit_count() for fits, kept in rivals):
            yield Reason.MOST_FOLLOW_UPS, {"tiles": follow_ups}
        lighter = [other.tile.pips < tile.pips for other in self.others if other.tile != tile]
        if lighter and all(lighter):
            yield Reason.SHEDS_HEAVIEST, {"pips": tile.pips}
        if set(tile) <= set(chain(*self.kept)):
            yield Reason.KEEPS_SPREAD, {}
        if follow_ups:
            yield Reason.KEEPS_FOLLOW_UP, {"tiles": follow_ups}

    def _numbers_open(self, fits: Mask) -> list[int]:
        if not isinstance(self.view.board, Line):
            return []
        return [number for number, suit in enumerate(SUITS) if fits & suit == suit]

    def _miss_on(self, seat: int, number: int) -> Stuck | None:
        """How the seat last showed that it has none of this number, if that still holds."""
        suit = SUITS[number]
        if suit & self.knowledge.unseen & ~self.knowledge.lacks[seat]:
            return None
        misses = (miss for miss in reversed(self.knowledge.misses) if miss.seat == seat)
        return next((miss.action for miss in misses if miss.fits & suit == suit), None)

    def _likely_pips(self, seat: int) -> float:
        unseen = self.knowledge.unseen
        mean = Scale(self.view.rules.game.tiles).pips(unseen) / unseen.bit_count()
        return mean * self.view.hand_sizes[seat]
