"""Storing a player's progress. Doing any of these twice is the same as doing it once."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.engine import parse_action
from games.models import FinishedLesson, Mistake, PuzzleTry, Review
from games.reviews.analysis import Choice
from games.services.changes import writing
from games.services.people import players

from .exercises.library import Puzzle
from .exercises.ratings import Rating
from .exercises.themes import Theme, theme_of
from .loading import PuzzleRecord

# Until a mistake is asked again: after a miss, and after each time running that it is solved.
DAYS_BETWEEN = 1, 3, 7, 16, 35, 80, 180, 365


def finish_lesson(player_id: int, lesson: str) -> None:
    with writing():
        FinishedLesson.objects.get_or_create(player_id=player_id, lesson=lesson)


def try_puzzle(player_id: int, puzzle: Puzzle, *, solved: bool) -> None:
    """Rate the try, if it is the player's first at this puzzle."""
    with writing():
        players.lock(player_id)
        record = PuzzleRecord(player_id)
        if puzzle.id not in record.tried:
            PuzzleTry.objects.create(
                player_id=player_id,
                puzzle=puzzle.id,
                difficulty=puzzle.difficulty,
                solved=solved,
                **record.rating.after(puzzle.difficulty, solved=solved)._asdict(),
            )


def try_mistake(mistake: Mistake, theme: Theme | None, *, solved: bool) -> None:
    """Set when the mistake comes back, if this is the first try since it fell due."""
    now, streak = timezone.now(), mistake.streak + 1 if solved else 0
    days = DAYS_BETWEEN[min(streak, len(DAYS_BETWEEN) - 1)]
    with writing():
        # Early reviews stored no reasons, so their mistakes have no theme until they are tried.
        Mistake.objects.filter(pk=mistake.pk, due_at__lte=now).update(
            streak=streak, due_at=now + timedelta(days=days), theme=theme or ""
        )


def drop_mistake(mistake: Mistake) -> None:
    with writing():
        mistake.delete()


def gather_mistakes(review: Review, player_id: int, mistakes: Sequence[Choice], **_: Any) -> None:
    """Make exercises of the mistakes that a review has found. It receives `seat_reviewed`."""
    rules = review.game.checked_rules()
    ids = {(r, a): pk for pk, r, a in review.choices.values_list("pk", "round", "action")}

    def theme(choice: Choice) -> str:
        reason, best = choice.reason, parse_action(choice.best)
        return (reason and theme_of(reason[0], best, rules)) or ""

    Mistake.objects.bulk_create(
        (
            Mistake(player_id=player_id, choice_id=ids[c.round, c.action], theme=theme(c))
            for c in mistakes
        ),
        ignore_conflicts=True,
    )


def merge_progress(player_id: int, heir_id: int) -> None:
    """Give one player's progress to another, who is rated afresh. Lock both first."""
    done = FinishedLesson.objects.filter(player=heir_id).values("lesson")
    FinishedLesson.objects.filter(player=player_id, lesson__in=done).delete()
    FinishedLesson.objects.filter(player=player_id).update(player=heir_id)
    Mistake.objects.filter(player=player_id).update(player=heir_id)
    both = PuzzleTry.objects.filter(player__in=(player_id, heir_id))
    firsts: dict[str, PuzzleTry] = {}
    for each in both.order_by("pk"):
        firsts.setdefault(each.puzzle, each)
    rating = Rating()
    for each in firsts.values():
        rating = rating.after(each.difficulty, solved=each.solved)
        each.player_id, each.skill, each.doubt = heir_id, *rating
    both.delete()
    PuzzleTry.objects.bulk_create(firsts.values())
