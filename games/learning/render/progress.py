"""The cards at the top of Learn: how far a player has got, and what to do next."""

from typing import Any

from games.learning import loading
from games.learning.exercises.themes import Theme
from games.models import FinishedLesson

from .lessons import LESSONS
from .scenes import time_until

CHARTED = 50  # The latest tries, in the rating's line.
KINDS = 3


def progress_of(player_id: int | None) -> dict[str, Any]:
    finished, record = loading.finished_lessons(player_id), loading.PuzzleRecord(player_id)
    lessons = [(theme, LESSONS[theme].title, theme in finished) for theme in Theme]
    mistakes = loading.tally_mistakes(player_id)
    return {
        "is_new": not (finished or record.tries or mistakes.total),
        "had_first_round": FinishedLesson.FIRST_ROUND in finished,
        "lessons": lessons,
        "lessons_done": sum(done for *_, done in lessons),
        "next_lesson": next((each for each in lessons if not each[2]), None),
        "rating": record.figures[-1],
        "rating_line": _line(record.figures[-CHARTED:]),
        "tried": len(record.tries),
        "solved": sum(each.solved for each in record.tries),
        "mistakes": mistakes,
        "next_mistake_in": time_until(mistakes.next_due_at) if mistakes.next_due_at else "",
        "kinds": [(theme, LESSONS[theme].title, n) for theme, n in mistakes.kinds[:KINDS]],
    }


def _line(figures: list[int]) -> str:
    """The points of a polyline in a box 100 wide and high."""
    low, spread = min(figures), max(figures) - min(figures) or 1
    step = 100 / (len(figures) - 1 or 1)
    points = ((n * step, 100 - 100 * (figure - low) / spread) for n, figure in enumerate(figures))
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
