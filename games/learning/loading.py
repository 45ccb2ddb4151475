"""Reading a player's progress, and one of their mistakes as an exercise."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from games.engine import parse_action
from games.models import FinishedLesson, Mistake, PuzzleTry
from games.reviews.analysis import Grade, as_choice, reason_for
from games.reviews.loading import choice_of
from games.snapshots.holders import Holder, Holders

from .exercises.exercise import Exercise
from .exercises.ratings import Rating
from .exercises.themes import Theme, theme_of


class Tried(NamedTuple):
    """The columns of a PuzzleTry that the rating and the choice of a puzzle need."""

    puzzle: str
    solved: bool
    skill: float
    doubt: float


class PuzzleRecord:
    """A player's first tries at puzzles, oldest first."""

    def __init__(self, player_id: int | None) -> None:
        rows = PuzzleTry.objects.filter(player=player_id or 0).values_list(*Tried._fields)
        self.tries = list(map(Tried._make, rows))

    @cached_property
    def tried(self) -> set[str]:
        return {each.puzzle for each in self.tries}

    @property
    def rating(self) -> Rating:
        return Rating(self.tries[-1].skill, self.tries[-1].doubt) if self.tries else Rating()

    @property
    def figures(self) -> list[int]:
        """The rating as it is shown: at the start, and after each try."""
        return [round(Rating().skill), *(round(each.skill) for each in self.tries)]


class MistakeTally(NamedTuple):
    total: int
    due: int
    next_due_at: datetime | None
    kinds: list[tuple[Theme, int]]  # The commonest first.


def finished_lessons(player_id: int | None) -> set[str]:
    finished = FinishedLesson.objects.filter(player=player_id or 0)
    return set(finished.values_list("lesson", flat=True))


def due_mistakes(player_id: int | None) -> QuerySet[Mistake]:
    """The latest review's first, since a review leads here."""
    due = Mistake.objects.filter(player=player_id or 0, due_at__lte=timezone.now())
    return due.order_by("-choice__review_id", "choice_id")


def tally_mistakes(player_id: int | None) -> MistakeTally:
    rows = (
        Mistake.objects.filter(player=player_id or 0)
        .values("theme")
        .annotate(
            total=Count("pk"),
            due=Count("pk", filter=Q(due_at__lte=timezone.now())),
            first=Min("due_at"),
        )
        .order_by("-total", "theme")
    )
    return MistakeTally(
        total=sum(row["total"] for row in rows),
        due=sum(row["due"] for row in rows),
        next_due_at=min((row["first"] for row in rows), default=None),
        kinds=[(Theme(row["theme"]), row["total"]) for row in rows if row["theme"]],
    )


def exercise_and_seats(mistake: Mistake) -> tuple[Exercise, list[Holder]]:
    """The mistake's position, and who held each seat. Raises ValueError if its game is damaged."""
    game, choice = mistake.choice.review.game, choice_of(mistake.choice)
    round_ = game.rounds.filter(number=choice.round).first()
    positions = round_.positions(game.checked_rules()) if round_ else []
    if len(positions) <= choice.action:
        raise ValueError("the moves stop before the mistake")
    position = positions[choice.action - 1]
    view, best = position.view(choice.seat), parse_action(choice.best)
    losing = (Grade.INACCURACY, Grade.MISTAKE)
    wrong = [choice.played, *(each for each, gap in choice.gaps.items() if gap.grade in losing)]
    reasons = {as_choice(view, parse_action(w)): reason_for(view, choice, w) for w in wrong}
    theme = theme_of(next(iter(reasons.values()))[0], best, view.rules)
    holders = Holders(game).at(choice.round, choice.action - 1)
    return Exercise(position, best, reasons, theme), holders
