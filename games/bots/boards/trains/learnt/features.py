"""What the network is told about a move: numbers of about -1 to 2, from the seat's view alone.

Training compiles this module with Numba, so it keeps to loops over numbers, lists and tuples.
A change here, or in `chains.py`, needs the network to be trained again.
"""

from typing import NamedTuple

from games.bots.network import add

from .chains import Chain, Links, end_of, flip_all, length_of, longest

NO_TRAIN = -1


class Yard(NamedTuple):
    """What the whole table can see. Trains are indexed by seat, with the Mexican train last."""

    ends: list[int]
    marked: list[int]
    doubles: list[int]  # For a train that ends in a double, higher the later it was laid; or 0.
    unlaid: Links
    sizes: list[int]
    # By seat and number: how many of its tiles could have that number, for all that it has shown.
    could_hold: list[list[float]]


class Turn(NamedTuple):
    """What else the seat to act knows."""

    seat: int
    hand: Links
    openings: int  # The opening turns that have not ended.
    drawable: int
    rounds_left: int  # After this one.
    lead: int  # How far its total is below the lowest of the others.
    blank: int  # What 0-0 costs.


def note_miss(could_hold: list[float], numbers: int, has_drawn: bool) -> None:
    """Note a draw or a pass on these numbers, by a seat that may have drawn just before it."""
    for number in range(len(could_hold)):
        could_hold[number] = 0.0 if numbers >> number & 1 else could_hold[number] + has_drawn


def note_done(could_hold: list[float], end: int) -> None:
    """Note the end of an opening turn. Most players stop only when they must."""
    could_hold[end] = 0.3


def open_numbers(yard: Yard, seat: int) -> int:
    """A bit for each number that the seat may play on, unless a double binds it."""
    numbers = 1 << yard.ends[seat] | 1 << yard.ends[-1]
    for train in range(len(yard.sizes)):
        numbers |= yard.marked[train] << yard.ends[train]
    return numbers


def to_cover(yard: Yard) -> int:
    """The train whose double must be covered first, or NO_TRAIN."""
    first = NO_TRAIN
    for train in range(len(yard.ends)):
        is_open = yard.doubles[train] > 0 and yard.unlaid[yard.ends[train]] > 0
        if is_open and (first == NO_TRAIN or yard.doubles[train] < yard.doubles[first]):
            first = train
    return first


def lay(yard: Yard, seat: int, hand: Links, train: int, chain: Chain) -> None:
    start = yard.ends[train]
    flip_all(hand, start, chain)
    flip_all(yard.unlaid, start, chain)
    yard.sizes[seat] -= length_of(chain)
    if chain:
        yard.ends[train] = end_of(start, chain)
        yard.marked[train] &= train != seat
        is_double = yard.ends[train] == end_of(start, chain >> 4)
        yard.doubles[train] = max(yard.doubles) + 1 if is_double else 0


def describe(yard: Yard, turn: Turn, train: int, chain: Chain, row: list[float]) -> None:
    """Add to the row the features of how things would stand with this chain on this train."""
    before = yard.ends[train], yard.marked[train], yard.doubles[train]
    lay(yard, turn.seat, turn.hand, train, chain)
    describe_game(yard, turn, row)
    is_own, is_mexican = train == turn.seat, train == len(yard.sizes)
    add(
        row,
        (1.0 * is_own, 1.0 * is_mexican, 0.0 if is_own or is_mexican else 2 / yard.sizes[train]),
    )
    describe_hand(yard, turn, row)
    _describe_double(yard, turn, train, row)
    _describe_others(yard, turn, row)
    yard.ends[train], yard.marked[train], yard.doubles[train] = before
    yard.sizes[turn.seat] += length_of(chain)
    flip_all(turn.hand, before[0], chain)
    flip_all(yard.unlaid, before[0], chain)


def describe_game(yard: Yard, turn: Turn, row: list[float]) -> None:
    lead = turn.lead / (30 + abs(turn.lead))
    add(row, (1.0, len(yard.sizes) / 2 - 2, 1.0 * (turn.openings > 0), turn.openings / 3))
    add(
        row, (turn.drawable / 30, 1.0 * (turn.rounds_left > 0), lead, lead / (1 + turn.rounds_left))
    )


