"""A player's figures, from their stored results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import F, FilteredRelation, Max, Min, Q, QuerySet, Sum

from games.models import Category, GameResult, Level, Mode, Result, SeatChange
from games.models.games import Scoring
from games.models.results import DECIDED
from games.snapshots.holders import LEAVING, SITTING

from .results import NEWEST_FIRST, categories_of, results_of

RECENT = 30


class RoundSums(NamedTuple):
    """The rounds of a player's games of one variant, level and scoring, added up."""

    variant: str
    level: str
    scoring: str
    rounds: int
    rounds_won: int
    points: int
    lowest: int | None  # Of the games' best rounds.
    highest: int | None


@dataclass(frozen=True)
class Totals:
    """The figures of some games that a player won, lost or tied."""

    results: Sequence[str]  # In the order that they were decided.
    sums: Sequence[RoundSums] = ()

    @property
    def games(self) -> int:
        return len(self.results)

    @cached_property
    def won(self) -> int:
        return sum(self._streaks)

    @property
    def share(self) -> int:
        """The percentage of games won."""
        return round(100 * self.won / self.games) if self.games else 0

    @property
    def streak(self) -> int:
        """How many of the latest games were won in a row."""
        return self._streaks[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks)

    @property
    def rounds(self) -> int:
        return sum(each.rounds for each in self.sums)

    @property
    def rounds_won(self) -> int:
        return sum(each.rounds_won for each in self.sums)

    @cached_property
    def scoring(self) -> Scoring | None:
        """The Scoring of the games whose points are counted, or None if no game has points.

        Marks are no points, and points to avoid are never mixed with points to win.
        """
        found = {each.scoring for each in self.sums}
        return next((each for each in (Scoring.HIGH, Scoring.LOW) if each in found), None)

    @property
    def low_wins(self) -> bool:
        return self.scoring == Scoring.LOW

    @property
    def rounds_for_points(self) -> int:
        return sum(each.rounds for each in self._for_points)

    @property
    def points_a_round(self) -> float:
        return sum(each.points for each in self._for_points) / (self.rounds_for_points or 1)

    @property
    def best_round(self) -> int:
        bests = (each.lowest if self.low_wins else each.highest for each in self._for_points)
        return (min if self.low_wins else max)((n for n in bests if n is not None), default=0)

    @property
    def _for_points(self) -> list[RoundSums]:
        return [each for each in self.sums if each.scoring == self.scoring]

    @cached_property
    def _streaks(self) -> list[int]:
        """The lengths of the runs of wins that the other results leave between them."""
        streaks, won = [0], Result.WON.value
        for result in self.results:
            if result == won:
                streaks[-1] += 1
            elif streaks[-1]:
                streaks.append(0)
        return streaks


@dataclass(slots=True)
class Rival:
    """The player's record against one other person."""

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
    recent: list[GameResult]  # The latest games whose points `overall` counts, oldest first.
    rivals: list[Rival]
    sharers: list[Sharer]
    categories: set[str]  # All that the player has games in.


def totals_of(player_id: int | None) -> Totals:
    """The wins and streaks of the player's unassisted games, without their rounds."""
    return Totals(list(_decided(player_id, Category.UNASSISTED).values_list("result", flat=True)))


def statistics_of(player_id: int, category: Category = Category.UNASSISTED) -> Statistics:
    decided = _decided(player_id, category)
    overall, by_variant, by_level = _totals(decided)
    return Statistics(
        overall=overall,
        by_variant=by_variant,
        by_level=by_level,
        recent=list(decided.filter(scoring=overall.scoring or "").reverse()[:RECENT])[::-1],
        rivals=_rivals(decided),
        sharers=_sharers(player_id, category),
        categories=categories_of(player_id),
    )


def _decided(player_id: int | None, category: Category) -> QuerySet[GameResult]:
    results = results_of(player_id, category=category).filter(result__in=DECIDED)
    return results.order_by("decided_at", "game_id")


def _totals(decided: QuerySet[GameResult]) -> tuple[Totals, dict[str, Totals], dict[str, Totals]]:
    """The Totals of these games: overall, by variant, and by level."""
    groups = decided.order_by().values_list("variant", "level", "scoring")
    added = Sum("rounds"), Sum("rounds_won"), Sum("points"), Min("best_round"), Max("best_round")
    sums = [RoundSums(*row) for row in groups.annotate(*added)]
    results, of_variant, of_level = [], defaultdict(list), defaultdict(list)
    for result, variant, level in decided.values_list("result", "variant", "level"):
        results.append(result)
        of_variant[variant].append(result)
        of_level[level].append(result)
    by_variant = {
        variant: Totals(its, [each for each in sums if each.variant == variant])
        for variant, its in of_variant.items()
    }
    by_level = {
        level: Totals(of_level[level], [each for each in sums if each.level == level])
        for level in Level.values
        if level in of_level
    }
    return Totals(results, sums), by_variant, by_level


def _rivals(decided: QuerySet[GameResult]) -> list[Rival]:
    """The people on other sides, each under the name of their latest game. Most games first."""
    opposed = ~Q(game__results__side=F("side")) & ~Q(game__results__result=Result.REPLACED)
    pairs = decided.filter(mode=Mode.ONLINE).annotate(
        rival=FilteredRelation("game__results", condition=opposed)
    )
    columns = "rival__player", "rival__seat_change__name", "rival__seat", "rival__result", "result"
    rows = pairs.filter(rival__isnull=False).order_by(*NEWEST_FIRST, "rival__id")
    rivals: dict[int, Rival] = {}
    won = Result.WON.value
    for player_id, name, seat, theirs, mine in rows.values_list(*columns):
        rival = rivals.get(player_id) or rivals.setdefault(player_id, Rival(name, seat))
        rival.games += 1
        rival.my_wins += mine == won
        rival.their_wins += theirs == won
    return sorted(rivals.values(), key=lambda rival: -rival.games)


def _sharers(player_id: int, category: Category) -> list[Sharer]:
    """The people in games that were passed around, told apart by name alone. Most wins first."""
    shared = results_of(player_id, category=category, result=Result.SHARED)
    of_seat = (f"game__seats__{name}" for name in ("id", "index", "won"))
    of_change = (f"game__seats__changes__{name}" for name in ("name", "kind", "player"))
    rows = shared.order_by(*NEWEST_FIRST, "game__seats__changes__id")
    counted, gave_up = {kind.value for kind in SITTING + LEAVING}, SeatChange.Kind.GAVE_UP.value
    # Picked out here: given the player, SQLite would go through every seat that they ever had.
    last_in_seat = {
        seat_id: (seat, name, won and kind != gave_up)
        for seat_id, seat, won, name, kind, holder in rows.values_list(*of_seat, *of_change)
        if holder == player_id and kind in counted
    }
    people: dict[int | str, Sharer] = {}
    for seat, name, won in last_in_seat.values():
        person = people.get(name or seat) or people.setdefault(name or seat, Sharer(name, seat))
        person.games += 1
        person.won += won
    return sorted(people.values(), key=lambda person: (-person.won, person.games))
