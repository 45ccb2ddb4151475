"""A player's figures, added up from the summaries of their games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from games.models import Level

from .entries import DECIDED, Category, Entry
from .summaries import Counted, Summary, summaries_of


@dataclass(frozen=True)
class Totals:
    counted: Sequence[Counted]  # In the order that they were decided.

    @property
    def games(self) -> int:
        return len(self.counted)

    @property
    def won(self) -> int:
        return self._wins.count(True)

    @property
    def share(self) -> int:
        """The percentage of games won."""
        return round(100 * self.won / self.games) if self.games else 0

    @property
    def streak(self) -> int:
        """How many of the latest games were won in a row."""
        return self._streaks[-1] if self._wins[-1:] == [True] else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks, default=0)

    @property
    def rounds(self) -> int:
        return sum(len(game.points) for game in self.counted)

    @property
    def rounds_won(self) -> int:
        return sum(game.rounds_won for game in self.counted)

    @cached_property
    def for_points(self) -> list[Counted]:
        """The games whose points can be set side by side.

        A tally's marks are no points, and points to avoid are never mixed with points to win.
        """
        scored = [game for game in self.counted if not game.rules.tallied]
        return [game for game in scored if not game.rules.low_wins] or scored

    @property
    def low_wins(self) -> bool:
        """Whether `points` are those of games in which fewer are better."""
        return bool(self.for_points) and self.for_points[0].rules.low_wins

    @cached_property
    def points(self) -> list[int]:
        """Of each round."""
        return [points for game in self.for_points for points in game.points]

    @property
    def points_a_round(self) -> float:
        return sum(self.points) / (len(self.points) or 1)

    @property
    def best_round(self) -> int:
        return (min if self.low_wins else max)(self.points, default=0)

    def split(self, key: Callable[[Counted], str]) -> "dict[str, Totals]":
        parts: dict[str, list[Counted]] = defaultdict(list)
        for game in self.counted:
            parts[key(game)].append(game)
        return {name: Totals(games) for name, games in parts.items()}

    @cached_property
    def _wins(self) -> list[bool]:
        return [game.won for game in self.counted]

    @cached_property
    def _streaks(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(self._wins) if won]


@dataclass(slots=True)
class Rival:
    name: str
    index: int  # Of their seat, which stands in for a blank name.
    games: int = 0
    my_wins: int = 0
    their_wins: int = 0


@dataclass(slots=True)
class Sharer:
    """One of the people who pass a device around."""

    name: str
    index: int
    games: int = 0
    won: int = 0


@dataclass(frozen=True)
class Statistics:
    overall: Totals
    by_variant: dict[str, Totals]  # Each style stands apart from the rest of its variant.
    by_level: dict[str, Totals]
    rivals: list[Rival]
    sharers: list[Sharer]
    categories: set[Category]  # All that the player has games in.


def totals_of(entries: Iterable[Entry]) -> Totals:
    """Games and streaks alone, which need no query."""
    return Totals(sorted(Counted.of(entry) for entry in entries if entry.result in DECIDED))


def statistics_of(player_id: int, category: Category = Category.UNASSISTED) -> Statistics:
    everything = summaries_of(player_id)
    games = [game for game in everything if game.category == category]
    overall = Totals(sorted(game.counted for game in games if game.counted))
    by_level = overall.split(attrgetter("level"))
    return Statistics(
        overall=overall,
        by_variant=overall.split(attrgetter("variant")),
        by_level={level: by_level[level] for level in Level.values if level in by_level},
        rivals=_rivals(games),
        sharers=_sharers(games),
        categories={game.category for game in everything},
    )


def _rivals(games: Iterable[Summary]) -> list[Rival]:
    rivals: dict[int | str, Rival] = {}
    for game in games:
        for key, name, seat, won in game.rivals:
            rival = rivals.get(key) or rivals.setdefault(key, Rival(name, seat))
            rival.games += 1
            rival.my_wins += bool(game.counted and game.counted.won)
            rival.their_wins += won
    return sorted(rivals.values(), key=lambda rival: -rival.games)


def _sharers(games: Iterable[Summary]) -> list[Sharer]:
    people: dict[int | str, Sharer] = {}
    for game in games:
        for key, name, seat, won in game.sharers:
            person = people.get(key) or people.setdefault(key, Sharer(name, seat))
            person.games += 1
            person.won += won
    return sorted(people.values(), key=lambda person: (-person.won, person.games))
