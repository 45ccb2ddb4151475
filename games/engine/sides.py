"""Who plays with whom. A side is one seat, or two partners who sit opposite."""

from collections.abc import Sequence

Side = tuple[int, ...]


def side_of(seat: int, teams: bool) -> Side:
    return (seat % 2, seat % 2 + 2) if teams else (seat,)


def best_side(sides: Sequence[Side], merits: Sequence[int]) -> Side:
    """The side whose seats have the highest merit, or () if sides tie for it."""
    highest = max(merits[side[0]] for side in sides)
    best = [side for side in sides if merits[side[0]] == highest]
    return best[0] if len(best) == 1 else ()