def describe_hand(yard: Yard, turn: Turn, row: list[float]) -> None:
    """Describe the whole hand, the part that is planned for the seat's own train, and the rest."""
    hand, start = turn.hand, yard.ends[turn.seat]
    _describe_tiles(yard, turn, row)
    plan = longest(hand, start)
    planned, last = length_of(plan), end_of(start, plan)
    add(row, (planned / 3, 1.0 * (planned > 0), 1.0 * (planned > 1), 1.0 * yard.marked[turn.seat]))
    add(row, (_unseen(yard, turn, start) / 6, _unseen(yard, turn, last) / 6))
    add(
        row,
        (1.0 * (plan > 0 and last == end_of(start, plan >> 4)), 1.0 * (hand[start] >> start & 1)),
    )
    flip_all(hand, start, plan)
    _describe_tiles(yard, turn, row)
    row.append(length_of(longest(hand, yard.ends[-1])) / 2)
    flip_all(hand, start, plan)


def _unseen(yard: Yard, turn: Turn, number: int) -> int:
    return (yard.unlaid[number] & ~turn.hand[number]).bit_count()


def _describe_tiles(yard: Yard, turn: Turn, row: list[float]) -> None:
    hand, cost = turn.hand, turn.blank * (turn.hand[0] & 1)
    halves = doubles = bare_doubles = spread = pairs = heaviest = lone = 0
    chances = 0.0
    for number in range(len(hand)):
        if hand[number]:
            held, double = hand[number].bit_count(), hand[number] >> number & 1
            partner = hand[number].bit_length() - 1
            halves += held + double
            cost += number * (held + double)
            doubles += double
            bare_doubles += double * (held == 1)
            spread += 1
            pairs += held > 1
            lone += held == 1 and hand[partner].bit_count() == 1
            heaviest = max(heaviest, number + partner)
            chances += _unseen(yard, turn, number)
    size = halves // 2
    add(row, (size / 4, 2 / (1 + size), 1.0 * (size == 0), cost / 40, 15 / (15 + cost)))
    add(row, (heaviest / 15, 1.0 * doubles, 1.0 * bare_doubles, spread / 6, pairs / 2, lone / 3))
    add(row, (chances / 30, chances / (1 + halves) / 4))
    public = private = 0
    for train in range(len(yard.sizes)):
        if train != turn.seat:
            fitting = hand[yard.ends[train]].bit_count()
            public += fitting * yard.marked[train]
            private += fitting * (1 - yard.marked[train])
    mexican = hand[yard.ends[-1]].bit_count()
    add(row, (1.0 * mexican, 1.0 * (mexican > 0), 1.0 * public, 1.0 * (public + mexican > 0)))
    row.append(private / 2)


def _describe_double(yard: Yard, turn: Turn, train: int, row: list[float]) -> None:
    number = yard.ends[train]
    is_open = 1.0 * (yard.doubles[train] > 0 and yard.unlaid[number] > 0)
    covers, unseen = turn.hand[number].bit_count(), _unseen(yard, turn, number)
    add(row, (is_open, is_open * (covers > 0), is_open * unseen / 6, covers / 2, unseen / 6))
    first = to_cover(yard)
    row.append(1.0 * (first != NO_TRAIN))
    row.append(1.0 * (first != NO_TRAIN and turn.hand[yard.ends[first]] > 0))


def _describe_others(yard: Yard, turn: Turn, row: list[float]) -> None:
    """Describe the next seat, the one with fewest tiles, and all of them together."""
    players = len(yard.sizes)
    after = nearest = (turn.seat + 1) % players
    danger = mobility = markers = 0.0
    for step in range(1, players):
        other = (turn.seat + step) % players
        nearest = other if yard.sizes[other] < yard.sizes[nearest] else nearest
        chance = _chance_to_play(yard, turn, other, open_numbers(yard, other))
        danger += chance / max(yard.sizes[other], 1)
        mobility += chance
        markers += yard.marked[other]
    add(row, (2 * danger, mobility / 2, markers / 2))
    for other in after, nearest:
        size = yard.sizes[other]
        add(row, (size / 6, 2 / (1 + size), 1.0 * (size == 1), 1.0 * yard.marked[other]))
        row.append(2 * _chance_to_play(yard, turn, other, open_numbers(yard, other)))
        row.append(2 * _chance_to_play(yard, turn, other, 1 << yard.ends[other]))
    ahead = yard.sizes[nearest] - yard.sizes[turn.seat]
    add(row, (ahead / (2 + abs(ahead)), 1.0 * (yard.sizes[nearest] == 0)))


def _chance_to_play(yard: Yard, turn: Turn, seat: int, numbers: int) -> float:
    """Roughly the chance that the seat holds a tile with one of these numbers."""
    expected, hidden = 0.0, sum(yard.sizes) - yard.sizes[turn.seat] + turn.drawable
    while numbers:
        number = numbers.bit_length() - 1
        numbers ^= 1 << number
        tiles = min(yard.could_hold[seat][number], 1.0 * yard.sizes[seat])
        expected += tiles * _unseen(yard, turn, number) / (1 + hidden)
    return 1 - 1 / (1 + expected + expected * expected)
