"""A player's figures, counted afresh from their games in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeVar

from django.db.models import F

from games.models import Level, Score, SeatChange

from .entries import DECIDED, Entry, Kind, Result, changes_around, entries_of, entries_of_others
from .reviews import PastAccuracy, accuracies_of

K = TypeVar("K", bound=Hashable)


class RoundResult(NamedTuple):
    won: bool
    points: int


class Counted(NamedTuple):
    """A game that the player won, lost or drew, with the rounds that ended while they sat in it."""

    entry: Entry
    rounds: Sequence[RoundResult] = ()


@dataclass(frozen=True)
class Totals:
    counted: Sequence[Counted]  # In the order that they were decided.

    @property
    def games(self) -> int:
        return len(self.counted)

    @property
    def won(self) -> int:
        return self._results.count(Result.WON)

    @property
    def share(self) -> int:
        """The percentage of games won."""
        return round(100 * self.won / self.games) if self.games else 0

    @property
    def streak(self) -> int:
        """How many of the latest games were won in a row."""
        return self._streaks[-1] if self._results[-1:] == [Result.WON] else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks, default=0)

    @property
    def rounds(self) -> int:
        return len(self._rounds)

    @property
    def rounds_won(self) -> int:
        return sum(round_.won for round_ in self._rounds)

    @cached_property
    def for_points(self) -> list[Counted]:
        """The games whose points can be set side by side.

        A tally's marks are no points, and points to avoid are never mixed with points to win.
        """
        scored = [(game, game.entry.game.rules) for game in self.counted]
        scored = [(game, rules) for game, rules in scored if not rules.tallied]
        return [game for game, rules in scored if not rules.low_wins] or [g for g, _ in scored]

    @property
    def low_wins(self) -> bool:
        """Whether `points` are those of games in which fewer are better."""
        return bool(self.for_points) and self.for_points[0].entry.game.rules.low_wins

    @cached_property
    def points(self) -> list[int]:
        """Of each round."""
        return [round_.points for game in self.for_points for round_ in game.rounds]

    @property
    def points_a_round(self) -> float:
        return sum(self.points) / (len(self.points) or 1)

    @property
    def best_round(self) -> int:
        return (min if self.low_wins else max)(self.points, default=0)

    def split(self, key: Callable[[Entry], K]) -> "dict[K, Totals]":
        parts: dict[K, list[Counted]] = defaultdict(list)
        for game in self.counted:
            parts[key(game.entry)].append(game)
        return {name: Totals(games) for name, games in parts.items()}

    @property
    def _results(self) -> list[Result]:
        return [game.entry.result for game in self.counted]

    @property
    def _streaks(self) -> list[int]:
        return [len(list(run)) for result, run in groupby(self._results) if result == Result.WON]

    @property
    def _rounds(self) -> list[RoundResult]:
        return [round_ for game in self.counted for round_ in game.rounds]


@dataclass
class Rival:
    name: str
    index: int  # Of their seat, which stands in for a blank name.
    games: int = 0
    my_wins: int = 0
    their_wins: int = 0


@dataclass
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
    accuracies: list[PastAccuracy]
    set_apart: int  # Games of the other kind: assisted if these are not, and the reverse.


def totals_of(entries: Iterable[Entry]) -> Totals:
    """Games and streaks alone, which need no query."""
    return Totals([Counted(entry) for entry in _decided(entries)])


def statistics_of(player_id: int, *, assisted: bool = False) -> Statistics:
    everything = entries_of(player_id)
    entries = [entry for entry in everything if entry.game.assisted == assisted]
    decided = _decided(entries)
    rounds, levels = _rounds(player_id, decided), _levels(player_id, decided)
    overall = Totals([Counted(entry, rounds[entry.game.id]) for entry in decided])
    by_level = overall.split(lambda entry: levels[entry.game.id])
    return Statistics(
        overall=overall,
        by_variant=overall.split(lambda entry: entry.game.rules.style or entry.game.variant),
        by_level={level: by_level[level] for level in Level.values if level in by_level},
        rivals=_rivals(decided, entries_of_others(player_id)),
        sharers=_sharers(entries),
        accuracies=accuracies_of(player_id, assisted=assisted),
        set_apart=len(everything) - len(entries),
    )


def _decided(entries: Iterable[Entry]) -> list[Entry]:
    decided = (entry for entry in entries if entry.result in DECIDED)
    return sorted(decided, key=lambda entry: (entry.decided_at, entry.game.id))


def _rounds(player_id: int, entries: Sequence[Entry]) -> dict[int, list[RoundResult]]:
    by_game = {entry.game.id: entry for entry in entries}
    seats = SeatChange.objects.filter(player=player_id).values("seat")
    scores = Score.objects.filter(round__game__seats__in=seats, seat=F("round__game__seats__index"))
    rows = scores.order_by().values_list(
        "round__game", "seat", "points", "round__winner", "round__ended_at"
    )
    rounds: dict[int, list[RoundResult]] = defaultdict(list)
    for game_id, seat, points, winner, ended_at in rows:
        if (entry := by_game.get(game_id)) and ended_at and entry.held(seat, ended_at):
            rounds[game_id].append(RoundResult(entry.game.are_allies(seat, winner), points))
    return rounds


def _levels(player_id: int, entries: Sequence[Entry]) -> dict[int, str]:
    """The strongest opponent of each game that began against bots alone; blank for the others."""
    starters = changes_around(player_id).filter(kind=Kind.SAT)
    seats: dict[int, dict[int, str]] = defaultdict(dict)
    for game_id, seat, level in starters.values_list("seat__game", "seat__index", "level"):
        seats[game_id][seat] = level
    return {
        entry.game.id: _strongest(
            [level for seat, level in seats[entry.game.id].items() if not entry.is_with(seat)]
        )
        for entry in entries
    }


def _strongest(levels: Sequence[str]) -> str:
    return max(levels, key=Level.values.index, default="") if all(levels) else ""


def _rivals(mine: Sequence[Entry], others: Sequence[Entry]) -> list[Rival]:
    by_game = {entry.game.id: entry for entry in mine}
    rivals: dict[int, Rival] = {}
    for theirs in others:
        entry, step = by_game.get(theirs.game.id), theirs.decisive
        if entry and theirs.result != Result.REPLACED and not entry.is_with(step.seat):
            rival = rivals.setdefault(theirs.player_id, Rival(step.name, step.seat))
            rival.games += 1
            rival.my_wins += entry.result == Result.WON
            rival.their_wins += theirs.result == Result.WON
    return sorted(rivals.values(), key=lambda rival: -rival.games)


def _sharers(entries: Sequence[Entry]) -> list[Sharer]:
    """On a shared device, people are told apart by name alone."""
    people: dict[str | int, Sharer] = {}
    for entry in entries:
        if entry.result == Result.SHARED:
            for step in {step.seat: step for step in entry.steps}.values():
                person = people.setdefault(step.name or step.seat, Sharer(step.name, step.seat))
                person.games += 1
                person.won += step.won and step.kind != Kind.GAVE_UP
    return sorted(people.values(), key=lambda person: (-person.won, person.games))
