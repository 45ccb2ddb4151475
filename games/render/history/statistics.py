"""A player's statistics, as their page shows them."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.history.statistics import Statistics
from games.models import Category, GameResult, Level
from games.render.variant_words import game_names
from games.render.words import seat_name

from . import charts

FEWEST_SLOTS = 10


def figures_of(statistics: Statistics) -> dict[str, Any]:
    by_variant = statistics.by_variant
    return {
        "totals": statistics.overall,
        "categories": statistics.categories,
        "recent": _recent(statistics.recent),
        "by_variant": [
            (name, by_variant[key]) for key, name in game_names().items() if key in by_variant
        ],
        "by_level": [(Level(level).label, its) for level, its in statistics.by_level.items()],
        "rivals": [(seat_name(rival), rival) for rival in statistics.rivals],
        "sharers": [(seat_name(sharer), sharer) for sharer in statistics.sharers],
        "more_people": statistics.more_people,
    }


def category_tabs(played: set[str], shown: Category | None) -> list[tuple[Category | None, str]]:
    """All games, and each narrower count that has any. Empty if there is nothing to choose."""
    names = {
        Category.UNASSISTED: _("Without help"),
        Category.ASSISTED: _("With a hint or undo"),
        Category.PRACTICE: _("Daily practice"),
    }
    narrower = [(each, name) for each, name in names.items() if each in played or each == shown]
    return [(None, _("All games")), *narrower] if shown or len(narrower) > 1 else []


def _recent(games: Sequence[GameResult]) -> dict[str, Any] | None:
    if not any(game.points_a_round for game in games):
        return None
    chart = charts.columns([game.points_a_round for game in games], max(len(games), FEWEST_SLOTS))
    return {"up": chart.up, "columns": list(zip(chart.columns, games, strict=True))}
