from typing import NamedTuple


class RoundStart(NamedTuple):
    """All that a round takes over from those before it, so that it can be played without them."""

    number: int  # From 1.
    scores: tuple[int, ...]
    leader: int | None  # With None, the holder of the opening tile leads.
    rounds_won: int = 0  # How many of the earlier rounds had a winner.
