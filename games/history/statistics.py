"""A player's figures, from their stored results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import (
    Case,
    Count,
    F,
    FilteredRelation,
    IntegerField,
    Max,
    Min,
    Q,
    QuerySet,
    Sum,
    When,
)

from games.models import Category, GameResult, Level, Mode, Result, Seat, SeatChange
from games.models.games import Scoring
from games.models.results import DECIDED
from games.snapshots.holders import SITTING

from .results import categories_of, results_of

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


@dataclass(frozen=True)
class Rival:
    """The player's record against one other person."""

    name: str
    index: int  # Of their seat, which stands in for a blank name.
    games: int
    my_wins: int
    their_wins: int


@dataclass(frozen=True)
class Sharer:
    """One of the people who pass a device around."""

    name: str
    index: int
    games: int
    won: int


@dataclass(frozen=True)
class Statistics:
    overall: Totals
    by_variant: dict[str, Totals]  # Each style stands apart from the rest of its variant.
    by_level: dict[str, Totals]
    recent: list[GameResult]  # The latest games whose points `overall` counts, oldest first.
    rivals: list[Rival]
    sharers: list[Sharer]
    more_people: bool  # Than those two lists hold.
    categories: set[str]  # All that the player has games in.


def totals_of(player_id: int | None, category: Category | None = None) -> Totals:
    """The player's wins and streaks, without their rounds."""
    results = _decided(_results(player_id, category))
    return Totals(list(results.values_list("result", flat=True)))


def statistics_of(
    player_id: int, category: Category | None = None, most_people: int | None = None
) -> Statistics:
    """The figures of the player's games in a category, or in all of them."""
    results = _results(player_id, category)
    decided = _decided(results)
    overall, by_variant, by_level = _totals(decided)
    fetched = most_people and most_people + 1
    rivals, sharers = _rivals(decided, fetched), _sharers(player_id, results, fetched)
    return Statistics(
        overall=overall,
        by_variant=by_variant,
        by_level=by_level,
        recent=list(decided.filter(scoring=overall.scoring or "").reverse()[:RECENT])[::-1],
        rivals=rivals[:most_people],
        sharers=sharers[:most_people],
        more_people=fetched in (len(rivals), len(sharers)),
        categories=categories_of(player_id),
    )


def _results(player_id: int | None, category: Category | None) -> QuerySet[GameResult]:
    results = results_of(player_id)
    return results.filter(category=category) if category else results


def _decided(results: QuerySet[GameResult]) -> QuerySet[GameResult]:
    return results.filter(result__in=DECIDED).order_by("decided_at", "game_id")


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


def _rivals(decided: QuerySet[GameResult], most: int | None) -> list[Rival]:
    """The people on other sides, each under the name of their latest game. Most games first."""
    opposed = ~Q(game__results__side=F("side")) & ~Q(game__results__result=Result.REPLACED)
    rows = (
        decided.filter(mode=Mode.ONLINE)
        .annotate(rival=FilteredRelation("game__results", condition=opposed))
        .filter(rival__isnull=False)
        .values("rival__player")
        .annotate(
            latest=Max("rival__seat_change"),
            games=Count("*"),
            my_wins=Count("game", filter=Q(result=Result.WON)),
            their_wins=Count("game", filter=Q(rival__result=Result.WON)),
        )
        .alias(last_game=Max("game"))
        .order_by("-games", "-last_game", "latest")
        .values_list("latest", "games", "my_wins", "their_wins")[:most]
    )
    figures = {latest: counts for latest, *counts in rows}
    changes = SeatChange.objects.select_related("seat").in_bulk(figures)
    return [Rival(changes[pk].name, changes[pk].seat.index, *figures[pk]) for pk in figures]


def _sharers(player_id: int, results: QuerySet[GameResult], most: int | None) -> list[Sharer]:
    """The people in games that were passed around, told apart by name alone. Most wins first."""
    seats = Seat.objects.filter(game__in=results.filter(result=Result.SHARED).values("game"))
    sitting = Q(changes__player=player_id, changes__kind__in=SITTING)
    # A seat that was given up is a bot's, and so is its win.
    won = Count("pk", filter=Q(won=True, player=player_id), distinct=True)
    unnamed = Case(When(sat__name="", then="index"), default=0, output_field=IntegerField())
    rows = (
        seats.annotate(sat=FilteredRelation("changes", condition=sitting))
        .filter(sat__isnull=False)
        .annotate(unnamed=unnamed)
        .values_list("sat__name", "unnamed")
        .annotate(games=Count("pk", distinct=True), wins=won)
        .alias(last_game=Max("game"), latest=Max("sat__id"))
        .order_by("-wins", "games", "-last_game", "latest")
    )
    return [Sharer(*row) for row in rows[:most]]
