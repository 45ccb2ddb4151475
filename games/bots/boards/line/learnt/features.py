"""What a network is told about a play: numbers of about -1 to 2, from the seat's view alone.

Training compiles this module with Numba, so it keeps to loops over numbers, lists and tuples.
A change here, or in `beliefs.py`, needs the networks to be trained again.
"""

from typing import NamedTuple

from games.bots.network import add
from games.engine.tile_sets import Mask

from .beliefs import NO_END, Beliefs, Move, Notes, Suits


class Terms(NamedTuple):
    """The house rules that a network is told of."""

    by_difference: bool  # These three are ways to settle a block.
    by_hand: bool
    by_blocker: bool
    counts_all: bool
    has_bonuses: bool


class Turn(NamedTuple):
    """What the seat to act knows, beside the notes."""

    seat: int
    hand: Mask
    unseen: Mask
    drawable: int
    needed: int  # By its side, to reach the target.
    needed_by_them: int
    terms: Terms


def describe(
    suits: Suits, notes: Notes, beliefs: Beliefs, turn: Turn, move: Move, row: list[float]
) -> None:
    """Add the play's features to the row."""
    kept, players = turn.hand ^ 1 << move.tile, len(notes.sizes)
    describe_game(turn, row)
    for number in move.opened, move.other, move.opened if move.covered == NO_END else move.covered:
        _describe_number(suits, notes, beliefs, turn, kept, number, row)
    for step in range(1, players):
        other = (turn.seat + step) % players
        size = notes.sizes[other]
        stuck = _stuck(suits, beliefs, other, size, move.opened, move.other)
        add(row, (stuck, size / 5, 1 / size, beliefs.pips[other] / 30))
    pips = _describe_hand(suits, turn, kept, row)
    _describe_ends(suits, notes, beliefs, turn, move, pips, row)
    _describe_replies(suits, notes, beliefs, turn, move, row)
    _describe_follow_ups(suits, notes, beliefs, turn, move, row)


def describe_game(turn: Turn, row: list[float]) -> None:
    ours, theirs = turn.needed, turn.needed_by_them
    add(row, (1.0, ours / 100, theirs / 100, 20 / (20 + ours), 20 / (20 + theirs)))
    row.append(turn.drawable / 10)
    for term in turn.terms:
        row.append(1.0 * term)


def _stuck(suits: Suits, beliefs: Beliefs, seat: int, size: int, one: int, other: int) -> float:
    """Roughly the chance that the seat has no tile for these ends."""
    fitting = beliefs.counts[seat][one]
    if one != other:
        fitting += beliefs.counts[seat][other] - beliefs.holds[seat][suits.tiles[one][other]]
    missing = max(1 - fitting / min(size, 4), 0.0)
    return missing if size == 1 else missing * missing * (missing if size > 2 else 1.0)


def _describe_number(
    suits: Suits,
    notes: Notes,
    beliefs: Beliefs,
    turn: Turn,
    kept: Mask,
    number: int,
    row: list[float],
) -> None:
    own, unseen = (
        (kept & suits.masks[number]).bit_count(),
        (turn.unseen & suits.masks[number]).bit_count(),
    )
    double, players = suits.tiles[number][number], len(notes.sizes)
    add(row, (number / 6, own / 2, 1.0 * (own == 0), unseen / 3, 1 / (1 + unseen)))
    add(row, (1.0 * (kept >> double & 1), 1.0 * (turn.unseen >> double & 1)))
    row.append(1.0 * notes.opened[turn.seat][number])
    for step in range(1, players):
        other = (turn.seat + step) % players
        count = beliefs.counts[other][number]
        add(row, (count / 2, max(1 - count, 0.0), 1.0 * notes.opened[other][number]))


def _describe_hand(suits: Suits, turn: Turn, kept: Mask, row: list[float]) -> int:
    """Describe the tiles that are kept, and return their pips."""
    pips = doubles = bare_doubles = spread = longest = squares = owned = rivals = 0
    share = risk = 0.0
    lone = linked = 0
    for number in range(len(suits.masks)):
        suit = kept & suits.masks[number]
        if suit:
            own, unseen = suit.bit_count(), (turn.unseen & suits.masks[number]).bit_count()
            double = kept >> suits.tiles[number][number] & 1
            pips += number * (own + double)
            doubles += double
            bare_doubles += double * (own == 1)
            risk += double / (own + unseen)
            spread += 1
            longest = max(longest, own)
            squares += own * own
            owned += unseen == 0
            rivals += unseen
            share = max(share, own / (own + unseen))
            lone |= suit
            linked |= suit if own > 1 else 0
    size = kept.bit_count()
    add(row, (size / 5, 1 / (1 + size), pips / 30, doubles / 2, 1.0 * bare_doubles, 2 * risk))
    add(row, (spread / 4, longest / 3, squares / 20, 1.0 * owned, rivals / 15, share))
    row.append((lone & ~linked).bit_count() / 2)
    return pips


