"""Who has already played with and against whom."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations

from games.engine.sides import side_of

Seating = tuple[int | None, ...]  # A table's people, by seat. None is a bot.


class Meetings:
    """How often each two people have been partners or opponents. None stands for a bot."""

    def __init__(self, tables: Iterable[Seating], teams: bool) -> None:
        self.partners = Counter[tuple[int | None, int | None]]()
        self.opponents = Counter[tuple[int | None, int | None]]()
        self.with_bots = Counter[int | None]()  # How often each has had a bot at their table.
        for table in tables:
            self.with_bots.update(set(table) if None in table else ())
            for (seat, person), (other_seat, other) in permutations(enumerate(table), 2):
                counts = self.partners if other_seat in side_of(seat, teams) else self.opponents
                counts[person, other] += 1
