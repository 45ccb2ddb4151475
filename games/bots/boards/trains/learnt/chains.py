"""The chains that a hand can lay from a number.

Training compiles this module with Numba, so it keeps to loops over numbers, lists and tuples. That
rules out a Mask of 91 bits, and with it the Planner.
"""

# Some tiles: for each number, a bit for every number that shares a tile with it.
Links = list[int]
# The numbers that a run of tiles leaves open, each plus one, in four bits, the last lowest.
Chain = int

LONGEST = 15
MOST_TRIED = 3000  # A hand of 15 nearly always has fewer chains.
LENGTHS, OF_EACH = 4, 6  # An opening is chosen from the heaviest few of the greatest lengths.


def flip(links: Links, one: int, other: int) -> None:
    """Add the tile, or take it away if it is there."""
    links[one] ^= 1 << other
    if one != other:
        links[other] ^= 1 << one


def extended(chain: Chain, number: int) -> Chain:
    return chain << 4 | number + 1


def length_of(chain: Chain) -> int:
    return (chain.bit_length() + 3) // 4


def end_of(start: int, chain: Chain) -> int:
    return (chain & 15) - 1 if chain else start


def flip_all(links: Links, start: int, chain: Chain) -> None:
    while chain:
        flip(links, end_of(start, chain >> 4), end_of(start, chain))
        chain >>= 4


def longest(links: Links, start: int) -> Chain:
    """The longest chain, and of those the heaviest."""
    best = chain = 0
    for _ in range(MOST_TRIED):
        chain = _following(links, start, chain)
        if not chain:
            break
        gain = length_of(chain) - length_of(best)
        if gain > 0 or (gain == 0 and _rank(start, chain) > _rank(start, best)):
            best = chain
    flip_all(links, start, chain)
    return best


def shortlist(links: Links, start: int, chains: list[Chain], ranks: list[int]) -> None:
    """Fill LENGTHS * OF_EACH places with different openings. A place that is left empty has 0."""
    most, chain = length_of(longest(links, start)), 0
    for place in range(LENGTHS * OF_EACH):
        chains[place] = ranks[place] = 0
    for _ in range(MOST_TRIED):
        chain = _following(links, start, chain)
        if not chain:
            break
        first = (most - length_of(chain)) * OF_EACH
        if first < LENGTHS * OF_EACH:
            rank, lightest, is_new = _rank(start, chain), first, True
            for place in range(first, first + OF_EACH):
                is_new &= ranks[place] != rank
                lightest = place if ranks[place] < ranks[lightest] else lightest
            if is_new and rank > ranks[lightest]:
                chains[lightest], ranks[lightest] = chain, rank
    flip_all(links, start, chain)


def _following(links: Links, start: int, chain: Chain) -> Chain:
    """The next chain in a depth-first search, or 0. The chain's tiles are kept out of `links`."""
    end = end_of(start, chain)
    options = links[end] if length_of(chain) < LONGEST else 0
    while not options:
        if not chain:
            return 0
        tried, chain = end, chain >> 4
        end = end_of(start, chain)
        flip(links, end, tried)
        options = links[end] & (1 << tried) - 1
    number = options.bit_length() - 1
    flip(links, end, number)
    return extended(chain, number)


def _rank(start: int, chain: Chain) -> int:
    """Greater for more pips, and the same for the same tiles in another order."""
    rank = 0
    while chain:
        near, far = end_of(start, chain >> 4), end_of(start, chain)
        rank += (near + far << 32) + ((1 << near) + (1 << far)) ** 2
        chain >>= 4
    return rank