def _describe_ends(
    suits: Suits,
    notes: Notes,
    beliefs: Beliefs,
    turn: Turn,
    move: Move,
    pips: int,
    row: list[float],
) -> None:
    players, kept = len(notes.sizes), turn.hand ^ 1 << move.tile
    after, fits = (turn.seat + 1) % players, suits.masks[move.opened] | suits.masks[move.other]
    own, unseen = (kept & fits).bit_count(), (turn.unseen & fits).bit_count()
    both, is_double = (
        suits.tiles[move.opened][move.other],
        suits.highs[move.tile] == suits.lows[move.tile],
    )
    add(row, (1.0 * is_double, 1.0 * (move.opened == move.other), 1.0 * (move.covered == NO_END)))
    add(row, (own / 2, 1.0 * (own == 0), unseen / 5, 1.0 * (unseen == 0)))
    add(row, (1.0 * (kept >> both & 1), 1.0 * (turn.unseen >> both & 1)))
    # A stuck seat draws until it finds one of the tiles that fit.
    in_boneyard = beliefs.counts[turn.seat][move.opened]
    if move.opened != move.other:
        in_boneyard += beliefs.counts[turn.seat][move.other] - beliefs.holds[turn.seat][both]
    stuck = _stuck(suits, beliefs, after, notes.sizes[after], move.opened, move.other)
    add(row, (stuck * turn.drawable / (1 + unseen) / 3, turn.drawable / (1 + in_boneyard) / 5))
    # How far ahead the side would be in a block, and how near one is.
    margin = beliefs.pips[after] - pips
    if players == 4 and not turn.terms.by_blocker:
        partner, before = beliefs.pips[(after + 1) % 4], beliefs.pips[(after + 2) % 4]
        margin += before - partner
        if turn.terms.by_hand:
            margin = min(beliefs.pips[after], before) - min(1.0 * pips, partner)
    ahead = margin / (6 + abs(margin))
    add(row, (ahead, ahead * (own + unseen == 0), ahead / (1 + own + unseen)))


def _describe_replies(
    suits: Suits, notes: Notes, beliefs: Beliefs, turn: Turn, move: Move, row: list[float]
) -> None:
    """Describe the ends that the next seat may leave, each by the chance that it has the tile."""
    players, kept = len(notes.sizes), turn.hand ^ 1 << move.tile
    after, partner = (turn.seat + 1) % players, (turn.seat + 2) % players
    total, follow_ups, shut_out, squared, partner_stuck, draws = 0.01, 0.0, 0.0, 0.0, 0.0, 0.0
    for end, other in (move.opened, move.other), (move.other, move.opened):
        for number in range(len(suits.masks)):
            chance = beliefs.holds[after][suits.tiles[end][number]]
            if chance > 0:
                fits = suits.masks[number] | suits.masks[other]
                own = (kept & fits).bit_count()
                # Players like to lay a double, or to make both ends alike.
                chance *= 1 + (number == end) + 2 * (number == other)
                total += chance
                follow_ups += chance * own
                squared += chance * (number == other)
                if not own:
                    shut_out += chance
                    draws += chance * turn.drawable / (turn.unseen & fits).bit_count()
                if partner != turn.seat:
                    size = notes.sizes[partner]
                    partner_stuck += chance * _stuck(suits, beliefs, partner, size, number, other)
        if end == other:
            break
    add(row, (total / 4, follow_ups / total / 2, 2 * shut_out / total, shut_out / 2))
    add(row, (2 * squared / total, 2 * partner_stuck / total, draws / total))


def _describe_follow_ups(
    suits: Suits, notes: Notes, beliefs: Beliefs, turn: Turn, move: Move, row: list[float]
) -> None:
    """Describe the best that the seat could do next on these ends."""
    kept, after = turn.hand ^ 1 << move.tile, (turn.seat + 1) % len(notes.sizes)
    threat, onward, tightest = 0.0, 0, 0.0
    for end, other in (move.opened, move.other), (move.other, move.opened):
        for number in range(len(suits.masks)):
            tile = suits.tiles[end][number]
            if kept >> tile & 1:
                fits = suits.masks[number] | suits.masks[other]
                threat = max(
                    threat, _stuck(suits, beliefs, after, notes.sizes[after], number, other)
                )
                onward = max(onward, (kept & fits).bit_count() - 1)
                tightest = max(tightest, 1 / (1 + (turn.unseen & fits).bit_count()))
    add(row, (threat, onward / 2, tightest))
