"""The coach's reasons for one play over another, from what the player can see."""

from collections.abc import Iterator
from itertools import chain

from games.engine import Action, Mask, Play, Reason, Stuck, View, pips
from games.engine.options import BLOCKED
from games.engine.scoring import bonuses

from .knowledge import Knowledge
from .prospects import bonus_set_up, prospects, seat_to_act, should_win_block
from .reasons import HintReason, Remark

# Roughly what one unit of each advantage is worth, so that the biggest is the reason given.
WEIGHTS = {
    HintReason.FEWER_SCORING_ANSWERS: 4,
    HintReason.SHEDS_DOUBLE: 4,
    HintReason.SHEDS_TRIPLE: 4,
    HintReason.FEWER_ANSWERS: 3,
    HintReason.MORE_FOLLOW_UPS: 3,
    HintReason.KEEPS_NUMBER: 1.5,
    HintReason.SHEDS_MORE: 0.7,
}


def remarks(view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
    if rival is None and isinstance(action, Play):
        yield from _Facts(view, action).when_forced()
    elif rival is None:
        yield (HintReason.MUST_DRAW if action is Stuck.DRAW else HintReason.MUST_PASS), {}
    elif isinstance(action, Play) and isinstance(rival, Play):
        yield from _differences(_Facts(view, action), _Facts(view, rival))


def _differences(play: "_Facts", rival: "_Facts") -> Iterator[Remark]:
    shared = list(rival.remarks())
    # Two plays that go out, or score, or block, are not told apart by that.
    reasons = {reason for reason, values in shared if "number" not in values}
    if rival.points > play.points:
        reasons |= {HintReason.BRIDGE, HintReason.HEXAGON}
    if play.points > rival.points > 0 and play.figures <= rival.figures:
        yield HintReason.SCORES_MORE, {"points": play.points, "against": rival.points}
    if rival.blocks and not play.blocks and rival.should_lose_block():
        yield HintReason.AVOIDS_BLOCK, {"pips": pips(rival.kept)}
    yield from (each for each in play.remarks() if each not in shared and each[0] not in reasons)
    if play.kept:
        weighed = [(WEIGHTS[remark[0]] * by, remark) for by, remark in _advantages(play, rival)]
        weighed.sort(key=lambda each: -each[0])
        yield from (remark for weight, remark in weighed if weight > 0)
    elif play.points == rival.points:
        # A last tile that does the same wherever it goes is no real choice.
        yield from (each for each in play.remarks() if list(play.remarks()) == shared)


def _advantages(play: "_Facts", rival: "_Facts") -> Iterator[tuple[int, Remark]]:
    """Each count on which the plays can be compared, and by how much the first is ahead."""
    tile, other = play.play.tile, rival.play.tile
    sheds = HintReason.SHEDS_DOUBLE if len(tile) == 2 else HintReason.SHEDS_TRIPLE
    yield tile.is_double - other.is_double, (sheds, {})
    for reason, sign, its, theirs in (
        (HintReason.FEWER_SCORING_ANSWERS, -1, play.scoring_answers(), rival.scoring_answers()),
        (HintReason.FEWER_ANSWERS, -1, play.answers.bit_count(), rival.answers.bit_count()),
        (HintReason.MORE_FOLLOW_UPS, 1, play.follow_ups.bit_count(), rival.follow_ups.bit_count()),
    ):
        yield sign * (its - theirs), (reason, {"tiles": its, "against": theirs})
    if play.view.rules.variant.hands_score and not play.view.rules.marks:
        pips_shed = {"pips": tile.pips, "against": other.pips}
        yield tile.pips - other.pips, (HintReason.SHEDS_MORE, pips_shed)
    held, held_by_rival = set(chain(*play.kept)), set(chain(*rival.kept))
    for number in sorted(held - held_by_rival):
        yield len(held) - len(held_by_rival), (HintReason.KEEPS_NUMBER, {"number": number})


def answers_to(view: View, play: Play, tiles: Mask) -> Iterator[list[int]]:
    """For each of these tiles, what the next seat would score at each place after the play.

    It yields nothing on a board whose ends are not counted.
    """
    board, seat = view.board_after(play), view.rules.seat_after(seat_to_act(view))
    for tile in view.rules.tile_set.tiles_in(tiles if board.count else 0):
        scored = (view.scored_on(board.lay(answer), seat) for answer in board.choices(tile))
        yield [sum(item.points for item in items) for items in scored]


class _Facts:
    """The facts that one play would lead to, as far as the seat can see."""

    def __init__(self, view: View, play: Play) -> None:
        self.view, self.play, self.seat = view, play, seat_to_act(view)
        self.knowledge, self.tile_set = Knowledge(view), view.rules.tile_set
        self.fits, self.points = prospects(view)[play]
        self.figures = {Reason(item.reason) for item in view.scored_by(play) if item.cells}
        self.kept = [tile for tile in view.hand if tile != play.tile]
        self.answers = self.fits & self.knowledge.unseen
        self.follow_ups = self.fits & self.tile_set.mask_of(self.kept)
        self.blocks = bool(self.kept) and not (self.answers or self.follow_ups or view.drawable)
        self.next_seat = view.rules.seat_after(self.seat)
        self.numbers = sorted(set(view.board_after(play).ends))

    def when_forced(self) -> Iterator[Remark]:
        if self.kept:
            yield (HintReason.ONLY_PLAY if self.view.board.laid else HintReason.MUST_LEAD), {}
        else:
            yield from self._on_going_out()

    def remarks(self) -> Iterator[Remark]:
        """The reasons for this play on its own, without comparing it with another."""
        if not self.kept:
            yield from self._on_going_out()
            return
        yield from self._on_points()
        yield from self._on_closing()
        if bonus := bonus_set_up(self.view, self.play):
            yield HintReason[f"SETS_UP_{bonus.name}"], {}
        yield from self._on_the_next_seat()
        if (partner := self.view.rules.partner_of(self.seat)) is not None:
            yield from self._on_the_partner(partner)

    def should_win_block(self) -> bool:
        hands_score = self.view.rules.variant.hands_score
        return hands_score and should_win_block(self.view, self.play, self.knowledge.unseen)

    def should_lose_block(self) -> bool:
        return self.view.rules.variant.hands_score and not self.should_win_block()

    def scoring_answers(self) -> int:
        """How many unseen tiles would score next, on a board whose ends are counted."""
        return sum(any(points) for points in answers_to(self.view, self.play, self.answers))

    def _on_going_out(self) -> Iterator[Remark]:
        paid = bonuses.bonuses_of(self.view.rules)
        if (name := bonuses.named_finish(self.play.tile, self.numbers)) and name in paid:
            yield HintReason[name.name], {"points": paid[name]}
        yield HintReason.GOES_OUT, {}

    def _on_points(self) -> Iterator[Remark]:
        for figure in sorted(self.figures):
            yield HintReason[figure.name], {"points": self.points}
        if self.points > 0:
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
        elif self.should_win_block():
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
        for number in sorted(self.view.board.ends):
            if number not in self.numbers and self._miss_on(partner, number):
                yield HintReason.COVERS_FOR_PARTNER, {"seat": partner, "number": number}
        for number in self.numbers:
            suit = self.tile_set.suits[number]
            shown = (suit & self.knowledge.laid[partner]).bit_count() > 1
            if shown and suit & self.knowledge.unseen & ~self.knowledge.lacks[partner]:
                yield HintReason.OPEN_FOR_PARTNER, {"seat": partner, "number": number}

    def _miss_on(self, seat: int, number: int) -> Stuck | None:
        """How the seat last showed that it has none of this number, if that still holds."""
        suit = self.tile_set.suits[number]
        if suit & self.knowledge.unseen & ~self.knowledge.lacks[seat]:
            return None
        misses = (miss for miss in reversed(self.knowledge.misses) if miss.seat == seat)
        return next((miss.action for miss in misses if miss.fits & suit == suit), None)
